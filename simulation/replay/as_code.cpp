#include "simulation/replay/as_code.h"

#include <algorithm>
#include <map>
#include <set>

#include "simulation/plan/compile.h"
#include "simulation/scenario/handler_code.h"
#include "simulation/scenario/metric_table.h"
#include "simulation/scenario/own_parts.h"
#include "simulation/world/run.h"

namespace idemsim {
namespace {

constexpr std::size_t kMostFaultsMoved = 100;

// One time that an execution came to a step of a layer or of code. A design and its script agree
// on all of `place`.
struct StepVisit {
  struct Place {
    auto operator<=>(const Place&) const = default;

    IntentId intent;
    Actor actor;
    bool isRenewal;
    std::size_t earlier;
  };

  Place place;
  std::string point;
  std::int64_t nth;
  std::uint64_t order;
};

bool isStepOfLayer(const Catalogue& whole, std::string_view point) {
  const std::optional<PointId> id = whole.pointNamed(point);
  return id && indexOf(*id) >= worldPoints().size() && !whole.effect(point) &&
         whole.point(*id).kind != PointKind::sleep;
}

void addVisits(const Catalogue& whole, IntentId intent, const std::vector<Event>& events,
               std::vector<StepVisit>& visits) {
  std::set<std::pair<PointId, std::uint32_t>> seen;
  std::map<std::pair<Actor, bool>, std::size_t> counts;
  const auto add = [&](const Event& event, const auto* step) {
    if (step == nullptr || event.intent != intent) return;
    const PointSpec& point = whole.point(step->point);
    if (!isStepOfLayer(whole, point.name) || !seen.emplace(step->point, step->nth).second) return;
    const bool isRenewal = point.kind == PointKind::renewal;
    visits.push_back({{intent, event.actor, isRenewal, counts[{event.actor, isRenewal}]++},
                      point.name,
                      step->nth,
                      event.order});
  };
  for (const Event& event : events) {
    add(event, event.as<event::StepStarted>());
    add(event, event.as<event::Struck>());
  }
}

// In the order that they happened.
std::vector<StepVisit> visitsOf(std::set<IntentId> intents, const Scenario& scenario,
                                const Catalogue& catalogue, const Control& control) {
  std::vector<StepVisit> visits;
  const auto finish = [&](const IntentSummary& summary, std::vector<Event>& events) {
    if (intents.erase(summary.id) > 0)
      addVisits(catalogue.of(scenario), summary.id, events, visits);
    return intents.empty() ? Proceed::no : Proceed::yes;
  };
  runScenario(scenario, catalogue,
              {.control = control.withoutProgress(),
               .traces = [&](IntentId id) { return intents.contains(id); },
               .onIntent = finish});
  std::ranges::sort(visits, {}, &StepVisit::order);
  return visits;
}

// Each is placed in the run that the earlier ones make. One that never fires is left out.
void moveFaults(const std::vector<Fields>& faults, const Scenario& design, Scenario& coded,
                const Catalogue& catalogue, const Control& control) {
  using namespace settings::fault;
  std::set<IntentId> intents;
  for (const Fields& fault : faults) intents.insert(static_cast<IntentId>(fault[kIntent]));
  std::size_t moved = 0;
  for (const StepVisit& visit : visitsOf(intents, design, catalogue, control)) {
    for (Fields fault : faults) {
      if (static_cast<IntentId>(fault[kIntent]) != visit.place.intent ||
          fault[kPoint] != visit.point || fault[kNth].value_or(visit.nth) != visit.nth ||
          ++moved > kMostFaultsMoved)
        continue;
      const std::vector<StepVisit> now = visitsOf({visit.place.intent}, coded, catalogue, control);
      const auto same = std::ranges::find(now, visit.place, &StepVisit::place);
      if (same == now.end()) continue;
      fault.set(kPoint, same->point);
      fault.reset(kNth);
      if (same->nth > 1) fault.set(kNth, same->nth);
      coded.lists[ListKind::fault].push_back(fault);
    }
  }
}

// With code, an intent needs whatever is declared, so what was never done must go.
void keepOnlyNeededEffects(Scenario& coded, const Legend& legend, const Catalogue& catalogue) {
  for (const Legend::Effect& effect : legend.effects) {
    if (effect.needed) continue;
    if (effect.name == kWriteEffect) coded.values.set(settings::traffic::kNeedsWrite, false);
    if (effect.name == kChargeEffect) coded.switchPart(settings::payment::kPart, false);
    removeOwnPart(coded, catalogue, effect.name);
  }
}

void removeReplacedLayers(Scenario& coded, const Catalogue& catalogue) {
  const Catalogue& whole = catalogue.of(coded);
  const Outline outline = outlineOf(coded, whole);
  for (const LayerId layer : whole.layers()) {
    const DefenceSpec& spec = whole.defence(layer);
    if (outline.placements[layer]) continue;
    for (const SettingSpec* setting : spec.settings) coded.values.reset(*setting);
    coded.switchPart(spec.table(), false);
    removeOwnPart(coded, catalogue, spec.name);
    for (const auto* axis : {&settings::sweep::kVary, &settings::sweep::kAgainst}) {
      if (coded[*axis].starts_with(std::string(spec.table()) + ".")) coded.values.reset(*axis);
    }
  }
}

}  // namespace

std::string scriptOf(const Legend& legend, Role handler) {
  std::string script;
  for (const CodeLine& line : legend.listing) {
    if (line.handler != handler ||
        (line.depth == 0 && line.step && line.number == LineNumber::none))
      continue;
    script += std::string(2 * static_cast<std::size_t>(line.depth), ' ') + line.text + "\n";
  }
  return script;
}

Scenario asCode(const Scenario& scenario, const Catalogue& catalogue, const Control& control) {
  const std::shared_ptr<const Legend> legend = compile(scenario, catalogue).legend;
  Scenario coded = scenario;
  std::vector<Fields> atLayers;
  std::erase_if(coded.lists[ListKind::fault], [&](const Fields& fault) {
    const bool moves = isStepOfLayer(catalogue.of(scenario), fault[settings::fault::kPoint]);
    if (moves) atLayers.push_back(fault);
    return moves;
  });
  for (const HandlerKeys* handler : kHandlers) {
    const std::string script = scriptOf(*legend, handler->role);
    if (!script.empty() && !handler->isCodeIn(scenario)) coded.values.set(handler->code, script);
    coded.values.reset(handler->steps);
  }
  keepOnlyNeededEffects(coded, *legend, catalogue);
  removeReplacedLayers(coded, catalogue);
  for (const SettingSpec* idle : std::initializer_list<const SettingSpec*>{
           &settings::database::kCommit, &settings::cache::kWhenDown, &settings::traffic::kLuck})
    coded.values.reset(*idle);
  for (const GoalTable& table : kGoalTables) {
    std::erase_if(coded.*table.lines, [](const Goal& goal) {
      return goal.metric.starts_with("layers.") || isOfCause(goal.metric);
    });
  }
  if (!atLayers.empty()) moveFaults(atLayers, scenario, coded, catalogue, control);
  return coded;
}

}  // namespace idemsim
