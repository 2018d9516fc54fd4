#include "simulation/sweep/randomness.h"

#include <algorithm>

#include "simulation/scenario/settings.h"

namespace idemsim {
namespace {

std::vector<const SettingSpec*> settingsInUse(const Scenario& scenario,
                                              const Catalogue& catalogue) {
  std::vector<const SettingSpec*> inUse;
  for (const Section& section : catalogue.sections()) {
    if (section.list || (section.optional && !scenario.isOn(section.name))) continue;
    inUse.insert(inUse.end(), section.settings.begin(), section.settings.end());
  }
  return inUse;
}

bool isDrawn(const Value& value) {
  if (const auto* chance = std::get_if<Chance>(&value)) {
    return chance->share > 0 && chance->share < 1;
  }
  const auto* delay = std::get_if<Delay>(&value);
  return delay != nullptr && delay->shape != Delay::Shape::fixed;
}

bool hasRandomTraffic(const Scenario& scenario) {
  namespace traffic = settings::traffic;
  return scenario.intents().empty() && intentCount(scenario) > 1 &&
         (scenario[traffic::kArrivals] == Arrivals::poisson ||
          scenario[traffic::kUsers].value_or(1) > 1 || scenario[traffic::kItems].value_or(1) > 1);
}

}  // namespace

bool dependsOnSeed(const Scenario& scenario, const Catalogue& catalogue) {
  const BackoffKind backoff = scenario[settings::client::kBackoffKind];
  const bool jitter = backoff != BackoffKind::fixed && backoff != BackoffKind::exponential;
  // Even a certain crash falls at a random place.
  const bool crashes = scenario[settings::service::kCrash].share > 0;
  return jitter || crashes || hasRandomTraffic(scenario) ||
         std::ranges::any_of(settingsInUse(scenario, catalogue), [&](const SettingSpec* setting) {
           return isDrawn(scenario.values.valueOf(*setting));
         });
}

std::vector<const SettingSpec*> delaysWithTails(const Scenario& scenario,
                                                const Catalogue& catalogue) {
  std::vector<const SettingSpec*> delays = settingsInUse(scenario, catalogue);
  std::erase_if(delays, [&](const SettingSpec* setting) {
    const auto* delay = std::get_if<Delay>(&scenario.values.valueOf(*setting));
    return delay == nullptr || delay->shape != Delay::Shape::percentiles;
  });
  return delays;
}

void swapTails(Scenario& scenario, const Catalogue& catalogue) {
  for (const SettingSpec* setting : delaysWithTails(scenario, catalogue)) {
    Delay delay = std::get<Delay>(scenario.values.valueOf(*setting));
    delay.tail = delay.tail == Delay::Tail::power ? Delay::Tail::exponential : Delay::Tail::power;
    scenario.values.setValue(*setting, delay);
  }
}

}  // namespace idemsim
