#pragma once

// One execution takes a list of steps, and meets its fate at one point. A second may follow it.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tests/servers/database_story.h"

namespace idemsim::test {

// What becomes of whoever first reaches the point.
enum class FateThere : std::uint8_t { goes_on, throws, killed, killed_after_sending };

// When the same request comes again: while the first stands at the point, or after its end.
enum class Repeat : std::uint8_t { never, meanwhile, afterwards };

struct TransactionStory {
  bool takes(std::string_view step) const { return std::ranges::count(steps, step) > 0; }

  // As in a scenario. `write` and `ship` are rows, and the record and the marker are in a table.
  std::vector<std::string> steps;
  std::string point;
  FateThere fate = FateThere::goes_on;
  Repeat repeat = Repeat::never;
  bool shipIsUnique = false;
  bool recordLooksFirst = false;
  bool lockIsARow = false;
};

struct TransactionEnding {
  // Committed, by both.
  std::int64_t orders = 0;
  std::int64_t parcels = 0;
  std::int64_t relayed = 0;
  // Of the repeat.
  bool waited = false;
  std::optional<Answer> answer{};

  bool operator==(const TransactionEnding&) const = default;
};

TransactionEnding playOnModel(const TransactionStory& story, SqlDialect dialect);
TransactionEnding playOnServer(const TransactionStory& story, SqlDialect dialect,
                               const SqlServer& server);

}  // namespace idemsim::test
