#include "simulation/plan/compile.h"

#include <algorithm>

#include "simulation/kernel/problem.h"
#include "simulation/plan/handlers.h"
#include "simulation/plan/names.h"

namespace idemsim {
namespace {

class Compiler {
 public:
  Compiler(const Scenario& scenario, const Catalogue& catalogue)
      : scenario_(scenario), legend_(namesOfWorld(scenario, catalogue)), plan_(scenario) {}

  Plan compile(const Outline& outline) && {
    addStores();
    addCallers();
    addService();
    if (outline.layers.size() > EnumSet<LayerId>::kCapacity)
      throw BadInput(
          Text::tr("A system can have %1 layers at most.").arg(EnumSet<LayerId>::kCapacity));
    for (const Outline::Layer& layer : outline.layers) addLayer(layer);
    for (Node& node : plan_.nodes) addSteps(node, outline);
    for (const PointSpec& point : legend_.points) plan_.pointHashes.add(hashName(point.name));
    legend_.layersInOrder = layersInOrder(plan_);
    legend_.listing = listingOf(plan_);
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

  void addStores() {
    for (const auto* latency : {&settings::cache::kLatency, &settings::database::kLatency,
                                &settings::broker::kLatency, &settings::payment::kLatency})
      plan_.latencies.emplace_back(scenario_[*latency]);
    for (const Legend::Effect& effect : legend_.effects)
      plan_.effects.add(
          {legend_.pointNamed(effect.name).value_or(PointId::write), effect.store, effect.needed});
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
         .retries = {scenario_[client::kTimeout], scenario_[client::kTries],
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
    Node service{.role = Role::service, .lastAct = PointId::service_answer};
    if (!scenario_.isOn(kPart)) return plan_.nodes.push_back(service);
    service.retries = {scenario_[kPublishTimeout], scenario_[kPublishTries], {}};
    const Distribution& latency = plan_.latencies[StoreId::queue];
    addCaller(service, Leg::publish, latency, {PointId::publish},
              {PointId::publish_ack, scenario_[kPublishAckLoss]});
    addCaller({Role::message}, Leg::delivery, latency, {PointId::delivery},
              {PointId::ack, scenario_[kAckLoss]});
    plan_.nodes.add({.role = Role::consumer, .lastAct = PointId::consumer_ack});
  }

  void addLayer(const Outline::Layer& layer) {
    const DefenceSpec& kind = *layer.kind;
    const LayerId id =
        legend_.layers.add({layer.name, kind.label, kind.noun, kind.verb, kind.exclusive});
    const PointId firstStep = legend_.points.nextId();
    for (PointSpec step : kind.steps) {
      if (step.name.starts_with(kind.name))
        step.name = layer.name + step.name.substr(kind.name.size());
      legend_.points.add(std::move(step));
    }
    LayerPlan& added = plan_.layers.emplace_back();
    if (!layer.on) return;
    added.defence = kind.make({scenario_, kind, *layer.values, id, firstStep, legend_});
    added.isLock = kind.exclusive;
    const Placement& placement = added.defence->placement();
    if (placement.onPage) plan_.onPage.push_back(added.defence.get());
    if (placement.guards) {
      plan_.effects[*placement.guards].guards.push_back(added.defence.get());
      added.guarded.effect = *placement.guards;
    } else if (placement.wraps == Site::nowhere) {
      added.guarded.kind = Guarded::Kind::click;
    }
  }

  void addSteps(Node& node, const Outline& outline) {
    if (node.role != Role::service && node.role != Role::consumer) return;
    const std::vector<std::string>& listed =
        node.role == Role::service ? outline.service : outline.consumer;
    node.steps = stepsNamed(
        outline.service.empty() ? usualHandler(node.role, scenario_, plan_, legend_) : listed,
        plan_, legend_);
    if (std::ranges::count(node.steps, HandlerStep::Kind::publish, &HandlerStep::kind) == 0) return;
    if (node.role != Role::service) throw BadInput(Text::tr("Only the service can publish."));
    for (const HandlerStep& step : node.steps) {
      if (step.kind == HandlerStep::Kind::layer)
        plan_.layers[step.layer].guarded.kind = Guarded::Kind::publish;
    }
  }

  const Scenario& scenario_;
  Legend legend_;
  Plan plan_;
};

}  // namespace

Outline outlineOf(const Scenario& scenario, const Catalogue& catalogue) {
  Outline outline;
  const std::vector<LayerId> active = catalogue.activeLayers(scenario);
  for (const LayerId layer : catalogue.layers()) {
    const DefenceSpec& kind = catalogue.defence(layer);
    outline.layers.push_back(
        {std::string(kind.name), &kind, &scenario.values, std::ranges::count(active, layer) > 0});
  }
  return outline;
}

Plan compile(const Scenario& scenario, const Catalogue& catalogue, const Outline& outline) {
  return Compiler(scenario, catalogue).compile(outline);
}

Plan compile(const Scenario& scenario, const Catalogue& catalogue) {
  return compile(scenario, catalogue, outlineOf(scenario, catalogue));
}

}  // namespace idemsim
