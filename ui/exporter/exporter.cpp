#include "ui/exporter/exporter.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QTimer>

#include "simulation/scenario/settings.h"
#include "simulation/storage/export.h"
#include "ui/common/job_bar.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/report/review_facts.h"

namespace idemsim {
namespace {

QString fileStemFor(const Scenario& scenario) {
  constexpr int kLongestStem = 48;
  const QStringList words = shownTitle(scenario[settings::kTitle])
                                .toLower()
                                .split(QRegularExpression(R"([^\p{L}\p{N}]+)"), Qt::SkipEmptyParts);
  return words.isEmpty() ? "idemsim" : words.join('-').left(kLongestStem);
}

// A dialog for folders cannot ask before files in one are replaced, so they go into a new one.
QString newFolderIn(const QDir& parent, const QString& stem) {
  QString name = stem;
  for (int number = 2; parent.exists(name); ++number) name = stem + '-' + QString::number(number);
  return parent.filePath(name) + '/';
}

}  // namespace

Exporter::Exporter(const Catalogue& catalogue) : catalogue_(catalogue) {}

void Exporter::ask(const Exportable& what, ExportFormat format, QWidget* parent) {
  const QString ending = qString(endingFor(format));
  const QString stem = fileStemFor(what.scenario);
  auto* dialog = new QFileDialog(parent, labelOf(format), folder_);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  if (format == ExportFormat::csv_folder) {
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
  } else {
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter('*' + ending);
    dialog->setDefaultSuffix(ending);
    dialog->selectFile(stem + ending);
  }
  connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& chosen) {
    const bool isFolder = format == ExportFormat::csv_folder;
    folder_ = isFolder ? chosen : QFileInfo(chosen).path();
    start(what, format, isFolder ? newFolderIn(chosen, stem) : chosen);
  });
  dialog->open();
}

void Exporter::start(const Exportable& what, ExportFormat format, const QString& path) {
  // As with `--out`, the ending that was typed decides among formats of the same kind.
  const ExportKinds kinds{kindOf(format)};
  std::optional<ExportFormat> typed = formatOf(pathOf(path), kinds);
  // The menu has said that it is a map or a slide, so the name need not.
  const QString plain = QFileInfo(qString(endingFor(format))).suffix();
  if (!typed && kindOf(format) >= ExportKind::map && QFileInfo(path).suffix().toLower() == plain)
    typed = format;
  if (!typed) {
    Q_EMIT failed(wrongEnding(pathOf(path), kinds));
    return;
  }
  Exportable whole = what;
  const bool holdsReview = kindOf(*typed) == ExportKind::report || *typed == ExportFormat::excel;
  if (holdsReview && what.review != nullptr && addKeptSweeps) {
    ReviewFacts facts = *what.review;
    addKeptSweeps(facts);
    whole.review = std::make_shared<const ReviewFacts>(std::move(facts));
  }
  job_.start(
      [=, chosen = *typed, &catalogue = catalogue_](const Control& control) {
        return prepareExport(whole, chosen, pathOf(path), catalogue, control);
      },
      [this, path](const std::function<void()>& finish) {
        finish();
        Q_EMIT saved(path);
      },
      [this](const Text& why) { Q_EMIT failed(why); });
}

QWidget* exportStatus(Exporter& exporter) {
  constexpr int kMillisShown = 8000;
  constexpr int kWidestName = 320;
  auto* status = new QWidget;
  QLabel* note = plainLabel();
  note->setObjectName("exportNote");
  note->setWordWrap(false);
  QHBoxLayout* layout = row(status);
  layout->addWidget(note);
  layout->addWidget(new JobBar(exporter.job(), Ui::tr("Exporting")));
  auto* fade = new QTimer(status);
  fade->setSingleShot(true);
  fade->callOnTimeout(note, &QLabel::clear);
  QObject::connect(&exporter, &Exporter::saved, note, [=](const QString& path) {
    note->setText(Ui::tr("Saved %1")
                      .arg(note->fontMetrics().elidedText(QDir::toNativeSeparators(path),
                                                          Qt::ElideLeft, kWidestName)));
    fade->start(kMillisShown);
  });
  QObject::connect(&exporter, &Exporter::failed, status, [status](const Text& message) {
    showError(status->window(), Ui::tr("Nothing was exported."), shown(message));
  });
  return status;
}

}  // namespace idemsim
