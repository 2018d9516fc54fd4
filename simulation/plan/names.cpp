#include "simulation/plan/names.h"

#include "simulation/scenario/changes.h"
#include "simulation/scenario/handler_code.h"
#include "simulation/scenario/settings.h"

namespace idemsim {
namespace {

std::pair<Text, Text> countsOfWrite(Operation operation) {
  switch (operation) {
    case Operation::create_order: break;
    case Operation::pay_order: return {Text::tr("1 payment"), Text::tr("%1 payments")};
    case Operation::take_stock: return {Text::tr("1 item taken"), Text::tr("%1 items taken")};
    case Operation::set_value: return {Text::tr("1 change"), Text::tr("%1 changes")};
  }
  return {Text::tr("1 order"), Text::tr("%1 orders")};
}

class Namer {
 public:
  Namer(const Scenario& scenario, const Catalogue& whole, const Outline& outline)
      : scenario_(scenario), whole_(whole), outline_(outline) {}

  Legend legend() && {
    const std::vector<PointSpec> points = pointsOf(scenario_, whole_);
    legend_.points.assign(points.begin(), points.end());
    legend_.pointStores.resize(points.size());
    for (const PointId point : {PointId::commit, PointId::outbox, PointId::outbox_mark})
      legend_.pointStores[point] = StoreId::database;
    nameStore("cache", Text::tr("Cache"));
    nameStore("database", Text::tr("Database"));
    nameStore("broker", Text::tr("Queue"));
    nameStore("provider", Text::tr("Provider"));
    nameStore("memory", Text::tr("Memory"));
    legend_.idKinds = {"", "user", "item", "request", "token", "message", "page", "order", "text"};
    nameLanes();
    for (const EffectSpec& effect : whole_.effects()) nameEffect(effect);
    nameLayers();
    nameCode();
    nameScript();
    return std::move(legend_);
  }

 private:
  Text wordFor(std::string_view part) const { return whole_.nameGiven(scenario_, part); }
  Text wordOr(std::string_view part, const Text& usual) const {
    const Text word = wordFor(part);
    return word.empty() ? usual : word;
  }

  // In the order of StoreId.
  void nameStore(std::string_view part, const Text& usual) {
    const StoreId store = legend_.stores.add(wordOr(part, usual));
    if (!wordFor(part).empty()) legend_.renamedStores.insert(store);
  }

  void nameLane(Role role, std::string_view part, const Text& each, const Text& sender = {},
                const Text& waiter = {}) {
    const bool isHop = role == Role::gateway || role == Role::rpc;
    legend_.lanes[role] = {each, {}, sender, waiter, isHop};
    const Text own = wordFor(part);
    if (own.empty()) return;
    //: A name, a space and a number. Chinese keeps this space, though none between sentences.
    const Text numbered = isHop ? own : Text::tr("%1%2%3").arg(own).arg(" ");
    legend_.lanes[role] = {numbered, {}, own, own, isHop};
  }

  void nameCaller() {
    if (scenario_.isOn(settings::scheduler::kPart)) {
      return nameLane(Role::click, "client", Text::tr("Instance %1"), Text::tr("The scheduler"),
                      Text::tr("the scheduler"));
    }
    // "Buyer 2" would be someone else.
    nameLane(Role::click, "client", Text::tr("Buyer (click %1)"), Text::tr("The buyer"),
             Text::tr("the buyer"));
    legend_.isCalledByProgram = !wordFor("client").empty();
    if (!legend_.isCalledByProgram) legend_.lanes[Role::click].first = Text::tr("Buyer");
  }

  void nameLanes() {
    nameLane(Role::nobody, "", Text::tr("an earlier request"));
    nameLane(Role::page, "", Text::tr("Page %1"));
    nameCaller();
    nameLane(Role::gateway, "gateway", Text::tr("Gateway"), Text::tr("The gateway"),
             Text::tr("the gateway"));
    nameLane(Role::rpc, "rpc", Text::tr("RPC"), Text::tr("The RPC hop"), Text::tr("the RPC hop"));
    nameLane(Role::service, "service", Text::tr("Server %1"), Text::tr("The publisher"),
             Text::tr("the publisher"));
    nameLane(Role::message, "", Text::tr("Message %1"));
    nameLane(Role::consumer, "consumer", Text::tr("Consumer %1"));
    nameLane(Role::relay, "relay", Text::tr("Relay %1"), Text::tr("The relay"),
             Text::tr("the relay"));
  }

  void nameEffect(const EffectSpec& spec) {
    const EffectId id = legend_.effects.nextId();
    const Text label = wordOr(spec.name, spec.label);
    const Text counted = Text::tr("%2 × %1").arg(label);
    Legend::Effect effect{std::string(spec.name),
                          StoreId::database,
                          label,
                          counted,
                          counted,
                          outline_.handlerWith(spec.name) != nullptr,
                          id <= EffectId::charge && wordFor(spec.name).empty()};
    if (spec.isOutside(scenario_))
      effect.store = id == EffectId::charge ? StoreId::provider : legend_.stores.add(label);
    if (effect.isUsual) {
      std::tie(effect.one, effect.many) =
          id == EffectId::write ? countsOfWrite(scenario_[settings::traffic::kOperation])
                                : std::pair(Text::tr("1 charge"), Text::tr("%1 charges"));
    }
    legend_.points[spec.point].label = label;
    legend_.pointStores[spec.point] = effect.store;
    legend_.effects.add(std::move(effect));
  }

  void nameLayers() {
    std::size_t point = worldPoints().size();
    for (const LayerId layer : whole_.layers()) {
      const DefenceSpec& spec = whole_.defence(layer);
      const Text word = wordFor(spec.name);
      StoreId keys = StoreId::database;
      if (const auto& place = outline_.placements[layer]; place && place->guardsOutside)
        keys = legend_.effects[whole_.effect(place->guards).value_or(EffectId::charge)].store;
      for (const PointSpec& step : spec.steps) {
        if (step.kind != PointKind::read)
          keys = outline_.placements[layer].value_or(Placement{}).store;
        if (spec.copyOf != nullptr && !word.empty()) {
          const PointSpec& model =
              spec.copyOf->steps[static_cast<std::size_t>(&step - spec.steps.data())];
          legend_.points[static_cast<PointId>(point)].label =
              Text::tr("%1 (%2)").arg(model.label).arg(word);
        }
        legend_.pointStores[static_cast<PointId>(point++)] =
            step.kind == PointKind::read ? StoreId::database : keys;
      }
      legend_.layers.add({std::string(spec.name), wordOr(spec.name, spec.label),
                          word.empty() ? spec.noun : Text::tr("the %1").arg(word), spec.verb,
                          spec.exclusive, keys});
    }
  }

  void nameCode() {
    legend_.codeLayer = whole_.codeLayer();
    if (!legend_.codeLayer) return;
    legend_.glossary = std::make_shared<Glossary>();
    for (const ApiEntry& entry : handlerApi()) {
      const std::optional<PointId> point =
          entry.step ? whole_.pointNamed(entry.name) : std::nullopt;
      if (point)
        legend_.pointStores[*point] =
            entry.verb == Verb::sleep ? std::nullopt : std::optional(entry.store);
    }
    for (const HandlerKeys* handler : kHandlers) {
      const CodeSurvey survey = surveyOf(scenario_[handler->code]);
      for (const StoreId store : {StoreId::memory, StoreId::database, StoreId::cache}) {
        if (survey.keepsKeysIn(store)) legend_.storesOfCode.insert(store);
      }
      if (survey.has(Verb::row_get) || survey.has(Verb::row_insert))
        legend_.storesOfCode.insert(StoreId::database);
    }
  }

  void nameScript() {
    namespace incident = settings::incident;
    for (const Fields& intent : scenario_.intents()) {
      legend_.requestIds.push_back(intent[settings::intent::kRequestId]);
      if (intent[settings::intent::kUser]) legend_.numberedIds.insert(IdKind::user);
      if (intent[settings::intent::kItem]) legend_.numberedIds.insert(IdKind::item);
    }
    for (const Fields& each : scenario_.incidents()) {
      const Instant at(each[incident::kAt]);
      legend_.incidents.push_back({at, at + each[incident::kFor], incidentName(each)});
    }
    legend_.timers = whole_.timers(scenario_);
    legend_.intents = intentCount(scenario_);
    legend_.pods = scenario_[settings::service::kNodes];
    legend_.partitioned =
        scenario_.isOn(settings::broker::kPart) && scenario_[settings::broker::kPartitions];
  }

  const Scenario& scenario_;
  const Catalogue& whole_;
  const Outline& outline_;
  Legend legend_;
};

}  // namespace

Legend legendOf(const Scenario& scenario, const Catalogue& whole, const Outline& outline) {
  return Namer(scenario, whole, outline).legend();
}

}  // namespace idemsim
