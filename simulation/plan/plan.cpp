#include "simulation/plan/plan.h"

namespace idemsim {

int Plan::usualSteps(const Node& handler, const Request& request) const {
  // The relay's last act is one of its steps, and so is an acknowledgement before the work.
  const bool acksFirst = handler.role == Role::consumer && rules.broker.acksFirst;
  int count = handler.role == Role::relay || acksFirst ? 0 : 1;
  for (const HandlerStep& step : handler.steps) {
    if (step.kind == StepKind::commit) continue;  // Its transaction counts it.
    const bool isLayer = step.kind == StepKind::layer;
    count += isLayer ? layers[step.layer].defence->usualSteps(request) : 1;
  }
  return count;
}

}  // namespace idemsim
