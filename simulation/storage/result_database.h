#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "simulation/storage/sqlite.h"

namespace idemsim {

struct QueryResult {
  std::vector<std::string> columns;
  std::vector<std::vector<Cell>> rows;
  bool cutShort = false;  // There were more rows than these.
};

// The tables of an export in a temporary database, for the user's own SQL.
class ResultDatabase {
 public:
  static constexpr std::size_t kMostRows = 100'000;

  // Throws WriteFailed, or whatever a source throws.
  ResultDatabase(const std::vector<TableSource>& sources, const Catalogue& catalogue,
                 const Control& control = {});

  // One statement, which can only read these tables. Throws BadInput or Cancelled. Queries from
  // several threads take turns.
  QueryResult query(std::string_view sql, const Control& control = {}) const;

 private:
  QueryResult rowsOf(std::string_view sql) const;

  SqliteConnection connection_;
  mutable std::mutex turn_;
};

struct ExampleQuery {
  Text title;
  std::string_view sql;
};

const std::vector<ExampleQuery>& exampleQueries();

}  // namespace idemsim
