#include "ui/lessons/design_table.h"

#include <QHeaderView>

#include "ui/common/marks.h"
#include "ui/common/words.h"
#include "ui/handout/lesson_words.h"
#include "ui/workspace/workspace.h"

namespace idemsim {
namespace {

QTableWidget* emptyTable(const LessonStep& step, const Catalogue& catalogue) {
  const QStringList columns = QStringList{Ui::tr("Design")} + designColumns(step, catalogue);
  auto* table =
      new QTableWidget(static_cast<int>(step.designs.size()), static_cast<int>(columns.size()));
  table->setObjectName("designs");
  table->setAccessibleName(Ui::tr("The designs, compared"));
  table->setEditTriggers(QTableWidget::NoEditTriggers);
  table->setSelectionMode(QTableWidget::NoSelection);
  table->setTabKeyNavigation(false);
  table->setTextElideMode(Qt::ElideNone);
  table->setFrameShape(QFrame::NoFrame);
  table->setHorizontalHeaderLabels(columns);
  QHeaderView& header = *table->horizontalHeader();
  header.setSectionResizeMode(QHeaderView::Stretch);
  header.setDefaultAlignment(Qt::AlignCenter | Qt::Alignment(Qt::TextWordWrap));
  header.setFixedHeight(table->fontMetrics().height() * 7 / 2);
  // No word is broken: the table scrolls first.
  header.setMinimumSectionSize(table->fontMetrics().horizontalAdvance("Duplicated") + 4);
  table->verticalHeader()->hide();
  table->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  table->verticalHeader()->setMinimumSectionSize(table->fontMetrics().height() * 3);
  return table;
}

void fillRow(QTableWidget& table, int row, const QStringList& cells, const QStringList& earlier) {
  for (int column = 0; column < cells.size(); ++column) {
    const bool differs = !earlier.isEmpty() && earlier[column] != cells[column];
    auto* item =
        new QTableWidgetItem(differs ? earlier[column] + "\n↓\n" + cells[column] : cells[column]);
    item->setTextAlignment(Qt::AlignCenter);
    table.setItem(row, column + 1, item);
  }
}

void colourRow(QTableWidget& table, int row, const LessonStep& step, const StepRun& run) {
  const std::vector<DesignRun>& cells = run.rows[static_cast<std::size_t>(row)];
  for (std::size_t i = 0; i < step.troubles.size(); ++i) {
    const QColor colour = theme().of(cells[i].metrics.worstOutcome());
    QTableWidgetItem& item = *table.item(row, static_cast<int>(i) + 1);
    item.setBackground(theme().tint(colour));
    item.setForeground(colour);
    if (!isHarm(cells[i].metrics.worstOutcome()) && !item.text().contains('\n'))
      item.setText("✓\n" + item.text());
  }
  table.item(row, table.columnCount() - 1)->setFont(scaledFont(table.font(), 1, QFont::Bold));
}

}  // namespace

QTableWidget* designTable(Workspace& workspace, const LessonStep& step,
                          const std::shared_ptr<const ShownStep>& result,
                          const std::shared_ptr<const ShownStep>& earlier) {
  const Catalogue& catalogue = workspace.catalogue().of(step.before.scenario);
  QTableWidget* table = emptyTable(step, catalogue);
  for (std::size_t design = 0; design < step.designs.size(); ++design) {
    const auto row = static_cast<int>(design);
    table->setItem(row, 0, new QTableWidgetItem(said(step.designs[design].label)));
    const auto cellsOf = [&](const std::shared_ptr<const ShownStep>& shown) {
      return shown != nullptr ? designCells(step, shown->run, design, catalogue) : QStringList();
    };
    fillRow(*table, row,
            result != nullptr ? cellsOf(result) : QStringList(table->columnCount() - 1, "?"),
            cellsOf(earlier));
    if (result != nullptr) colourRow(*table, row, step, result->run);
  }
  if (result == nullptr) return table;
  table->setToolTip(Ui::tr("Open a cell to see it in Explore."));
  QObject::connect(
      table, &QTableWidget::cellActivated, table, [&workspace, result](int row, int column) {
        const std::vector<DesignRun>& cells = result->run.rows[static_cast<std::size_t>(row)];
        const auto last = static_cast<int>(cells.size());
        workspace.openExample(
            cells[static_cast<std::size_t>(std::clamp(column, 1, last) - 1)].scenario);
      });
  return table;
}

}  // namespace idemsim
