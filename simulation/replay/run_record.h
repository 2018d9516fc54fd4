#pragma once

#include <memory>
#include <span>
#include <vector>

#include "simulation/trace/flow_counts.h"
#include "simulation/trace/legend.h"
#include "simulation/world/run.h"

namespace idemsim {

// The few moments of an intent that its row shows among thousands.
struct RowMark {
  enum class Kind : std::uint8_t { request, repeat, lost, caught, mistake, crash, effect, surplus };

  Instant at;
  Kind kind;
};

struct IntentRow {
  IntentSummary summary;
  std::uint32_t firstMark = 0;
  std::uint32_t markCount = 0;  // 0 if it was not traced.
};

// What happened within one stretch of time, counted at each intent's first click.
struct ActivityBin {
  std::int64_t requests = 0;
  std::int64_t duplicates = 0;  // Requests beyond an intent's first.
  std::int64_t writes = 0;
  std::int64_t completed = 0;  // Intents that were due their effects, and lack none.
  std::int64_t harmed = 0;
  Outcome worst = Outcome::correct;
  IntentId example = IntentId::none;  // Of the worst class.
};

// A finished run, with enough of each intent to list it and draw its row. The rest comes by replay.
struct RunRecord {
  static constexpr std::size_t kMostTraced = 100'000;
  // Past this many intents only harmed ones are listed, and as many again of those.
  static constexpr std::size_t kMostListed = 1'000'000;

  std::span<const RowMark> marksOf(const IntentRow& row) const {
    return std::span(marks).subspan(row.firstMark, row.markCount);
  }
  const IntentRow* rowOf(IntentId intent) const;
  // The next harmed intent after this one, going round; none if no intent was harmed.
  IntentId nextHarmed(IntentId after) const;

  Scenario scenario;
  const Catalogue* catalogue = nullptr;  // With the scenario's own parts.
  std::shared_ptr<const Legend> legend;
  Metrics metrics;
  FlowCounts flows;
  std::vector<Problem> unfiredFaults;
  std::vector<IntentRow> rows;            // By id.
  std::vector<std::uint32_t> worstFirst;  // Places in `rows`.
  std::vector<RowMark> marks;
  Duration binWidth = 1_ms;
  std::vector<ActivityBin> bins;  // From time 0.
};

RunRecord recordRun(const Scenario& scenario, const Catalogue& catalogue,
                    const Control& control = {});

}  // namespace idemsim
