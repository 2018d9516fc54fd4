#pragma once

// What the runs of one cell of a sweep come to.

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/scenario/metric_table.h"
#include "simulation/sweep/statistics.h"
#include "simulation/world/run.h"

namespace idemsim {

// An intent to look at, in the cell's run of this number.
struct SweepExample {
  std::size_t run = 0;
  IntentId intent = IntentId::none;
};

struct Estimate {
  Interval interval;
  SweepExample example{};
};

struct SweepCell {
  // None for a metric that has no value in these runs.
  std::optional<Estimate> estimate(std::string_view path) const;
  // A count or a share as so many a day at the cell's rate; none for any other, or with no rate.
  std::optional<Interval> perDay(MetricUnit unit, const Interval& interval) const;
  void judge(const std::vector<Goal>& goals);
  bool meets() const { return missedGoals.empty(); }

  std::map<std::string, Estimate, std::less<>> estimates;
  Interval unseenCause;                  // For a cause that `estimates` lacks.
  std::vector<std::size_t> missedGoals;  // By the mean. Indexes of the scenario's goals.
  std::vector<std::size_t> closeGoals;   // Met by the mean, but not by the whole interval.
  std::vector<Problem> unfiredFaults;    // In every run.
  SweepExample worst;
  double intents = 0;  // In one run.
  std::optional<double> intentsPerDay;
};

// Whether "a day" means something. One intent alone tells a story; it is no sample of traffic.
bool samplesTraffic(const Scenario& scenario);

SweepCell summariseCell(const Scenario& scenario, const Catalogue& catalogue,
                        const std::vector<RunResult>& runs);

}  // namespace idemsim
