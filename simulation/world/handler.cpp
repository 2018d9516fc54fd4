#include "simulation/world/handler.h"

#include "simulation/world/execution.h"

namespace idemsim {
namespace {

using Kind = HandlerStep::Kind;

Task doActs(const Context& run, std::size_t place) {
  Execution& execution = run.execution();
  const Plan& plan = execution.world().plan();
  const std::vector<HandlerStep>& steps = execution.node().steps;
  for (; place < steps.size(); ++place) {
    const HandlerStep& step = steps[place];
    if (step.wraps()) co_return co_await execution.enterAt(place);
    if (step.kind == Kind::work) {
      co_await WorkStep(execution, step.point);
    } else if (step.kind == Kind::publish) {
      co_await PublishStep(execution, step.point);
    } else if (plan.effects[step.effect].store != StoreId::database) {
      co_await ChargeStep(execution, step.point, step.effect);
    } else {
      const Defence* refusedBy = co_await WriteStep(execution, step.point, step.effect);
      if (refusedBy != nullptr) co_return co_await run.call(refusedBy->afterRefusal(run));
    }
  }
  co_return Answer::success;
}

// It commits only when the rest has returned.
Task transact(const Context& run, PointId commit) {
  Database::Session& session = run.execution().session();
  session.begin();
  const Answer answer = co_await run.next();
  if (session.transaction().isOpen()) co_await CommitStep(run.execution(), commit);
  session.end();
  co_return answer;
}

}  // namespace

Task handlerFrom(const Context& run, std::size_t place) {
  const std::vector<HandlerStep>& steps = run.execution().node().steps;
  if (place >= steps.size() || !steps[place].wraps()) return doActs(run, place);
  if (steps[place].kind == Kind::transaction) return transact(run, steps[place].point);
  return run.execution().world().plan().layers[steps[place].layer].defence->handle(run);
}

}  // namespace idemsim
