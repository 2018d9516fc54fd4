#include "ui/teaching/board_pane.h"

#include <QHeaderView>
#include <QSettings>

#include "simulation/scenario/settings.h"
#include "ui/common/marks.h"
#include "ui/common/widgets.h"
#include "ui/handout/lesson_words.h"

namespace idemsim {
namespace {

constexpr const char* kNamelessKey = "class/nameless";

QTableWidget* emptyBoardTable() {
  const QStringList columns{Ui::tr("Name"), Ui::tr("Result"), Ui::tr("Stuck on"), Ui::tr("Tries"),
                            Ui::tr("Hints")};
  auto* table = new QTableWidget(0, static_cast<int>(columns.size()));
  table->setObjectName("board");
  table->setAccessibleName(Ui::tr("Board"));
  table->setHorizontalHeaderLabels(columns);
  table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  for (const int count : {3, 4})
    table->horizontalHeader()->setSectionResizeMode(count, QHeaderView::Fixed);
  table->verticalHeader()->hide();
  table->setEditTriggers(QTableWidget::NoEditTriggers);
  table->setSelectionBehavior(QTableWidget::SelectRows);
  table->setSelectionMode(QTableWidget::SingleSelection);
  table->setTabKeyNavigation(false);
  return table;
}

QIcon iconOfStanding(const BoardRow& row) {
  if (!row.answer || row.answer->result.empty())
    return glyphIcon(row.answer ? Glyph::hourglass : Glyph::ring, theme().faint);
  return hasPassed(*row.answer) ? glyphIcon(Glyph::tick, theme().good)
                                : glyphIcon(Glyph::cross, theme().bad);
}

}  // namespace

BoardPane::BoardPane(ClassState& state, Opener open)
    : state_(state),
      open_(std::move(open)),
      exercises_(comboBox(Ui::tr("Exercise"))),
      nameless_(new QCheckBox(Ui::tr("Hide names"))),
      summary_(headingLabel({})),
      table_(emptyBoardTable()) {
  const Classroom& room = state.host()->room();
  for (uint i = 0; i < room.course().chapters.size(); ++i) {
    if (room.course().chapters[i].exercise() == nullptr) continue;
    exercises_->addItem(chapterHeading(room.course().chapters[i]), i);
    if (i <= room.lead().page.chapter) exercises_->setCurrentIndex(exercises_->count() - 1);
  }
  exercises_->setObjectName("board_exercise");
  nameless_->setObjectName("nameless");
  nameless_->setChecked(QSettings().value(kNamelessKey).toBool());
  summary_->setObjectName("board_summary");
  QHBoxLayout* top = row();
  top->addWidget(exercises_, 1);
  top->addWidget(nameless_);
  top->addWidget(pushButton(Ui::tr("Open in Explore"), "explore_attendee",
                            [this] { openAnswer(table_->currentRow()); }));
  auto* lines = new QVBoxLayout(this);
  lines->addLayout(top);
  lines->addWidget(summary_);
  lines->addWidget(table_, 1);
  connect(exercises_, &QComboBox::currentIndexChanged, this, &BoardPane::refresh);
  connect(nameless_, &QCheckBox::toggled, this, [this](bool hides) {
    QSettings().setValue(kNamelessKey, hides);
    refresh();
  });
  connect(table_, &QTableWidget::cellActivated, this, &BoardPane::openAnswer);
  connect(&state, &ClassState::mayHaveChanged, this, &BoardPane::refresh);
  refresh();
}

QString BoardPane::nameIn(std::size_t row) const {
  return nameless_->isChecked() ? Ui::tr("An attendee") : qString(board_.rows[row].attendee.name);
}

void BoardPane::refresh() {
  if (state_.host() == nullptr || exercises_->count() == 0) return;
  const Classroom& room = state_.host()->room();
  board_ = boardOf(room, room.course().chapters[exercises_->currentData().toUInt()]);
  summary_->setText(shown(board_.summary(lessonLanguage())));
  table_->setRowCount(static_cast<int>(board_.rows.size()));
  for (std::size_t i = 0; i < board_.rows.size(); ++i) {
    const BoardRow& each = board_.rows[i];
    const QStringList cells{nameIn(i), shown(board_.standingOf(each)),
                            shown(board_.stuckOn(each, lessonLanguage())),
                            QString::number(each.tries), QString::number(each.hints)};
    for (int column = 0; column < cells.size(); ++column) {
      const QTableWidgetItem* old = table_->item(static_cast<int>(i), column);
      if (old == nullptr || old->text() != cells[column])
        table_->setItem(
            static_cast<int>(i), column,
            new QTableWidgetItem(column == 1 ? iconOfStanding(each) : QIcon(), cells[column]));
    }
  }
}

void BoardPane::openAnswer(int row) {
  showingErrors(this, Ui::tr("Open in Explore"), [this, row] {
    const auto place = static_cast<std::size_t>(row);
    if (row < 0 || !board_.rows[place].answer)
      throw BadInput(Text::tr("Choose someone who has sent an answer."));
    const Classroom& room = state_.host()->room();
    auto [titled, intent] = exampleOf(room, *board_.rows[place].answer);
    titled.values.set(settings::kTitle, nameIn(place).toStdString());
    open_(titled, intent);
  });
}

}  // namespace idemsim
