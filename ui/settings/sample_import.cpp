#include "ui/settings/sample_import.h"

#include <QFileDialog>
#include <QHeaderView>

#include "simulation/kernel/paths.h"
#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"
#include "ui/common/job_bar.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {

SampleImport::SampleImport()
    : column_(comboBox(Ui::tr("Column"))),
      unit_(comboBox(Ui::tr("Unit"))),
      notes_(plainLabel()),
      cautions_(plainLabel()) {
  column_->setObjectName("sampleColumn");
  unit_->setObjectName("sampleUnit");
  unit_->addItems({Ui::tr("As the file says"), "ns", "us", "ms", "s", "min"});
  where_->setObjectName("sampleWhere");
  where_->setAccessibleName(Ui::tr("Only rows where"));
  where_->setPlaceholderText("name=orders; status=200");
  notes_->setObjectName("sampleNotes");
  cautions_->setObjectName("sampleCautions");
  setInk(*cautions_, theme().caution);
  preview_->setAccessibleName(Ui::tr("The file's first rows"));
  preview_->setEditTriggers(QAbstractItemView::NoEditTriggers);
  preview_->setSelectionMode(QAbstractItemView::NoSelection);
  preview_->setTabKeyNavigation(false);
  preview_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);

  auto* grid = new QGridLayout(choices_);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->addWidget(new QLabel(Ui::tr("Column")), 0, 0);
  grid->addWidget(column_, 0, 1);
  grid->addWidget(new QLabel(Ui::tr("Unit")), 0, 2);
  grid->addWidget(unit_, 0, 3);
  grid->addWidget(new QLabel(where_->accessibleName()), 1, 0);
  grid->addWidget(where_, 1, 1, 1, 3);
  grid->addWidget(preview_, 2, 0, 1, 4);
  grid->setColumnStretch(1, 1);
  grid->setColumnStretch(3, 1);
  choices_->hide();

  QPushButton* open =
      pushButton(Ui::tr("Import a file of latencies…"), "importSamples", [this] { ask(); });
  open->setAutoDefault(false);
  QVBoxLayout* layout = column(this);
  layout->addWidget(open);
  layout->addWidget(new JobBar(job_, Ui::tr("Reading")));
  layout->addWidget(choices_, 1);
  layout->addWidget(notes_);
  layout->addWidget(cautions_);
  layout->addStretch();
  connect(column_, &QComboBox::activated, this, [this] {
    unit_->setCurrentIndex(0);
    fit();
  });
  connect(where_, &QLineEdit::textEdited, this, &SampleImport::fit);
  connect(unit_, &QComboBox::activated, this, &SampleImport::fit);
}

void SampleImport::ask() {
  const QString path = QFileDialog::getOpenFileName(
      this, Ui::tr("Latency samples"), {},
      Ui::tr(
          "Latencies (*.csv *.tsv *.txt *.jtl *.json *.jsonl *.log *.hgrm *.prom);;All files (*)"));
  if (!path.isEmpty()) load(path);
}

void SampleImport::load(const QString& path) {
  choices_->hide();
  Q_EMIT withdrawn();
  job_.start(
      [path = pathOf(path)](const Control& control) { return loadSampleFile(path, control); },
      [this](SampleFile file) {
        file.name = utf8Of(pathFromUtf8(file.name).filename());
        file_ = std::make_shared<const SampleFile>(std::move(file));
        showFile();
      },
      [this](const Text& why) { say(why, theme().bad); });
}

void SampleImport::showFile() {
  constexpr std::size_t kPreviewRows = 20;
  QStringList names;
  for (const std::string& name : file_->columns) names << qString(excerpt(name));
  column_->clear();
  column_->addItem(Ui::tr("As the file says"));
  column_->addItems(names);
  unit_->setCurrentIndex(0);
  where_->clear();
  preview_->clear();
  preview_->setColumnCount(static_cast<int>(names.size()));
  preview_->setHorizontalHeaderLabels(names);
  preview_->setRowCount(static_cast<int>(std::min(kPreviewRows, file_->firstRows.size())));
  for (int i = 0; i < preview_->rowCount(); ++i) {
    const CsvRow& row = file_->firstRows[static_cast<std::size_t>(i)];
    preview_->setVerticalHeaderItem(i, new QTableWidgetItem(QString::number(row.line)));
    for (std::size_t j = 0; j < std::min(row.cells.size(), file_->columns.size()); ++j) {
      preview_->setItem(i, static_cast<int>(j),
                        new QTableWidgetItem(qString(excerpt(row.cells[j]))));
    }
  }
  choices_->show();
  fit();
}

SampleChoice SampleImport::choice() const {
  SampleChoice chosen{.where = split(where_->text().toStdString(), ";")};
  std::erase(chosen.where, "");
  if (column_->currentIndex() > 0) chosen.column = std::to_string(column_->currentIndex());
  if (unit_->currentIndex() > 0) chosen.unit = unit_->currentText().toStdString();
  return chosen;
}

void SampleImport::fit() {
  Q_EMIT withdrawn();
  job_.start(
      [file = file_, chosen = choice()](const Control& control) {
        try {
          auto samples = std::make_shared<const Samples>(readSamples(*file, chosen, control));
          return std::pair(fitLatency(*samples), samples);
        } catch (const BadInput& bad) {
          // The command's options mean nothing here, where each is a field.
          if (!bad.problems().front().key.starts_with("--")) throw;
          throw BadInput(bad.problems().front().message);
        }
      },
      [this](const std::pair<LatencyFit, std::shared_ptr<const Samples>>& result) {
        const auto& [fit, samples] = result;
        const Text cautions = sentences({sentences(samples->notes), sentences(fit.cautions)});
        say(sentences({samples->source, sentences(fit.notes)}), theme().ink, cautions);
        Q_EMIT fitted(fit.delay, samples);
      },
      [this](const Text& why) { say(why, theme().bad); });
}

void SampleImport::say(const Text& text, const QColor& colour, const Text& cautions) {
  setInk(*notes_, colour);
  notes_->setText(shown(text));
  cautions_->setText(shown(cautions));
  cautions_->setVisible(!cautions.empty());
}

}  // namespace idemsim
