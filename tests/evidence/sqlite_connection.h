#pragma once

#include <sqlite3.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace idemsim::test {

class SqliteConnection {
 public:
  struct Result {
    int status = SQLITE_OK;  // Or SQLITE_CONSTRAINT or SQLITE_BUSY; any other failure throws.
    int changes = 0;
    std::string cells;  // Each followed by a space.
  };

  explicit SqliteConnection(const std::string& path) {
    sqlite3* opened = nullptr;
    sqlite3_open(path.c_str(), &opened);
    handle_.reset(opened);
    run("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF");
  }

  Result run(const std::string& sql) {
    const auto collect = [](void* into, int count, char** cells, char** /*names*/) {
      for (int i = 0; i < count; ++i) static_cast<std::string*>(into)->append(cells[i]).append(" ");
      return 0;
    };
    Result result;
    result.status = sqlite3_exec(handle_.get(), sql.c_str(), collect, &result.cells, nullptr);
    result.changes = sqlite3_changes(handle_.get());
    if (result.status != SQLITE_OK && result.status != SQLITE_CONSTRAINT &&
        result.status != SQLITE_BUSY)
      throw std::runtime_error(sql + ": " + sqlite3_errmsg(handle_.get()));
    return result;
  }

 private:
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_{nullptr, sqlite3_close};
};

}  // namespace idemsim::test
