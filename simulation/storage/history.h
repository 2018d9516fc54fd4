#pragma once

// Kept runs and sweeps, in one SQLite file that several windows can share.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "simulation/storage/kept_metrics.h"
#include "simulation/storage/sqlite.h"

namespace idemsim {

enum class EntryId : std::int64_t { none };
enum class EntryKind : std::uint8_t { run, sweep };

struct HistoryEntry {
  EntryId id = EntryId::none;
  EntryKind kind = EntryKind::run;
  std::string name{};
  std::string keptAt{};  // UTC, as "2025-01-31T14:05:00Z".
  std::string version{};
  std::int64_t seed = 0;
  std::string scenario{};  // The text of its file.

  bool operator==(const HistoryEntry&) const = default;
};

// What a call has changed is on the disk when it returns. Reading throws BadInput and changing
// throws WriteFailed, each naming the file.
class History {
 public:
  static constexpr int kSchemaVersion = 1;

  // Makes the file if there is none. One that is damaged, newer or foreign is left untouched.
  explicit History(std::filesystem::path path);

  // The id, the time and the version are given here.
  EntryId keep(const HistoryEntry& entry, const std::vector<KeptMetric>& metrics);
  void rename(EntryId id, const std::string& name);
  void remove(const std::vector<EntryId>& ids);

  // Newest first: those that have every one of the words in their name or scenario.
  std::vector<EntryId> search(std::string_view words = {}) const;
  // None if it has been deleted, as another window may do at any time.
  std::optional<HistoryEntry> entry(EntryId id) const;
  std::vector<KeptMetric> metrics(EntryId id) const;

 private:
  template <class Action>
  auto reading(const Action& action) const;
  template <class Action>
  void changing(const Action& action);
  std::int64_t checkedVersion() const;
  void requireUndamaged();
  [[noreturn]] void refuse(const Text& reason) const;

  std::filesystem::path path_;
  std::optional<SqliteConnection> connection_;
  bool foundUndamaged_ = false;
};

}  // namespace idemsim
