#include "simulation/plan/compile.h"

#include <algorithm>

#include "simulation/kernel/problem.h"
#include "simulation/plan/handler_listing.h"
#include "simulation/plan/handlers.h"
#include "simulation/plan/names.h"
#include "simulation/scenario/handler_code.h"

namespace idemsim {
namespace {

class Compiler {
 public:
  Compiler(const Scenario& scenario, const Catalogue& catalogue)
      : scenario_(scenario),
        catalogue_(catalogue),
        outline_(outlineOf(scenario, catalogue)),
        legend_(legendOf(scenario, catalogue, outline_)),
        plan_(scenario) {}

  Plan compile() && {
    if (!outline_.problems.empty()) throw BadInput(outline_.problems);
    addCode();
    addStores();
    addCallers();
    addService();
    auto firstStep = static_cast<PointId>(worldPoints().size());
    for (const LayerId layer : catalogue_.layers()) {
      addLayer(layer, firstStep);
      firstStep = static_cast<PointId>(indexOf(firstStep) + catalogue_.defence(layer).steps.size());
    }
    findWhatLayersGuard(plan_);
    for (const PointSpec& point : legend_.points) plan_.pointHashes.add(hashName(point.name));
    legend_.layersInOrder = layersInOrder(plan_);
    for (const Node& node : plan_.nodes) {
      for (const HandlerStep& step : node.steps) {
        if (step.kind == StepKind::effect &&
            std::ranges::count(legend_.effectsInOrder, step.effect) == 0)
          legend_.effectsInOrder.push_back(step.effect);
      }
    }
    legend_.listing = listingOf(scenario_, catalogue_, plan_, legend_);
    plan_.script = scriptOf(scenario_, legend_);
    plan_.seed = static_cast<Seed>(scenario_[settings::kSeed]);
    plan_.legend = std::make_shared<const Legend>(std::move(legend_));
    return std::move(plan_);
  }

 private:
  struct Way {
    PointId point;
    Chance loss{};
    Chance duplication{};
  };

  void addCode() {
    if (!hasCode(scenario_)) return;
    if (auto conflicts = conflictsInCode(scenario_, catalogue_); !conflicts.empty())
      throw BadInput(std::move(conflicts));
    plan_.hasCode = true;
    for (const HandlerKeys* handler : kHandlers) {
      const CodeSurvey survey = surveyOf(scenario_[handler->code]);
      plan_.codeCutsText |= survey.cutsText;
      plan_.hasOtherKeyStores |= survey.words.contains("memory") || survey.words.contains("keys");
    }
  }

  void addStores() {
    for (const auto* latency : {&settings::cache::kLatency, &settings::database::kLatency,
                                &settings::broker::kLatency, &settings::payment::kLatency})
      plan_.latencies.emplace_back(scenario_[*latency]);
    plan_.latencies.resize(legend_.stores.size(), Distribution(Delay{}));
    for (const EffectSpec& spec : catalogue_.effects()) {
      using namespace settings::payment;
      const Legend::Effect& named = legend_.effects[plan_.effects.nextId()];
      Provider provider{Distribution(Delay{}), Duration::forever(), {}};
      if (named.store != StoreId::database) {
        const TableValues table{scenario_.values, spec.settings};
        plan_.latencies[named.store] = Distribution(table[kLatency]);
        provider = {Distribution(table[kTakes]), table[kTimeout].value_or(Duration::forever()),
                    table[kError]};
      }
      plan_.effects.add({spec.point, named.store, named.needed, provider});
    }
  }

  // Adds a node, with the links between it and the next one to be added.
  void addCaller(Node node, Leg leg, const Distribution& latency, const Way& out, const Way& back) {
    const NodeId self = plan_.nodes.nextId();
    const bool isClient = self == NodeId::client;
    node.out = plan_.links.add({out.point, leg, static_cast<NodeId>(indexOf(self) + 1), latency,
                                out.loss, out.duplication, isClient});
    node.back = plan_.links.add(
        {back.point, static_cast<Leg>(indexOf(leg) + 1), self, latency, back.loss, {}, isClient});
    plan_.nodes.add(std::move(node));
  }

  void addCallers() {
    using namespace settings;
    addCaller(
        {.role = Role::click,
         .retries = {scenario_[client::kTimeout], triesOfClient(scenario_),
                     scenario_[client::kRetryOn]}},
        Leg::request, Distribution(scenario_[network::kLatency]),
        {PointId::request, scenario_[network::kRequestLoss], scenario_[network::kDuplication]},
        {PointId::response, scenario_[network::kResponseLoss]});
    addHop(kGateway, Role::gateway, PointId::gateway_request, PointId::gateway_response);
    addHop(kRpc, Role::rpc, PointId::rpc_request, PointId::rpc_response);
  }

  void addHop(const settings::Hop& hop, Role role, PointId request, PointId response) {
    if (!scenario_.isOn(hop.part)) return;
    addCaller({.role = role,
               .retries = {scenario_[hop.timeout], scenario_[hop.tries], scenario_[hop.retryOn]},
               .onCallerGone = scenario_[hop.onCallerGone]},
              Leg::request, Distribution(scenario_[hop.latency]),
              {request, scenario_[hop.requestLoss]}, {response, scenario_[hop.responseLoss]});
  }

  void addService() {
    using namespace settings::broker;
    Node service{.role = Role::service,
                 .steps = handlerSteps(outline_.service, plan_),
                 .lastAct = PointId::service_answer,
                 .work = Distribution(scenario_[settings::service::kWork])};
    if (!scenario_.isOn(kPart)) return plan_.nodes.push_back(service);
    service.retries = {scenario_[kPublishTimeout], scenario_[kPublishTries], {}};
    const Distribution& latency = plan_.latencies[StoreId::queue];
    const NodeId publisher = plan_.nodes.nextId();
    addCaller(service, Leg::publish, latency, {PointId::publish},
              {PointId::publish_ack, scenario_[kPublishAckLoss]});
    addCaller({Role::message}, Leg::delivery, latency, {PointId::delivery},
              {PointId::ack, scenario_[kAckLoss]});
    addConsumer();
    if (outline_.handlerWith(kOutboxStep) != nullptr) addRelay(plan_.nodes[publisher]);
  }

  void addConsumer() {
    std::vector<HandlerStep> steps = handlerSteps(outline_.consumer, plan_);
    if (plan_.rules.broker.acksFirst)
      steps.insert(steps.begin(), {StepKind::ack, PointId::consumer_ack});
    plan_.nodes.add({.role = Role::consumer,
                     .steps = std::move(steps),
                     .lastAct = PointId::consumer_ack,
                     .work = Distribution(scenario_[settings::consumer::kWork])});
  }

  // It publishes on the service's links.
  void addRelay(Node relay) {
    relay.role = Role::relay;
    relay.steps = {{StepKind::publish, PointId::outbox_publish},
                   {StepKind::mark, PointId::outbox_mark}};
    relay.lastAct = PointId::outbox_mark;
    plan_.nodes.add(std::move(relay));
  }

  bool isTransacted(std::string_view effect) const {
    const ListedSteps* steps = outline_.handlerWith(effect);
    return steps != nullptr && isInTransaction(*steps, placeOf(*steps, effect));
  }

  void addLayer(LayerId id, PointId firstStep) {
    LayerPlan& added = plan_.layers.emplace_back();
    const std::optional<Placement>& place = outline_.placements[id];
    if (!place) return;
    const DefenceSpec& spec = catalogue_.defence(id);
    added.defence = spec.make({{scenario_, spec},
                               catalogue_,
                               spec,
                               isTransacted(place->guards),
                               outline_.replaced.contains(id),
                               id,
                               firstStep,
                               legend_});
    added.isLock = spec.exclusive;
    added.store = place->store;
    plan_.hasOtherKeyStores |= place->store != StoreId::cache;
    if (place->onPage) plan_.onPage.push_back(added.defence.get());
    if (const std::optional<EffectId> effect = catalogue_.effect(place->guards))
      plan_.effects[*effect].guards.push_back(added.defence.get());
  }

  const Scenario& scenario_;
  const Catalogue& catalogue_;
  Outline outline_;
  Legend legend_;
  Plan plan_;
};

}  // namespace

Plan compile(const Scenario& scenario, const Catalogue& catalogue) {
  return Compiler(scenario, catalogue.of(scenario)).compile();
}

}  // namespace idemsim
