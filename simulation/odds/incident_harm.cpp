#include "simulation/odds/incident_harm.h"

#include <algorithm>

#include "simulation/scenario/settings.h"

namespace idemsim {

bool samplesTraffic(const Scenario& scenario) {
  return hasSteadyTraffic(scenario) && intentCount(scenario) > 1;
}

std::vector<Scenario> variantsOf(const Scenario& scenario) {
  Scenario calm = scenario;
  calm.lists = {};
  calm.values.reset(settings::traffic::kLuck);
  if (!samplesTraffic(scenario) || calm == scenario) return {scenario};
  std::vector<Scenario> variants{scenario, calm};
  for (const Fields& incident : scenario.incidents()) {
    calm.lists[ListKind::incident] = {incident};
    if (calm != scenario) variants.push_back(calm);
  }
  return variants;
}

Interval SplitHarm::longRunShare(double rate) const {
  Interval share = calmShare;
  for (const auto& [intents, every] : incidents) {
    if (!every) continue;
    const Interval added = intents.dividedBy(every->seconds() * rate);
    share = {share.mean + added.mean, share.low + added.low, share.high + added.high};
  }
  return share;
}

bool SplitHarm::knowsHowOften() const {
  return !incidents.empty() && std::ranges::all_of(incidents, [](const IncidentHarm& each) {
    return each.every.has_value();
  });
}

SplitHarm splitHarm(const Scenario& scenario, std::span<const std::vector<double>> counts,
                    double runs, bool atMostOnce) {
  const double intents = runs * static_cast<double>(intentCount(scenario));
  const std::optional<double> trials = atMostOnce ? std::optional(intents) : std::nullopt;
  const std::vector<double>& calm = counts[1];
  SplitHarm split{intervalOfCounts(calm, trials).dividedBy(intents), {}};
  for (const Fields& incident : scenario.incidents()) {
    std::vector<double> added = counts[counts.size() == 2 ? 0 : 2 + split.incidents.size()];
    // An incident that happens to spare an intent gets no credit for it.
    for (std::size_t i = 0; i < added.size(); ++i) added[i] = std::max(0.0, added[i] - calm[i]);
    split.incidents.push_back(
        {intervalOfCounts(added, trials).dividedBy(runs), incident[settings::incident::kEvery]});
  }
  return split;
}

}  // namespace idemsim
