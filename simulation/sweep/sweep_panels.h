#pragma once

// Which metrics tell a sweep's story, and on which chart each belongs.

#include <cstdint>
#include <vector>

#include "simulation/sweep/sweep.h"

namespace idemsim {

enum class PanelKind : std::uint8_t { harm, cost };

struct SweepPanel {
  PanelKind kind;
  Text title;
  std::vector<MetricSpec> metrics;  // In one unit; on a harm panel, counts and shares.
};

// Two panels of harm, then those of cost. Harm is sorted by what the cells done so far show: what
// falls as the first axis rises is harm of too low a value, and what rises is harm of too high.
std::vector<SweepPanel> sweepPanels(const SweepResult& sweep, const Catalogue& catalogue);

// For a share that is shown as a count: "Blocked", not "Blocked (share)".
Text countedLabel(const MetricSpec& metric, const Catalogue& whole);

// The goals' metrics, then every other harm that was seen.
std::vector<MetricSpec> leadingMetrics(const SweepResult& sweep, const Catalogue& catalogue);

}  // namespace idemsim
