#include "simulation/odds/weak_evidence.h"

#include <algorithm>
#include <cmath>

#include "simulation/kernel/quantities.h"
#include "simulation/odds/randomness.h"
#include "simulation/odds/verdict.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/validation.h"
#include "simulation/scoring/goals.h"

namespace idemsim {
namespace {

void addSharesNotShown(const Scenario& scenario, const Metrics& metrics, const Catalogue& whole,
                       std::vector<Problem>& found) {
  if (!dependsOnSeed(scenario, whole)) return;
  const FixedByDesign fixed(scenario, whole);
  const auto intents = static_cast<double>(metrics.intents);
  for (const auto& [goal, reading, met] : judgeGoals(scenario.goals, metrics, whole)) {
    // Exactly none or all is a claim about this run, and a range one about its usual figure.
    const bool isLimit =
        moreIsBetter(goal.metric) ? !goal.max && goal.min < 1.0 : !goal.min && goal.max > 0.0;
    if (!met || !isLimit || !isShareOfIntents(goal.metric) || fixed.holds(goal.metric)) continue;
    const double count = std::round(reading.value.value_or(0) * intents);
    const Interval share = intervalOfCounts({&count, 1}, intents).dividedBy(intents);
    if (verdictOn(goal, share) == GoalVerdict::met) continue;
    found.push_back(
        {Text::tr(R"(%1 intents are too few to show "%2": they give %3. Try "idemsim odds".)")
             .arg(groupedDigits(metrics.intents))
             .arg(describeGoal(goal, whole))
             .arg(describeInterval(MetricUnit::share, share)),
         std::string(kExpectTable.name) + "." + goal.metric});
  }
}

bool measureTheSame(const Metrics& one, const Metrics& other, const Catalogue& whole) {
  return std::ranges::all_of(metricsOf(whole, {&one, &other}), [&](const MetricSpec& metric) {
    return metric.read(one).value == metric.read(other).value;
  });
}

bool strikesNothing(const Scenario& scenario, std::size_t incident, const Metrics& metrics,
                    const Catalogue& whole, const Control& control) {
  Scenario without = scenario;
  std::vector<Fields>& incidents = without.lists[ListKind::incident];
  incidents.erase(incidents.begin() + static_cast<std::ptrdiff_t>(incident));
  try {
    return measureTheSame(metrics, runScenario(without, whole, {.control = control}).metrics,
                          whole);
  } catch (const LimitPassed&) {
    return false;
  }
}

}  // namespace

std::vector<Problem> weakEvidenceIn(const Scenario& scenario, const Metrics& metrics,
                                    const Catalogue& catalogue, const Control& control) {
  // Each costs a run.
  constexpr std::size_t kMostIncidents = 20;
  const Catalogue& whole = catalogue.of(scenario);
  std::vector<Problem> found;
  addSharesNotShown(scenario, metrics, whole, found);
  for (std::size_t i = 0; i < std::min(scenario.incidents().size(), kMostIncidents); ++i) {
    if (strikesNothing(scenario, i, metrics, whole, control))
      found.push_back({Text::tr("This incident struck nothing: the run is the same without it."),
                       entryKey(settings::incident::kKind, i)});
  }
  return found;
}

}  // namespace idemsim
