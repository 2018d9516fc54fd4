#include "simulation/storage/sqlite_writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sqlite3.h>

#include "simulation/files/staged_file.h"

namespace idemsim {
namespace {

class SqliteFileWriter : public TableWriter {
 public:
  SqliteFileWriter(const std::filesystem::path& path, const Tables& tables) : file_(path) {
    // SQLite would apply the old file's journal to the new one.
    for (const char* journal : {"-wal", "-journal"}) {
      std::error_code absent;
      const std::filesystem::path beside = std::filesystem::path(path).concat(journal);
      if (std::filesystem::file_size(beside, absent) > 0 && !absent) {
        throw WriteFailed(path, Text::tr("another program has unfinished changes in it"));
      }
    }
    file_.close();
    connection_.emplace(file_.path(), SQLITE_OPEN_READWRITE);
    filler_.emplace(*connection_, tables);
  }

  void write(std::size_t table, const std::vector<Cell>& row) override {
    filler_->write(table, row);
  }

  void commit(const Control& control) override {
    filler_->commit(control);
    filler_.reset();
    connection_.reset();
    file_.commit();
  }

 private:
  StagedFile file_;
  std::optional<SqliteConnection> connection_;
  std::optional<SqliteFiller> filler_;
};

}  // namespace

SqliteFiller::SqliteFiller(const SqliteConnection& connection, const Tables& tables)
    : connection_(connection) {
  // A database that is not finished is thrown away, so it needs no journal.
  connection_.execute("PRAGMA journal_mode = OFF; BEGIN");
  for (const TableSpec& table : tables) {
    std::vector<std::string> columns;
    columns.reserve(table.columns.size());
    for (const ColumnSpec& column : table.columns) {
      columns.push_back(fmt::format("\"{}\" {}", column.name, nameOf(column.type)));
    }
    connection_.execute(
        fmt::format("CREATE TABLE \"{}\" ({})", table.name, fmt::join(columns, ", ")));
    const std::vector<char> parameters(columns.size(), '?');
    inserts_.emplace_back(
        connection_.handle(),
        fmt::format("INSERT INTO \"{}\" VALUES ({})", table.name, fmt::join(parameters, ",")));
  }
}

void SqliteFiller::write(std::size_t table, const std::vector<Cell>& row) {
  inserts_[table].bind(row);
  inserts_[table].step();
}

void SqliteFiller::commit(const Control& /*control*/) { connection_.execute("COMMIT"); }

std::unique_ptr<TableWriter> sqliteWriter(const std::filesystem::path& path, const Tables& tables) {
  return std::make_unique<SqliteFileWriter>(path, tables);
}

}  // namespace idemsim
