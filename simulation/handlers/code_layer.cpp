#include "simulation/handlers/code_layer.h"

#include <memory>

#include "simulation/handlers/code_run.h"

namespace idemsim {
namespace {

class Code final : public Defence {
 public:
  explicit Code(const DefenceSetup& setup)
      : Defence(setup), program_(std::make_shared<const Program>(setup)) {}

  Task handle(const Context& context) const override {
    CodeRun run(context, program_);
    for (;;) {
      const Pause pause = run.resume();
      if (pause == Pause::returned || pause == Pause::threw) co_return run.finish(pause);
      std::optional<Task> step = run.serve(pause);
      if (!step) continue;
      // A stage of its own, since an exception ends the stage that it is thrown in.
      const Call call = context.call(std::move(*step));
      const Answer ending = co_await Call(call);
      run.stepEnded(ending == Answer::error);
    }
  }

  int usualSteps(const Request& request) const override {
    return program_->handlerOf(request.message.isNone() ? Role::service : Role::consumer)
        .stepsBesideActs;
  }

 private:
  std::shared_ptr<const Program> program_;
};

}  // namespace

const DefenceSpec& codeLayerSpec() {
  static const DefenceSpec kSpec{
      .name = kCodeLayer,
      .label = Text::tr("Code"),
      .help = Text::tr("A handler of your own. It passes an execution when its first effect or "
                       "publish lands, and stops one that returns with none."),
      .noun = Text::tr("the code"),
      .verb = Text::tr("changed"),
      .steps = apiPoints(),
      .causes = {&cause::kNoCheck, &cause::kIgnored, &cause::kEarlyRelease, &cause::kTurnedAway,
                 &cause::kSwallowed},
      .isCode = true,
      .make = makeDefence<Code>};
  return kSpec;
}

}  // namespace idemsim
