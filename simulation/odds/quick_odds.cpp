#include "simulation/odds/quick_odds.h"

#include "simulation/odds/odds_words.h"
#include "simulation/odds/randomness.h"
#include "simulation/scenario/changes.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/validation.h"

namespace idemsim {

std::optional<Odds> quickOdds(const Scenario& given, const Catalogue& catalogue, Jobs jobs,
                              const Control& control) {
  constexpr std::int64_t kMostIntents = 400'000;
  // Several whole runs are needed, and a shortened one might end before its incident.
  constexpr std::int64_t kLongestPlainRun = 100'000;
  if (!dependsOnSeed(given, catalogue) || !conflictsIn(given, catalogue).empty()) return {};
  Scenario scenario = given;
  // Every harm is wanted, and not only those with goals.
  for (const GoalTable& table : kGoalTables) (scenario.*table.lines).clear();
  const OddsOptions options{
      .time = std::nullopt, .mostIntents = kMostIntents, .jobs = jobs, .control = control};
  try {
    if (intentCount(scenario) <= kLongestPlainRun)
      return estimateOdds(scenario, catalogue, options);
    if (!whyWeightsFail(scenario, catalogue).empty()) return {};
    return weightedOdds(scenario, catalogue, options);
  } catch (const LimitPassed&) {
    return {};
  }
}

Text describeOddsOf(Outcome harm, const Odds& odds) {
  const std::string path = "shares." + std::string(describe(harm).name);
  const Odd& odd = odds.metrics.at(path);
  if (odd.share.isUnseen())
    return Text::tr("Not seen on your traffic, where it may still be as common as %1.")
        .arg(describeMetric(MetricUnit::share, odd.share.high));
  std::vector<Text> parts{describeOdd(odd)};
  if (const auto found = odds.splits.find(path); found != odds.splits.end()) {
    const SplitHarm& split = found->second;
    // A share that counts an incident once in a run would depend on the run's length.
    if (!split.knowsHowOften())
      parts = {Text::tr("%1 by chance alone").arg(describeOdd({split.calmShare}))};
    for (std::size_t i = 0; i < split.incidents.size(); ++i) {
      const double harmed = split.incidents[i].intents.mean;
      if (harmed > 0)
        parts.push_back(Text::tr("%1 each time (%2)")
                            .arg(roughCount(harmed))
                            .arg(incidentName(odds.scenario.incidents()[i])));
    }
  }
  return Text::tr("On your traffic, by any way: %1.").arg(Text::joined(parts, Text::tr("%1; %2")));
}

}  // namespace idemsim
