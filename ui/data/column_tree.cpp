#include "ui/data/column_tree.h"

#include <QHeaderView>

#include "ui/common/theme.h"
#include "ui/common/words.h"

namespace idemsim {

ColumnTree::ColumnTree() {
  setObjectName("columns");
  setAccessibleName(Ui::tr("Tables and columns"));
  setHeaderLabels({accessibleName(), {}});
  header()->setSectionResizeMode(0, QHeaderView::Stretch);
  header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
  header()->setStretchLastSection(false);
}

void ColumnTree::setColumns(const QueryResult& columns) {
  if (std::exchange(shown_, columns.rows) == columns.rows) return;
  clear();
  std::map<QString, QTreeWidgetItem*> tables;
  for (const std::vector<Cell>& row : columns.rows) {
    const auto cell = [&](std::size_t place) {
      const auto* text = std::get_if<std::string>(&row[place]);
      return text != nullptr ? qString(*text) : QString();
    };
    QTreeWidgetItem*& table = tables[cell(0)];
    if (table == nullptr) table = new QTreeWidgetItem(this, {cell(0)});
    QTreeWidgetItem* item =
        cell(1).isEmpty() ? table : new QTreeWidgetItem(table, {cell(1), cell(2)});
    item->setForeground(1, theme().faint);
    item->setToolTip(0, plainTip(cell(3) + '\n' +
                                 Ui::tr("Enter or a double click puts its name in the query.")));
  }
}

}  // namespace idemsim
