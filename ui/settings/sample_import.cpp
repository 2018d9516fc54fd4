#include "ui/settings/sample_import.h"

#include <QFileDialog>
#include <QHeaderView>

#include "simulation/kernel/paths.h"
#include "simulation/kernel/words.h"
#include "simulation/samples/written_number.h"
#include "ui/common/job_bar.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {

SampleImport::SampleImport()
    : column_(comboBox(Ui::tr("Column"))), unit_(comboBox(Ui::tr("Unit"))), notes_(plainLabel()) {
  column_->setObjectName("sampleColumn");
  column_->setPlaceholderText(Ui::tr("Choose"));
  unit_->setObjectName("sampleUnit");
  unit_->setPlaceholderText(Ui::tr("Choose"));
  unit_->addItems({"ns", "us", "ms", "s", "min"});
  notes_->setObjectName("sampleNotes");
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
  grid->addWidget(preview_, 1, 0, 1, 4);
  grid->setColumnStretch(1, 1);
  choices_->hide();

  QPushButton* open = pushButton(Ui::tr("Import a CSV file…"), "importSamples", [this] { ask(); });
  open->setAutoDefault(false);
  QVBoxLayout* layout = column(this);
  layout->addWidget(open);
  layout->addWidget(new JobBar(job_, Ui::tr("Reading")));
  layout->addWidget(choices_, 1);
  layout->addWidget(notes_);
  layout->addStretch();
  connect(column_, &QComboBox::activated, this, &SampleImport::chooseColumn);
  connect(unit_, &QComboBox::activated, this, &SampleImport::fit);
}

void SampleImport::ask() {
  const QString path = QFileDialog::getOpenFileName(
      this, Ui::tr("Latency samples"), {}, Ui::tr("Samples (*.csv *.tsv *.txt);;All files (*)"));
  if (!path.isEmpty()) load(path);
}

void SampleImport::load(const QString& path) {
  choices_->hide();
  Q_EMIT withdrawn();
  job_.start([path = pathOf(path)](const Control& /*control*/) { return loadSampleFile(path); },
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
  column_->addItems(names);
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
  try {
    column_->setCurrentIndex(static_cast<int>(file_->column("")));
    chooseColumn();
  } catch (const BadInput& bad) {
    column_->setCurrentIndex(-1);
    say(bad.problems().front().message, theme().caution);
  }
}

void SampleImport::chooseColumn() {
  const auto named =
      microsInUnit(file_->unitInName(static_cast<std::size_t>(column_->currentIndex())));
  unit_->setCurrentIndex(-1);
  for (int i = 0; i < unit_->count(); ++i) {
    if (microsInUnit(unit_->itemText(i).toStdString()) == named) unit_->setCurrentIndex(i);
  }
  fit();
}

void SampleImport::fit() {
  if (column_->currentIndex() < 0) return;
  Q_EMIT withdrawn();
  job_.start(
      [file = file_, column = static_cast<std::size_t>(column_->currentIndex()),
       unit = unit_->currentText().toStdString()](const Control& control) {
        try {
          auto samples = std::make_shared<const Samples>(readSamples(*file, column, unit, control));
          return std::pair(fitLatency(samples->sorted), samples);
        } catch (const BadInput& bad) {
          // The command's option means nothing here, where the unit is a box.
          if (bad.problems().front().key != "--unit") throw;
          throw BadInput(bad.problems().front().message);
        }
      },
      [this](const std::pair<LatencyFit, std::shared_ptr<const Samples>>& result) {
        const auto& [fit, samples] = result;
        say(sentences({sentences(fit.notes), sentences(samples->notes)}), theme().ink);
        Q_EMIT fitted(fit.delay, samples);
      },
      [this](const Text& why) { say(why, theme().bad); });
}

void SampleImport::say(const Text& text, const QColor& colour) {
  setInk(*notes_, colour);
  notes_->setText(shown(text));
}

}  // namespace idemsim
