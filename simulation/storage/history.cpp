#include "simulation/storage/history.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include <array>

#include "simulation/files/staged_file.h"
#include "simulation/kernel/paths.h"
#include "simulation/kernel/version.h"
#include "simulation/kernel/words.h"

namespace idemsim {
namespace {

constexpr std::int64_t kHistoryApplicationId = 0x4944454D;  // "IDEM"
constexpr int kMillisToWaitForAnotherWindow = 10'000;

// Step n takes a file from version n to n + 1. A released step is never changed.
constexpr std::array<const char*, History::kSchemaVersion> kMigrations{R"(
CREATE TABLE entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL CHECK (kind IN ('run', 'sweep')),
  name TEXT NOT NULL,
  kept_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
  version TEXT NOT NULL,
  seed INTEGER NOT NULL,
  scenario TEXT NOT NULL
);
CREATE TABLE metrics (
  entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
  cell TEXT NOT NULL,
  metric TEXT NOT NULL,
  value REAL,
  low REAL,
  high REAL
);
CREATE INDEX metrics_of_entry ON metrics (entry);
)"};

Cell entryCell(EntryId id) { return static_cast<std::int64_t>(id); }
Cell optionalCell(std::optional<double> number) { return number ? Cell(*number) : Cell(); }

std::optional<double> numberIn(const Cell& cell) {
  const auto* number = std::get_if<double>(&cell);
  return number == nullptr ? std::nullopt : std::optional(*number);
}

KeptMetric keptMetricIn(const std::vector<Cell>& row) {
  return {std::get<std::string>(row[0]), std::get<std::string>(row[1]), numberIn(row[2]),
          numberIn(row[3]), numberIn(row[4])};
}

// LIKE ignores the case of ASCII, and is several times faster than `instr(lower(...))`.
std::string patternContaining(std::string_view word) {
  std::string pattern = "%";
  for (const char letter : word) {
    if (letter == '%' || letter == '_' || letter == '\\') pattern += '\\';
    pattern += letter;
  }
  return pattern + '%';
}

}  // namespace

void History::refuse(const Text& reason) const {
  throw BadInput({{sentences({reason, Text::tr("It was left untouched. Move it away to start a "
                                               "new history.")}),
                   "", utf8Of(path_)}});
}

template <class Action>
auto History::reading(const Action& action) const {
  try {
    return action();
  } catch (const SqliteError& error) {
    if (error.code() == SQLITE_CORRUPT || error.code() == SQLITE_NOTADB) {
      refuse(Text::tr("This history file is damaged."));
    }
    throw BadInput(
        {{Text::tr("The file cannot be read: %1.").arg(error.what()), "", utf8Of(path_)}});
  } catch (const std::bad_variant_access&) {
    refuse(Text::tr("This history file is damaged."));
  }
}

// This reads the whole file, so it waits for the first change, which could make damage worse.
void History::requireUndamaged() {
  if (foundUndamaged_) return;
  foundUndamaged_ = reading(
      [&] { return connection_->query("PRAGMA quick_check(1)").at(0).at(0) == Cell("ok"); });
  if (!foundUndamaged_) refuse(Text::tr("This history file is damaged."));
}

template <class Action>
void History::changing(const Action& action) {
  requireUndamaged();
  const auto rollBack = [&] {
    sqlite3_exec(connection_->handle(), "ROLLBACK", nullptr, nullptr, nullptr);
  };
  try {
    connection_->execute("BEGIN IMMEDIATE");
    // Another window may have made or upgraded the file since it was opened.
    for (auto version = checkedVersion(); version < kSchemaVersion; ++version) {
      connection_->execute(fmt::format("{} PRAGMA application_id = {}; PRAGMA user_version = {}",
                                       kMigrations.at(static_cast<std::size_t>(version)),
                                       kHistoryApplicationId, version + 1));
    }
    action();
    connection_->execute("COMMIT");
  } catch (const SqliteError& error) {
    rollBack();
    throw WriteFailed(path_, Text::verbatim(error.what()));
  } catch (...) {
    rollBack();
    throw;
  }
}

std::int64_t History::checkedVersion() const {
  // One statement, so that all three come from the same state of the file.
  const std::vector<Cell> facts =
      connection_
          ->query(
              "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) "
              "FROM pragma_user_version, pragma_application_id")
          .at(0);
  const auto version = std::get<std::int64_t>(facts[0]);
  const bool blank = version == 0 && std::get<std::int64_t>(facts[2]) == 0;
  if (!blank && (version < 1 || std::get<std::int64_t>(facts[1]) != kHistoryApplicationId)) {
    refuse(Text::tr("This database is not a history of idemsim."));
  }
  if (version > kSchemaVersion) {
    refuse(Text::tr("This history comes from a newer version of idemsim."));
  }
  return version;
}

History::History(std::filesystem::path path) : path_(std::move(path)) {
  std::error_code error;
  if (path_.has_parent_path()) std::filesystem::create_directories(path_.parent_path(), error);
  if (error) throw WriteFailed(path_, error);
  const std::int64_t version = reading([&] {
    connection_.emplace(path_, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    sqlite3_busy_timeout(connection_->handle(), kMillisToWaitForAnotherWindow);
    const std::int64_t found = checkedVersion();
    connection_->execute("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA");
    return found;
  });
  if (version < kSchemaVersion) changing([] {});
}

EntryId History::keep(const HistoryEntry& entry, const std::vector<KeptMetric>& metrics) {
  EntryId id = EntryId::none;
  changing([&] {
    id = static_cast<EntryId>(connection_->integer(
        "INSERT INTO entries (kind, name, version, seed, scenario) VALUES (?, ?, ?, ?, ?) "
        "RETURNING id",
        {entry.kind == EntryKind::run ? "run" : "sweep", entry.name, std::string(programVersion()),
         entry.seed, entry.scenario}));
    SqliteStatement insert(connection_->handle(), "INSERT INTO metrics VALUES (?, ?, ?, ?, ?, ?)");
    for (const KeptMetric& metric : metrics) {
      const std::vector<Cell> row{entryCell(id),
                                  metric.cell,
                                  metric.path,
                                  optionalCell(metric.value),
                                  optionalCell(metric.low),
                                  optionalCell(metric.high)};
      insert.bind(row);
      insert.step();
    }
  });
  return id;
}

void History::rename(EntryId id, const std::string& name) {
  changing([&] {
    connection_->query("UPDATE entries SET name = ? WHERE id = ?", {name, entryCell(id)});
  });
}

void History::remove(const std::vector<EntryId>& ids) {
  changing([&] {
    for (const EntryId id : ids) {
      connection_->query("DELETE FROM entries WHERE id = ?", {entryCell(id)});
    }
  });
}

std::vector<EntryId> History::search(std::string_view words) const {
  constexpr std::size_t kMostWords = 100;
  std::string sql = "SELECT id FROM entries WHERE 1";
  std::vector<Cell> wanted;
  for (const std::string& word : split(words, " \t")) {
    if (word.empty() || wanted.size() == kMostWords) continue;
    sql += R"( AND name || ' ' || kind || ' ' || scenario LIKE ? ESCAPE '\')";
    wanted.emplace_back(patternContaining(word));
  }
  return reading([&] {
    std::vector<EntryId> ids;
    for (const std::vector<Cell>& row : connection_->query(sql + " ORDER BY id DESC", wanted)) {
      ids.push_back(static_cast<EntryId>(std::get<std::int64_t>(row[0])));
    }
    return ids;
  });
}

std::optional<HistoryEntry> History::entry(EntryId id) const {
  return reading([&]() -> std::optional<HistoryEntry> {
    const std::vector<std::vector<Cell>> rows = connection_->query(
        "SELECT kind, name, kept_at, version, seed, scenario FROM entries WHERE id = ?",
        {entryCell(id)});
    if (rows.empty()) return std::nullopt;
    const auto text = [&](std::size_t column) { return std::get<std::string>(rows[0][column]); };
    return HistoryEntry{.id = id,
                        .kind = text(0) == "run" ? EntryKind::run : EntryKind::sweep,
                        .name = text(1),
                        .keptAt = text(2),
                        .version = text(3),
                        .seed = std::get<std::int64_t>(rows[0][4]),
                        .scenario = text(5)};
  });
}

std::vector<KeptMetric> History::metrics(EntryId id) const {
  return reading([&] {
    std::vector<KeptMetric> metrics;
    for (const std::vector<Cell>& row : connection_->query(
             "SELECT cell, metric, value, low, high FROM metrics WHERE entry = ? ORDER BY rowid",
             {entryCell(id)})) {
      metrics.push_back(keptMetricIn(row));
    }
    return metrics;
  });
}

}  // namespace idemsim
