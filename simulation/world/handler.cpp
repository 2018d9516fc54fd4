#include "simulation/world/handler.h"

#include "simulation/world/act_steps.h"
#include "simulation/world/execution.h"

namespace idemsim {
namespace {

Task doActs(const Context& run, std::size_t place) {
  Execution& execution = run.execution();
  const Plan& plan = execution.world().plan();
  const std::vector<HandlerStep>& steps = execution.node().steps;
  for (; place < steps.size(); ++place) {
    const HandlerStep& step = steps[place];
    if (step.wraps()) co_return co_await execution.enterAt(place);
    if (step.kind == StepKind::commit) {
      execution.goOnAfterCommit(place + 1);
      break;
    }
    if (step.kind == StepKind::work) {
      co_await WorkStep(execution, step.point);
    } else if (step.kind == StepKind::publish) {
      co_await PublishStep(execution, step.point);
    } else if (step.kind == StepKind::ack) {
      co_await AckStep(execution, step.point);
    } else if (step.kind != StepKind::effect) {
      co_await OutboxStep(execution, step.point);
    } else if (plan.effects[step.effect].store != StoreId::database) {
      co_await ProviderStep(execution, step.point, step.effect);
    } else {
      const Defence* refusedBy = co_await WriteStep(execution, step);
      if (refusedBy != nullptr) co_return co_await run.call(refusedBy->afterRefusal(run));
    }
  }
  co_return Answer::success;
}

// It commits only when what it wraps has returned.
Task transact(const Context& run, PointId commit) {
  Session& session = run.execution().session();
  session.begin();
  const Answer answer = co_await run.next();
  if (answer == Answer::error) run.rollBack();
  if (session.transaction().isOpen()) co_await CommitStep(run.execution(), commit);
  session.end();
  const std::optional<std::size_t> rest = run.execution().takePlaceAfterCommit();
  if (!rest || answer != Answer::success) co_return answer;
  co_return co_await run.execution().enterAt(*rest);
}

}  // namespace

Task handlerFrom(const Context& run, std::size_t place) {
  const std::vector<HandlerStep>& steps = run.execution().node().steps;
  if (place >= steps.size() || !steps[place].wraps()) return doActs(run, place);
  if (steps[place].kind == StepKind::transaction) return transact(run, steps[place].point);
  return run.execution().world().plan().layers[steps[place].layer].defence->handle(run);
}

}  // namespace idemsim
