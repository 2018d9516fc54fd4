#pragma once

#include <QTableView>

#include "simulation/tables/table.h"

namespace idemsim {

// Read-only rows of any number. Ctrl+C copies the selection, ready for a spreadsheet.
class CellTable : public QTableView {
 public:
  using Rows = std::vector<std::vector<Cell>>;

  explicit CellTable(const QString& accessibleName);

  // Numbers stand to the right, and so does text from `firstFigureColumn` on.
  void setRows(QStringList header, Rows rows, std::optional<int> firstFigureColumn = {});

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QString selectionAsText() const;
};

}  // namespace idemsim
