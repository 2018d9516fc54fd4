#include "ui/lessons/marks_dialog.h"

#include <QHeaderView>

#include "ui/common/job_bar.h"
#include "ui/common/marks.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/exporter/export_menu.h"
#include "ui/exporter/exporter.h"
#include "ui/handout/lesson_words.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

MarksDialog::MarksDialog(Workspace& workspace, Exporter& exporter,
                         std::shared_ptr<const Chapter> chapter, QString folder, QWidget* parent)
    : QDialog(parent),
      workspace_(workspace),
      exporter_(exporter),
      chapter_(std::move(chapter)),
      folder_(std::move(folder)),
      summary_(plainLabel()),
      table_(new QTableWidget(0, 4)),
      seed_(new QSpinBox) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(chapterHeading(*chapter_));
  resize(parent->window()->size() * 0.85);
  summary_->setObjectName("marks_summary");
  table_->setObjectName("marks");
  table_->setAccessibleName(Ui::tr("Marks"));
  table_->setHorizontalHeaderLabels(
      {Ui::tr("File"), Ui::tr("Result"), Ui::tr("Cases"), Ui::tr("Detail")});
  table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
  table_->horizontalHeader()->setSectionResizeMode(3, QHeaderView::Stretch);
  table_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
  table_->setEditTriggers(QTableWidget::NoEditTriggers);
  table_->setSelectionBehavior(QTableWidget::SelectRows);
  table_->setTabKeyNavigation(false);
  connect(table_, &QTableWidget::cellActivated, this, &MarksDialog::openMark);
  auto* lines = new QVBoxLayout(this);
  lines->addWidget(summary_);
  lines->addWidget(table_, 1);
  lines->addWidget(new JobBar(job_, Ui::tr("Running")));
  lines->addLayout(makeButtons());
  mark();
}

QLayout* MarksDialog::makeButtons() {
  seed_->setObjectName("marks_seed");
  seed_->setAccessibleName(Ui::tr("First seed"));
  seed_->setRange(0, kHighestFirstSeed);
  seed_->setSpecialValueText(Ui::tr("The exercise's own"));
  seed_->setKeyboardTracking(false);
  seed_->setEnabled(chapter_->exercise()->kind == ExerciseKind::design);
  connect(seed_, &QSpinBox::valueChanged, this, &MarksDialog::mark);
  QHBoxLayout* buttons = row();
  buttons->addWidget(new QLabel(seed_->accessibleName()));
  buttons->addWidget(seed_);
  buttons->addWidget(pushButton(Ui::tr("Mark again"), "mark_again", [this] { mark(); }));
  buttons->addWidget(exportStatus(exporter_), 1);
  buttons->addStretch();
  buttons->addWidget(exportButton(exporter_, [this]() -> ExportOffer {
    if (marks_.empty()) return noResultsYet();
    const TableSource source = markTables(judgedBy_, marks_);
    return Exportable{source.scenario, {source}};
  }));
  buttons->addWidget(pushButton(Ui::tr("Close"), "close_marks", [this] { close(); }));
  return buttons;
}

void MarksDialog::mark() {
  judgedBy_ = *chapter_->exercise();
  if (seed_->value() > 0) {
    judgedBy_ = withSeeds(judgedBy_, seed_->value(),
                          std::max<std::int64_t>(1, std::ssize(judgedBy_.seeds)));
  }
  marks_.clear();
  table_->setRowCount(0);
  summary_->setText(folder_);
  job_.start(
      [name = chapter_->id, exercise = judgedBy_, folder = pathOf(folder_),
       &catalogue = workspace_.catalogue()](const Control& control) {
        return markFolder(name, exercise, folder, catalogue, control);
      },
      [this](std::vector<Mark> marks) {
        marks_ = std::move(marks);
        showMarks();
      },
      [this](const Text& why) { summary_->setText(shown(why)); });
}

void MarksDialog::showMarks() {
  const EnumArray<MarkResult::error, QIcon> icons{{glyphIcon(Glyph::tick, theme().good),
                                                   glyphIcon(Glyph::cross, theme().bad),
                                                   glyphIcon(Glyph::triangle, theme().caution)}};
  table_->setRowCount(static_cast<int>(marks_.size()));
  for (int row = 0; row < table_->rowCount(); ++row) {
    const Mark& mark = marks_[static_cast<std::size_t>(row)];
    const Judgement& judgement = mark.judgement;
    const QString cases = QString("%1/%2").arg(judgement.casesPassed()).arg(judgement.cases.size());
    table_->setItem(
        row, 0,
        new QTableWidgetItem(
            mark.author.empty() ? qString(mark.file)
                                : Ui::tr("%1 (%2)").arg(qString(mark.file), qString(mark.author))));
    table_->setItem(
        row, 1, new QTableWidgetItem(icons[mark.result()], shown(describe(mark.result()).label)));
    table_->setItem(row, 2, new QTableWidgetItem(mark.error.empty() ? cases : QString()));
    table_->setItem(row, 3, new QTableWidgetItem(shown(mark.detail(lessonLanguage()))));
  }
  summary_->setText(
      shown(sentences({Text::tr("%1 of %2 passed.")
                           .arg(std::ranges::count(marks_, MarkResult::passed, &Mark::result))
                           .arg(marks_.size()),
                       Text::tr("Open a row to see its timeline.")})));
}

void MarksDialog::openMark(int row) {
  const std::vector<JudgedCase>& cases = marks_[static_cast<std::size_t>(row)].judgement.cases;
  if (cases.empty()) return;
  const auto failed = std::ranges::find(cases, false, &JudgedCase::passed);
  const JudgedCase& chosen = failed != cases.end() ? *failed : cases.front();
  workspace_.openExample(chosen.scenario, chosen.intent);
}

}  // namespace idemsim
