#include "ui/designer/map_edits.h"

#include "simulation/scenario/handler_steps.h"
#include "simulation/scenario/own_parts.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

const settings::Names& listOf(Role handler) {
  return handler == Role::service ? settings::service::kSteps : settings::consumer::kSteps;
}

Scenario switched(Scenario scenario, std::string_view part, bool on) {
  scenario.switchPart(part, on);
  return scenario;
}

void setSteps(Scenario& scenario, Role handler, const std::vector<std::string>& names) {
  scenario.values.reset(listOf(handler));
  if (!names.empty()) scenario.values.set(listOf(handler), names);
}

void addStepsOf(Role handler, const Scenario& scenario, const Catalogue& whole,
                std::vector<Addition>& additions) {
  const HandlerSteps steps(scenario, whole, listOf(handler));
  for (const StepRow& row : steps.addable()) {
    // A layer takes its usual place, from where it can be moved.
    if (whole.layer(row.name)) continue;
    additions.push_back(
        {handler == Role::service ? Addition::Group::service_step : Addition::Group::consumer_step,
         row.name,
         shown(row.label),
         {},
         steps.with(row.name)});
  }
}

Scenario unlisted(Scenario scenario, const DefenceSpec& spec) {
  scenario.switchPart(spec.table(), false);
  for (const Role handler : {Role::service, Role::consumer}) {
    std::vector<std::string> names = scenario[listOf(handler)];
    if (std::erase(names, spec.name) > 0) setSteps(scenario, handler, names);
  }
  return scenario;
}

// The service does what the consumer did.
Scenario withoutBroker(const Scenario& scenario, const Catalogue& whole) {
  Scenario changed = switched(scenario, settings::broker::kPart, false);
  if (hasCode(scenario)) {
    removeCode(changed, whole, kConsumerKeys);
    setSteps(changed, Role::consumer, {});
    return changed;
  }
  const HandlerSteps service(scenario, whole, settings::service::kSteps);
  const HandlerSteps consumer(scenario, whole, settings::consumer::kSteps);
  std::vector<std::string> names = service.names();
  std::erase(names, kPublishStep);
  std::erase(names, kOutboxStep);
  const std::vector<StepRow> movable = service.addable();
  for (const std::string& name : consumer.names()) {
    if (std::ranges::count(movable, name, &StepRow::name) > 0) {
      names.push_back(name);
    } else if (const std::optional<LayerId> layer = whole.layer(name)) {
      changed.switchPart(whole.defence(*layer).table(), false);
    }
  }
  setSteps(changed, Role::consumer, {});
  if (service.isListed() || consumer.isListed()) setSteps(changed, Role::service, names);
  return changed;
}

}  // namespace

std::vector<Addition> additionsTo(const Scenario& scenario, const Catalogue& catalogue) {
  const Catalogue& whole = catalogue.of(scenario);
  std::vector<Addition> additions;
  for (const LayerId layer : whole.layers()) {
    const DefenceSpec& spec = whole.defence(layer);
    if (spec.isCode || scenario.isOn(spec.table())) continue;
    // With code, only what a layer does on the page is left to add.
    if (isBeyondCode(scenario, whole, layer) && !spec.place({scenario, spec}).onPage) continue;
    additions.push_back({Addition::Group::defence, std::string(spec.name), shown(spec.label),
                         spec.help, switched(scenario, spec.table(), true)});
  }
  addStepsOf(Role::service, scenario, whole, additions);
  if (scenario.isOn(settings::broker::kPart))
    addStepsOf(Role::consumer, scenario, whole, additions);
  const HandlerSteps service(scenario, whole, settings::service::kSteps);
  for (const std::string_view part :
       {settings::kGateway.part, settings::kRpc.part, settings::broker::kPart}) {
    if (scenario.isOn(part)) continue;
    const bool needsStep = part == settings::broker::kPart && service.isListed();
    additions.push_back({Addition::Group::node, std::string(part),
                         shown(whole.section(part)->label), whole.section(part)->help,
                         needsStep ? service.with(kPublishStep) : switched(scenario, part, true)});
  }
  return additions;
}

std::optional<Scenario> withoutPart(const Scenario& scenario, const Catalogue& catalogue,
                                    const Station& station) {
  const Catalogue& whole = catalogue.of(scenario);
  const std::string& name = station.id.name;
  if (station.id.kind == PartKind::hop) return switched(scenario, name, false);
  if (station.id.kind == PartKind::broker) return withoutBroker(scenario, whole);
  if (!station.refused && (std::ranges::count(scenario.ownEffects, name) > 0 ||
                           std::ranges::count(scenario.ownLayers, name, &OwnLayer::name) > 0)) {
    Scenario changed = scenario;
    removeOwnPart(changed, whole, name);
    return changed;
  }
  if (station.layer && station.layer == whole.codeLayer()) return std::nullopt;
  if (station.layer) return unlisted(scenario, whole.defence(*station.layer));
  if (!station.place) return std::nullopt;
  const HandlerSteps steps(scenario, whole, listOf(station.role));
  // An empty list would mean the usual steps.
  if (steps.names().size() == 1) return std::nullopt;
  return steps.without(*station.place);
}

std::vector<StepSlot> slotsOf(const SystemMap& map) {
  std::vector<StepSlot> found;
  for (std::size_t i = 0; i < map.stations.size(); ++i) {
    const Station& station = map.stations[i];
    if (station.place) {
      found.push_back({station.role, *station.place + 1, i});
    } else if (station.id.kind == PartKind::handler && station.role != Role::relay) {
      found.push_back({station.role, 0, i});
    }
  }
  return found;
}

std::optional<Scenario> withStepAt(const Scenario& scenario, const Catalogue& catalogue,
                                   const Station& step, const StepSlot& slot) {
  if (!step.place) return std::nullopt;
  const HandlerSteps from(scenario, catalogue, listOf(step.role));
  if (slot.handler == step.role) {
    const std::size_t to = slot.place > *step.place ? slot.place - 1 : slot.place;
    return to == *step.place ? std::nullopt : std::optional(from.moved(*step.place, to));
  }
  const HandlerSteps into(scenario, catalogue, listOf(slot.handler));
  if (std::ranges::count(into.addable(), step.id.name, &StepRow::name) == 0) return std::nullopt;
  std::vector<std::string> left = from.names();
  left.erase(left.begin() + static_cast<std::ptrdiff_t>(*step.place));
  std::vector<std::string> joined = into.names();
  joined.insert(joined.begin() + static_cast<std::ptrdiff_t>(slot.place), step.id.name);
  Scenario changed = scenario;
  setSteps(changed, step.role, left);
  setSteps(changed, slot.handler, joined);
  return changed;
}

}  // namespace idemsim
