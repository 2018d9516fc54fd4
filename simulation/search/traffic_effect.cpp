#include "simulation/search/traffic_effect.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "simulation/kernel/quantities.h"
#include "simulation/scenario/settings.h"

namespace idemsim {

bool hasTraffic(const Scenario& scenario) {
  return intentCount(scenario) > 1 ||
         std::ranges::any_of(scenario.lists.items, [](const auto& list) { return !list.empty(); });
}

OutcomeCounts outcomesOfTraffic(Scenario scenario, const Catalogue& catalogue,
                                const Control& control) {
  constexpr std::int64_t kMostIntents = 200'000;
  if (scenario[settings::traffic::kIntents] > kMostIntents)
    scenario.values.set(settings::traffic::kIntents, kMostIntents);
  const Metrics metrics = runScenario(scenario, catalogue, {control}).metrics;
  OutcomeCounts counts;
  for (const Outcome outcome : kOutcomes) counts[outcome] = metrics.outcomes[outcome].count;
  return counts;
}

bool TrafficEffect::isWorse(Outcome repaired) const {
  std::int64_t had = 0;
  std::int64_t has = 0;
  for (auto harm = kOutcomes.rbegin(); isHarm(*harm); ++harm) {
    if (*harm >= repaired && after[*harm] > before[*harm]) return true;
    had += before[*harm];
    has += after[*harm];
    // Any change of timing moves a few intents into trouble, and a few out of it.
    if (static_cast<double>(has - had) > std::sqrt(static_cast<double>(had))) return true;
  }
  return false;
}

std::int64_t TrafficEffect::intents() const {
  return std::accumulate(before.items.begin(), before.items.end(), std::int64_t{0});
}

Text TrafficEffect::describe() const {
  std::vector<Text> changes;
  for (auto harm = kOutcomes.rbegin(); isHarm(*harm); ++harm) {
    if (before[*harm] + after[*harm] == 0) continue;
    changes.push_back(Text::tr("%1 %2 → %3")
                          .arg(idemsim::describe(*harm).label)
                          .arg(groupedDigits(before[*harm]))
                          .arg(groupedDigits(after[*harm])));
  }
  const Text what = changes.empty() ? Text::tr("no harm before or after") : commaList(changes);
  return intents() == 1 ? Text::tr("In your scenario: %1.").arg(what)
                        : Text::tr("On %2 intents of your traffic: %1.")
                              .arg(what)
                              .arg(groupedDigits(intents()));
}

}  // namespace idemsim
