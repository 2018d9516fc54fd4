#include "simulation/storage/sqlite.h"

#include <sqlite3.h>

#include "simulation/kernel/overloaded.h"
#include "simulation/kernel/paths.h"

namespace idemsim {

SqliteError::SqliteError(sqlite3* connection)
    : std::runtime_error(sqlite3_errmsg(connection)), code_(sqlite3_errcode(connection)) {}

SqliteStatement::SqliteStatement(sqlite3* connection, std::string_view sql)
    : statement_(nullptr, sqlite3_finalize) {
  if (sql.empty()) return;
  sqlite3_stmt* prepared = nullptr;
  const char* rest = nullptr;
  if (sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()), &prepared, &rest) !=
      SQLITE_OK) {
    throw SqliteError(connection);
  }
  statement_.reset(prepared);
  length_ = static_cast<std::size_t>(rest - sql.data());
}

bool SqliteStatement::onlyReads() const { return sqlite3_stmt_readonly(statement_.get()) != 0; }

void SqliteStatement::bind(const std::vector<Cell>& parameters) {
  sqlite3_stmt* statement = statement_.get();
  sqlite3_reset(statement);
  int at = 0;
  const Overloaded bindOne{
      [&](std::monostate /*empty*/) { return sqlite3_bind_null(statement, at); },
      [&](std::int64_t whole) { return sqlite3_bind_int64(statement, at, whole); },
      [&](double number) { return sqlite3_bind_double(statement, at, number); },
      [&](const std::string& text) {
        return sqlite3_bind_text64(statement, at, text.data(), text.size(), SQLITE_STATIC,
                                   SQLITE_UTF8);
      }};
  for (const Cell& parameter : parameters) {
    ++at;
    if (std::visit(bindOne, parameter) != SQLITE_OK)
      throw SqliteError(sqlite3_db_handle(statement));
  }
}

bool SqliteStatement::step() {
  const int result = sqlite3_step(statement_.get());
  if (result != SQLITE_ROW && result != SQLITE_DONE) {
    throw SqliteError(sqlite3_db_handle(statement_.get()));
  }
  return result == SQLITE_ROW;
}

std::vector<std::string> SqliteStatement::columns() const {
  std::vector<std::string> names(static_cast<std::size_t>(sqlite3_column_count(statement_.get())));
  int at = 0;
  for (std::string& name : names) name = sqlite3_column_name(statement_.get(), at++);
  return names;
}

std::vector<Cell> SqliteStatement::row() const {
  sqlite3_stmt* statement = statement_.get();
  std::vector<Cell> cells(static_cast<std::size_t>(sqlite3_column_count(statement)));
  int at = 0;
  for (Cell& cell : cells) {
    const int type = sqlite3_column_type(statement, at);
    if (type == SQLITE_INTEGER) {
      cell = std::int64_t{sqlite3_column_int64(statement, at)};
    } else if (type == SQLITE_FLOAT) {
      cell = sqlite3_column_double(statement, at);
    } else if (type != SQLITE_NULL) {
      const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, at));
      cell = std::string(bytes, bytes + sqlite3_column_bytes(statement, at));
    }
    ++at;
  }
  return cells;
}

SqliteConnection::SqliteConnection(const std::filesystem::path& path, int flags)
    : connection_(nullptr, sqlite3_close_v2) {
  sqlite3* opened = nullptr;
  // Made absolute, a name that starts with "file:" is not taken for a URI.
  const std::string name = path.empty() ? "" : utf8Of(std::filesystem::absolute(path));
  const int result = sqlite3_open_v2(name.c_str(), &opened, flags | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(opened);
  if (result != SQLITE_OK) throw SqliteError(opened);
}

void SqliteConnection::execute(const std::string& script) const {
  if (sqlite3_exec(handle(), script.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
    throw SqliteError(handle());
  }
}

std::vector<std::vector<Cell>> SqliteConnection::query(std::string_view sql,
                                                       const std::vector<Cell>& parameters) const {
  SqliteStatement statement(handle(), sql);
  statement.bind(parameters);
  std::vector<std::vector<Cell>> rows;
  while (statement.step()) rows.push_back(statement.row());
  return rows;
}

std::int64_t SqliteConnection::integer(std::string_view sql,
                                       const std::vector<Cell>& parameters) const {
  return std::get<std::int64_t>(query(sql, parameters).at(0).at(0));
}

}  // namespace idemsim
