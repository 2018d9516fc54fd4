#pragma once

// What the runs of one cell of a sweep come to.

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/odds/odds.h"
#include "simulation/odds/verdict.h"

namespace idemsim {

// An intent to look at, in the cell's run of this number.
struct SweepExample {
  std::size_t run = 0;
  IntentId intent = IntentId::none;
  std::shared_ptr<const OddsExample> rare{};  // In place of those, for a harm that no run had.
};

struct Estimate {
  Interval interval;
  SweepExample example{};
  double largest = 0;                // In any run.
  std::optional<SplitHarm> split{};  // Of a count or a share, where traffic meets scripted trouble.
  std::int64_t weightedIntents = 0;  // If it comes from the odds, and not from the runs.
};

// A goal on one of these is judged by the largest in any run.
bool isMaximum(std::string_view path);

struct SweepCell {
  // None for a metric that has no value in these runs.
  std::optional<Estimate> estimate(std::string_view path) const;
  // A count or a share as so many a day at the cell's rate; none for any other, or with no rate.
  std::optional<Interval> perDay(MetricUnit unit, const Estimate& found) const;
  void judge(const Scenario& scenario, const std::vector<Goal>& goals);
  GoalVerdict verdict() const;
  // The intents of all its runs that would decide every goal; none if no number would.
  std::optional<double> intentsToDecide(const std::vector<Goal>& goals) const;

  std::map<std::string, Estimate, std::less<>> estimates;
  Interval unseenCause;               // For a cause that `estimates` lacks.
  std::vector<GoalVerdict> verdicts;  // On each goal.
  // Every mean is within `[goals]`, or else within all of `[expect]`. It is no evidence.
  bool meansMeet = true;
  std::vector<Problem> unfiredFaults;  // In every run.
  SweepExample worst;
  bool isRandom = false;
  double runs = 0;
  double intents = 0;  // In one run.
  std::optional<double> intentsPerDay;
  bool dayLeavesOutScript = false;  // Scripted faults, or an incident with no `every`.
};

// `runs` has the runs of each of the scenario's variants.
SweepCell summariseCell(const Scenario& scenario, const Catalogue& catalogue,
                        const std::vector<std::vector<RunResult>>& runs);

}  // namespace idemsim
