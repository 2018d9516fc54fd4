#include "simulation/storage/result_database.h"

#include <sqlite3.h>

#include "simulation/files/staged_file.h"
#include "simulation/scenario/files.h"
#include "simulation/storage/dataset.h"
#include "simulation/storage/sqlite_writer.h"

namespace idemsim {
namespace {

constexpr std::size_t kMostResultBytes = 128 * kMebibyte;

// Beyond writes, this keeps out ATTACH, VACUUM INTO and PRAGMA, which can reach other files.
int allowOnlyReading(void* /*context*/, int action, const char* /*first*/, const char* /*second*/,
                     const char* /*database*/, const char* /*trigger*/) {
  const bool reads = action == SQLITE_SELECT || action == SQLITE_READ ||
                     action == SQLITE_FUNCTION || action == SQLITE_RECURSIVE;
  return reads ? SQLITE_OK : SQLITE_DENY;
}

Text onlyReadingAllowed() { return Text::tr("The results can only be read. Use SELECT."); }

}  // namespace

ResultDatabase::ResultDatabase(const std::vector<TableSource>& sources, const Catalogue& catalogue,
                               const Control& control)
    : connection_("", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE) {
  const Dataset dataset(sources, catalogue);
  try {
    SqliteFiller filler(connection_, dataset.tables());
    dataset.stream(
        [&](std::size_t table, const std::vector<Cell>& row) { filler.write(table, row); },
        control);
    filler.commit(control);
  } catch (const SqliteError& error) {
    throw WriteFailed(Text::tr("A temporary file cannot be written: %1.").arg(error.what()));
  }
  sqlite3_limit(connection_.handle(), SQLITE_LIMIT_LENGTH, static_cast<int>(2 * kLargestScenario));
  sqlite3_set_authorizer(connection_.handle(), allowOnlyReading, nullptr);
}

QueryResult ResultDatabase::rowsOf(std::string_view sql) const {
  SqliteStatement statement(connection_.handle(), sql);
  if (statement.empty()) throw BadInput(Text::tr("Type a query, or choose an example."));
  if (!statement.onlyReads()) throw BadInput(onlyReadingAllowed());
  if (!SqliteStatement(connection_.handle(), sql.substr(statement.length())).empty()) {
    throw BadInput(Text::tr("Run one statement at a time."));
  }
  QueryResult result{statement.columns(), {}};
  for (std::size_t bytes = 0; statement.step();) {
    result.cutShort = result.rows.size() == kMostRows || bytes > kMostResultBytes;
    if (result.cutShort) break;
    for (const Cell& cell : result.rows.emplace_back(statement.row())) {
      const auto* text = std::get_if<std::string>(&cell);
      bytes += sizeof(cell) + (text == nullptr ? 0 : text->size());
    }
  }
  return result;
}

QueryResult ResultDatabase::query(std::string_view sql, const Control& control) const {
  constexpr int kInstructionsBetweenChecks = 1000;
  const std::scoped_lock lock(turn_);
  std::stop_token stop = control.stop;
  // Every query sets its own handler before it starts, so this one never outlives its token's use.
  sqlite3_progress_handler(
      connection_.handle(), kInstructionsBetweenChecks,
      [](void* token) { return static_cast<std::stop_token*>(token)->stop_requested() ? 1 : 0; },
      &stop);
  try {
    return rowsOf(sql);
  } catch (const SqliteError& error) {
    control.throwIfStopped();
    if (error.code() == SQLITE_AUTH) throw BadInput(onlyReadingAllowed());
    throw BadInput(Text::tr("The query failed: %1.").arg(error.what()));
  }
}

}  // namespace idemsim
