#include "simulation/scenario/system_checks.h"

#include <algorithm>
#include <set>
#include <span>

#include "simulation/scenario/handler_code.h"
#include "simulation/scenario/idle_settings.h"
#include "simulation/scenario/outline.h"
#include "simulation/scenario/settings.h"

namespace idemsim {
namespace {

Text whyNoLock(const Scenario& scenario, const Catalogue& whole, const ListedSteps& handler,
               std::string_view effect) {
  const auto isLock = [&](LayerId layer) { return whole.defence(layer).exclusive; };
  const std::size_t fenced = placeOf(handler, effect);
  for (std::size_t place = 0; place < fenced; ++place) {
    const ListedStep& step = handler[place];
    if (step.kind == StepKind::layer && isLock(step.layer) && fenced < endOfWrapped(handler, place))
      return {};
  }
  if (std::ranges::none_of(whole.activeLayers(scenario), isLock))
    return Text::tr("Fencing needs a lock. Switch [lock] on.");
  if (scenario[settings::service::kSteps].empty() && scenario[settings::consumer::kSteps].empty())
    return Text::tr(
        "Fencing needs the lock around the business. With a broker, set lock.place to "
        "\"consumer\".");
  return Text::tr(
             R"(Fencing needs a lock around "%1". List the lock before it, in the same handler.)")
      .arg(effect);
}

Text whyCannotGuard(const Scenario& scenario, const Catalogue& whole, const Outline& outline,
                    std::string_view layer, const Placement& place) {
  if (place.guards.empty()) return {};
  const std::optional<EffectId> effect = whole.effect(place.guards);
  if (!effect) {
    std::vector<std::string> names;
    for (const EffectSpec& each : whole.effects()) names.emplace_back(each.name);
    return unknownName(place.guards, names);
  }
  if (whole.effects()[*effect].isOutside(scenario) != place.guardsOutside) {
    return (place.guardsOutside
                ? Text::tr(
                      R"("%1" is a row in the database, and this layer guards an outside effect. Use a unique_index.)")
                : Text::tr(
                      R"("%1" happens outside, and this layer guards a row in the database. Use a provider_key.)"))
        .arg(place.guards);
  }
  const ListedSteps* handler = outline.handlerWith(place.guards);
  if (handler == nullptr)
    return Text::
        tr(R"(It guards "%1", which is in no list of steps. Add that step, or set "on" to another effect.)")
            .arg(place.guards);
  const auto wrapper = std::ranges::find(*handler, layer, &ListedStep::name);
  const bool looksLate = wrapper != handler->end() &&
                         std::ranges::find(*handler, place.guards, &ListedStep::name) < wrapper;
  if (looksLate || (handler == &outline.service && outline.handlerWith(layer) == &outline.consumer))
    return Text::tr(R"(It would always find the "%1" just made. List "%2" before that step.)")
        .arg(place.guards)
        .arg(layer);
  return place.needsLock ? whyNoLock(scenario, whole, *handler, place.guards) : Text();
}

void addLayerConflicts(const Scenario& scenario, const Catalogue& whole, const Outline& outline,
                       std::vector<Problem>& found) {
  std::set<const DefenceSpec*> kinds;
  for (const LayerId layer : whole.layers()) {
    const DefenceSpec& spec = whole.defence(layer);
    if (!scenario.isOn(spec.table()) || outline.replaced.contains(layer)) continue;
    std::string key(spec.table());
    Text why = spec.unmetNeed == nullptr ? Text() : spec.unmetNeed({scenario, spec});
    if (!kinds.insert(&spec.kind()).second && spec.oneOfAKind)
      why = Text::tr(R"(A request has room for one "%1" layer only. Switch one of them off.)")
                .arg(spec.kind().name);
    // A step that was refused would be reported again here, as missing.
    if (const auto& place = outline.placements[layer];
        why.empty() && place && outline.problems.empty()) {
      why = whyCannotGuard(scenario, whole, outline, spec.name, *place);
      if (!whole.effect(place->guards)) key += ".on";
    }
    if (!why.empty()) found.push_back({why, key});
  }
}

void addIdleWrappers(const ListedSteps& steps, const SettingSpec& list,
                     std::vector<Problem>& found) {
  for (std::size_t place = 0; place < steps.size(); ++place) {
    if (!steps[place].wraps() || steps[place].isCode) continue;
    const auto wrapped = std::span(steps).first(endOfWrapped(steps, place)).subspan(place + 1);
    if (!std::ranges::all_of(wrapped, &ListedStep::wraps)) continue;
    found.push_back(
        {Text::tr(R"("%1" wraps the steps after it, and there are none.)").arg(steps[place].name),
         std::string(list.key)});
  }
}

}  // namespace

std::vector<Problem> conflictsInSystem(const Scenario& scenario, const Catalogue& whole) {
  const Outline outline = outlineOf(scenario, whole);
  std::vector<Problem> found = outline.problems;
  const std::string serviceKey(settings::service::kSteps.key);
  const bool hasBroker = scenario.isOn(settings::broker::kPart);
  if (found.empty() && hasBroker && !hasStep(outline.service, StepKind::publish) &&
      !hasStep(outline.service, StepKind::outbox)) {
    found.push_back(
        {Text::tr(
             R"(Nothing reaches the broker. Add "publish" or "outbox", or switch [broker] off.)"),
         serviceKey});
  }
  if (found.empty() && !hasStep(outline.service, StepKind::effect) &&
      !hasStep(outline.consumer, StepKind::effect)) {
    found.push_back(
        {Text::tr(R"(No step has an effect. Add "write", "charge" or an effect of your own.)"),
         hasBroker ? std::string(settings::consumer::kSteps.key) : serviceKey});
  }
  addLayerConflicts(scenario, whole, outline, found);
  return found;
}

std::vector<Problem> oversightsInSystem(const Scenario& scenario, const Catalogue& whole) {
  const Outline outline = outlineOf(scenario, whole);
  std::vector<Problem> found;
  for (const Section& table : whole.sections()) {
    const bool isPayment = table.name == settings::payment::kPart && scenario.isOn(table.name);
    const std::string_view effect = isPayment ? kChargeEffect : table.ownName;
    if (whole.effect(effect) && outline.handlerWith(effect) == nullptr)
      found.push_back({Text::tr(R"("%1" is in no list of steps, so it never happens.)").arg(effect),
                       std::string(table.name)});
  }
  std::ranges::copy(oversightsInCode(scenario, whole), std::back_inserter(found));
  addIdleWrappers(outline.service, settings::service::kSteps, found);
  if (!scenario[settings::consumer::kSteps].empty())
    addIdleWrappers(outline.consumer, settings::consumer::kSteps, found);
  for (const auto& [setting, why] : idleSettings(scenario, whole, outline)) {
    if (!why.empty() && !scenario.values.isDefault(*setting))
      found.push_back({why, std::string(setting->key)});
  }
  return found;
}

}  // namespace idemsim
