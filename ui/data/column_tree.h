#pragma once

#include <QTreeWidget>

#include "simulation/storage/result_database.h"

namespace idemsim {

// The tables that a query can name, each with its columns.
class ColumnTree final : public QTreeWidget {
 public:
  ColumnTree();

  // As `QuerySession::columns` gives them.
  void setColumns(const QueryResult& columns);

 private:
  std::vector<std::vector<Cell>> shown_;
};

}  // namespace idemsim
