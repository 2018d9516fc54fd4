#pragma once

// Owning wrappers of SQLite's C API. Everything here throws SqliteError.

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/tables/table.h"

struct sqlite3;
struct sqlite3_stmt;

namespace idemsim {

class SqliteError : public std::runtime_error {
 public:
  explicit SqliteError(sqlite3* connection);

  int code() const { return code_; }

 private:
  int code_;
};

class SqliteStatement {
 public:
  // Prepares the first statement of `sql`.
  SqliteStatement(sqlite3* connection, std::string_view sql);

  // Whether the text held only spaces and comments.
  bool empty() const { return !statement_; }
  // How much of the text it took.
  std::size_t length() const { return length_; }
  bool onlyReads() const;

  // Starts afresh with these parameters, which must outlive the steps.
  void bind(const std::vector<Cell>& parameters);
  // Whether there is another row.
  bool step();
  std::vector<std::string> columns() const;
  std::vector<Cell> row() const;

 private:
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
  std::size_t length_ = 0;
};

class SqliteConnection {
 public:
  // `flags` are those of sqlite3_open_v2. An empty path is a temporary database.
  SqliteConnection(const std::filesystem::path& path, int flags);

  sqlite3* handle() const { return connection_.get(); }
  void execute(const std::string& script) const;
  std::vector<std::vector<Cell>> query(std::string_view sql,
                                       const std::vector<Cell>& parameters = {}) const;
  // The first cell of the first row.
  std::int64_t integer(std::string_view sql, const std::vector<Cell>& parameters = {}) const;

 private:
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace idemsim
