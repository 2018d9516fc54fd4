#include "simulation/odds/randomness.h"

#include <algorithm>
#include <set>

#include "simulation/scenario/outline.h"
#include "simulation/scenario/settings.h"

namespace idemsim {
namespace {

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

std::vector<const SettingSpec*> settingsInUse(const Scenario& scenario,
                                              const Catalogue& catalogue) {
  const Catalogue& whole = catalogue.of(scenario);
  std::set<const SettingSpec*> idle;
  for (const EffectSpec& effect : whole.effects()) {
    if (!effect.isOutside(scenario)) idle.insert(effect.settings.begin(), effect.settings.end());
  }
  if (!scenario.isOn(settings::broker::kPart)) idle.insert(&settings::consumer::kWork);
  if (scenario[settings::database::kReads] == ReadsFrom::primary)
    idle.insert(&settings::database::kReplicaLag);
  std::vector<const SettingSpec*> inUse;
  for (const Section& section : whole.sections()) {
    if (section.list || (section.optional && !scenario.isOn(section.name))) continue;
    std::ranges::copy_if(section.settings, std::back_inserter(inUse),
                         [&](const SettingSpec* setting) { return !idle.contains(setting); });
  }
  return inUse;
}

bool dependsOnSeed(const Scenario& scenario, const Catalogue& catalogue) {
  const BackoffKind backoff = scenario[settings::client::kBackoffKind];
  const bool jitter = backoff != BackoffKind::fixed && backoff != BackoffKind::exponential;
  // Even a certain crash falls at a random place.
  const bool crashes = scenario[settings::service::kCrash].share > 0;
  const bool anyNode = scenario[settings::service::kRouting] == Routing::random &&
                       scenario[settings::service::kNodes] > 1;
  return jitter || crashes || anyNode || hasRandomTraffic(scenario) ||
         std::ranges::any_of(settingsInUse(scenario, catalogue), [&](const SettingSpec* setting) {
           return isDrawn(scenario.values.valueOf(*setting));
         });
}

FixedByDesign::FixedByDesign(const Scenario& scenario, const Catalogue& whole)
    : starts_{"intents"} {
  const auto fixIf = [&](bool lacking, const std::vector<std::string>& some) {
    if (lacking) starts_.insert(starts_.end(), some.begin(), some.end());
  };
  const Outline outline = outlineOf(scenario, whole);
  bool locks = false;
  for (const LayerId layer : whole.layers()) {
    const std::string name = std::string(whole.defence(layer).name) + ".";
    fixIf(!outline.placements[layer], {"layers." + name, "causes." + name});
    locks = locks || (outline.placements[layer] && whole.defence(layer).exclusive);
  }
  int effects = 0;
  bool outside = false;
  for (const EffectSpec& effect : whole.effects()) {
    const std::string name = std::string(effect.name) + ".";
    const bool happens = outline.handlerWith(effect.name) != nullptr;
    fixIf(!happens, {"effects." + name, "effect_shares." + name});
    effects += happens ? 1 : 0;
    outside = outside || (happens && effect.isOutside(scenario));
  }
  fixIf(!outside, {"counts.charges"});
  fixIf(effects < 2, {"outcomes.partial", "shares.partial", "harms.partial."});
  fixIf(scenario[settings::traffic::kOperation] != Operation::set_value,
        {"outcomes.stale", "shares.stale"});
  fixIf(!scenario.isOn(settings::broker::kPart), {"counts.deliveries", "counts.dead_letters"});
  fixIf(!locks, {"counts.overlaps", "counts.expired_locks", "counts.foreign_unlocks"});
  const bool refuses = std::ranges::any_of(scenario.intents(), [](const Fields& intent) {
    return !intent.isDefault(settings::intent::kToken) ||
           !intent.isDefault(settings::intent::kOrder) || intent[settings::intent::kMistake];
  });
  fixIf(!refuses, {"outcomes.refused", "shares.refused"});
}

bool FixedByDesign::holds(std::string_view metric) const {
  return std::ranges::any_of(starts_,
                             [&](const std::string& start) { return metric.starts_with(start); });
}

std::vector<const SettingSpec*> delaysWithTails(const Scenario& scenario,
                                                const Catalogue& catalogue) {
  std::vector<const SettingSpec*> delays = settingsInUse(scenario, catalogue);
  std::erase_if(delays, [&](const SettingSpec* setting) {
    const auto* delay = std::get_if<Delay>(&scenario.values.valueOf(*setting));
    // One that follows another has that one's tail, and would be swapped back.
    const bool follows = setting->initialFrom != nullptr && !scenario.values.isGiven(*setting);
    return delay == nullptr || delay->shape != Delay::Shape::percentiles || follows;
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
