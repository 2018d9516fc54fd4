#include "simulation/plan/handlers.h"

#include <algorithm>
#include <array>
#include <span>

#include "simulation/kernel/problem.h"

namespace idemsim {
namespace {

using StepKind = HandlerStep::Kind;

constexpr std::string_view kTransactionStep = "transaction";
constexpr std::string_view kWorkStep = "work";
constexpr std::string_view kPublishStep = "publish";

void addLayersAt(Site site, const Plan& plan, const Legend& legend,
                 std::vector<std::string>& names) {
  const std::ptrdiff_t first = std::ssize(names);
  for (const LayerPlan& layer : plan.layers) {
    if (layer.defence == nullptr || layer.defence->placement().wraps != site) continue;
    names.insert(layer.defence->placement().outermost ? names.begin() + first : names.end(),
                 legend.layers[layer.defence->layer()].name);
  }
}

// None for a layer that is switched off.
std::optional<HandlerStep> stepNamed(const std::string& name, const Plan& plan,
                                     const Legend& legend) {
  if (name == kTransactionStep) return HandlerStep{StepKind::transaction, PointId::commit};
  if (name == kWorkStep) return HandlerStep{StepKind::work, PointId::work};
  if (name == kPublishStep && plan.nodes.back().role == Role::consumer)
    return HandlerStep{StepKind::publish, PointId::service_publish};
  const auto effect = std::ranges::find(legend.effects, name, &Legend::Effect::name);
  if (effect != legend.effects.end() && effect->needed) {
    const auto id = static_cast<EffectId>(effect - legend.effects.begin());
    return HandlerStep{.kind = StepKind::effect, .point = plan.effects[id].point, .effect = id};
  }
  const auto layer = std::ranges::find(legend.layers, name, &Legend::Layer::name);
  if (layer != legend.layers.end()) {
    const auto id = static_cast<LayerId>(layer - legend.layers.begin());
    const Defence* defence = plan.layers[id].defence.get();
    if (defence == nullptr) return std::nullopt;
    if (defence->placement().wraps != Site::nowhere)
      return HandlerStep{.kind = StepKind::layer, .layer = id};
  }
  throw BadInput(Text::tr(R"("%1" is no step of this system.)").arg(name));
}

void listAct(const Plan& plan, const HandlerStep& step, const Listing& code) {
  constexpr std::array kWrites{"orders.insert(user, item)", "order.status = PAID; credit(seller)",
                               "stock.take(item); stock.version += 1", "item.value = value"};
  if (step.kind == StepKind::work) return code.line("do_work()", step.point);
  if (step.kind == StepKind::publish) return code.line("broker.publish(request)", step.point);
  const EffectPlan& effect = plan.effects[step.effect];
  const bool isWrite = effect.store == StoreId::database;
  code.line(isWrite ? "db.write:" : "provider.charge(user)", step.point);
  for (const Defence* guard : effect.guards) guard->listGuard(code.nested());
  if (isWrite) code.nested().line(kWrites.at(indexOf(plan.rules.traffic.operation)));
}

void listSteps(const Plan& plan, std::span<const HandlerStep> steps, int depth,
               std::vector<CodeLine>& lines) {
  const Listing code(lines, depth,
                     [&](int inner) { listSteps(plan, steps.subspan(1), inner, lines); });
  if (steps.empty()) return code.line("return SUCCESS");
  const HandlerStep& step = steps.front();
  if (step.kind == StepKind::layer) return plan.layers[step.layer].defence->list(code);
  if (step.kind == StepKind::transaction) {
    code.line("db.begin()");
    code.restThenFinally();
    return code.line("  if written: db.commit()", step.point);
  }
  listAct(plan, step, code);
  code.rest();
}

}  // namespace

std::vector<std::string> usualHandler(Role role, const Scenario& scenario, const Plan& plan,
                                      const Legend& legend) {
  std::vector<std::string> names;
  addLayersAt(role == Role::service ? Site::service : Site::consumer, plan, legend, names);
  if (role == Role::service && scenario.isOn(settings::broker::kPart)) {
    names.emplace_back(kPublishStep);
    return names;
  }
  if (scenario[settings::database::kCommit] == CommitTime::after_unlock) {
    const auto isLock = [&](const std::string& name) {
      return std::ranges::find(legend.layers, name, &Legend::Layer::name)->isLock;
    };
    names.emplace(std::ranges::find_if(names, isLock), kTransactionStep);
  }
  addLayersAt(Site::business, plan, legend, names);
  names.emplace_back(kWorkStep);
  for (const EffectId effect : {EffectId::charge, EffectId::write}) {
    if (plan.effects[effect].needed) names.push_back(legend.effects[effect].name);
  }
  return names;
}

std::vector<HandlerStep> stepsNamed(const std::vector<std::string>& names, const Plan& plan,
                                    const Legend& legend) {
  std::vector<HandlerStep> steps;
  for (const std::string& name : names) {
    if (const std::optional<HandlerStep> step = stepNamed(name, plan, legend))
      steps.push_back(*step);
  }
  return steps;
}

std::vector<LayerId> layersInOrder(const Plan& plan) {
  std::vector<LayerId> order;
  const auto add = [&](LayerId layer) {
    if (std::ranges::count(order, layer) == 0) order.push_back(layer);
  };
  for (const Defence* defence : plan.onPage) {
    if (plan.layers[defence->layer()].guarded.kind == Guarded::Kind::click) add(defence->layer());
  }
  for (const Node& node : plan.nodes) {
    for (const HandlerStep& step : node.steps) {
      if (step.kind == StepKind::layer) add(step.layer);
      if (step.kind != StepKind::effect) continue;
      for (const Defence* guard : plan.effects[step.effect].guards) add(guard->layer());
    }
  }
  return order;
}

std::vector<CodeLine> listingOf(const Plan& plan) {
  std::vector<CodeLine> lines;
  for (const Defence* defence : plan.onPage) defence->listOnPage(Listing(lines, 0));
  for (const Node& node : plan.nodes) {
    const bool isService = node.role == Role::service;
    if (!isService && node.role != Role::consumer) continue;
    lines.push_back({0, isService ? "on request:" : "on message:", {}});
    listSteps(plan, node.steps, 1, lines);
    lines.push_back(
        {0, isService ? "send(answer)" : "if answer in (SUCCESS, REJECTED): ack()", node.lastAct});
  }
  return lines;
}

}  // namespace idemsim
