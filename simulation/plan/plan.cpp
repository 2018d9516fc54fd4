#include "simulation/plan/plan.h"

namespace idemsim {

int Plan::usualSteps(const Node& handler, const Request& request) const {
  int count = 1;
  for (const HandlerStep& step : handler.steps) {
    const bool isLayer = step.kind == HandlerStep::Kind::layer;
    count += isLayer ? layers[step.layer].defence->usualSteps(request) : 1;
  }
  return count;
}

}  // namespace idemsim
