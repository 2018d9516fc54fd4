#pragma once

#include "simulation/storage/sqlite.h"
#include "simulation/storage/table_writer.h"

namespace idemsim {

// Makes the tables in an empty database and fills them in one transaction. Throws SqliteError.
class SqliteFiller : public TableWriter {
 public:
  SqliteFiller(const SqliteConnection& connection, const Tables& tables);

  void write(std::size_t table, const std::vector<Cell>& row) override;
  void commit(const Control& control) override;

 private:
  const SqliteConnection& connection_;
  std::vector<SqliteStatement> inserts_;
};

}  // namespace idemsim
