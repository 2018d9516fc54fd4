#include "simulation/world/business.h"

#include "simulation/world/execution.h"

namespace idemsim {
namespace {

class Business final : public Stage {
 public:
  Business(const Design& design, Operation operation) : design_(design), operation_(operation) {}

  Task handle(const Context& run) const override {
    co_await WorkStep(run.execution());
    if (design_.charges()) co_await ChargeStep(run.execution());
    const Defence* refusedBy = co_await WriteStep(run.execution());
    if (refusedBy != nullptr) co_return co_await run.call(refusedBy->afterRefusal(run));
    co_return Answer::success;
  }

  int usualSteps(const Request& /*request*/) const override { return design_.charges() ? 3 : 2; }

  void list(const Listing& code) const override {
    constexpr std::array kWrites{"orders.insert(user, item)", "order.status = PAID; credit(seller)",
                                 "stock.take(item); stock.version += 1", "item.value = value"};
    code.line("do_work()", PointId::work);
    if (design_.charges()) {
      code.line("provider.charge(user)", PointId::charge);
      for (const Defence* guard : design_.inCharge()) guard->listGuard(code.nested());
    }
    code.line("db.write:", PointId::write);
    for (const Defence* guard : design_.inWrite()) guard->listGuard(code.nested());
    code.nested().line(kWrites.at(indexOf(operation_)));
    code.line("return SUCCESS");
  }

 private:
  const Design& design_;
  Operation operation_;
};

class Publishing final : public Stage {
 public:
  Task handle(const Context& run) const override {
    co_await PublishStep(run.execution());
    co_return Answer::success;
  }

  int usualSteps(const Request& /*request*/) const override { return 1; }

  void list(const Listing& code) const override {
    code.line("broker.publish(request)", PointId::service_publish);
    code.line("return SUCCESS");
  }
};

class LateCommit final : public Stage {
 public:
  Task handle(const Context& run) const override {
    run.execution().session().begin();
    const Answer answer = co_await run.next();
    if (run.execution().session().transaction().isOpen()) co_await CommitStep(run.execution());
    co_return answer;
  }

  int usualSteps(const Request& /*request*/) const override { return 1; }

  void list(const Listing& code) const override {
    code.line("db.begin()");
    code.restThenFinally();
    code.line("  if written: db.commit()", PointId::commit);
  }
};

}  // namespace

std::unique_ptr<Stage> makeBusiness(const Design& design, const Scenario& scenario) {
  return std::make_unique<Business>(design, scenario[settings::traffic::kOperation]);
}

std::unique_ptr<Stage> makePublishing() { return std::make_unique<Publishing>(); }
std::unique_ptr<Stage> makeLateCommit() { return std::make_unique<LateCommit>(); }

}  // namespace idemsim
