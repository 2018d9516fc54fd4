#include "simulation/plan/handlers.h"

#include <algorithm>
#include <span>

namespace idemsim {
namespace {

// Outside a transaction, the message is stored by the write before it.
void addOutbox(std::vector<HandlerStep>& steps, const Plan& plan) {
  const auto write =
      std::ranges::find_if(steps.rbegin(), steps.rend(), [&](const HandlerStep& step) {
        return step.kind == StepKind::effect &&
               plan.effects[step.effect].store == StoreId::database;
      });
  if (isInTransaction(steps, static_cast<std::size_t>(write.base() - steps.begin()) - 1)) {
    steps.push_back({StepKind::outbox, PointId::outbox});
  } else {
    write->withOutbox = true;
  }
}

Guarded lastActOf(std::span<const HandlerStep> steps) {
  Guarded last{Guarded::Kind::message};
  for (const HandlerStep& step : steps) {
    if (step.kind == StepKind::effect) last = {Guarded::Kind::effect, step.effect};
    if (step.kind == StepKind::publish) last = {Guarded::Kind::message};
  }
  return last;
}

}  // namespace

std::vector<HandlerStep> handlerSteps(const ListedSteps& listed, const Plan& plan) {
  std::vector<HandlerStep> steps;
  for (const ListedStep& step : listed) {
    switch (step.kind) {
      case StepKind::outbox:
        isCode(listed) ? steps.push_back({step.kind, PointId::outbox}) : addOutbox(steps, plan);
        break;
      case StepKind::transaction:
      case StepKind::commit: steps.push_back({step.kind, PointId::commit}); break;
      case StepKind::publish: steps.push_back({step.kind, PointId::service_publish}); break;
      case StepKind::effect:
        steps.push_back({step.kind, plan.effects[step.effect].point, {}, step.effect});
        break;
      default: steps.push_back({step.kind, PointId::work, step.layer});
    }
  }
  return steps;
}

void findWhatLayersGuard(Plan& plan) {
  for (const Node& node : plan.nodes) {
    for (std::size_t place = 0; place < node.steps.size(); ++place) {
      if (node.steps[place].kind != StepKind::layer) continue;
      Guarded last = lastActOf(std::span(node.steps).first(endOfWrapped(node.steps, place)));
      if (node.role == Role::consumer && last.kind == Guarded::Kind::message)
        last.kind = Guarded::Kind::pass;
      plan.layers[node.steps[place].layer].guarded = last;
    }
  }
  for (std::size_t i = 0; i < plan.effects.size(); ++i) {
    const auto effect = static_cast<EffectId>(i);
    for (const Defence* guard : plan.effects[effect].guards)
      plan.layers[guard->layer()].guarded = {Guarded::Kind::effect, effect};
  }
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

}  // namespace idemsim
