#include "simulation/plan/pseudocode.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "simulation/kernel/quantities.h"

namespace idemsim {
namespace {

class HandlerLister {
 public:
  HandlerLister(const Plan& plan, const Legend& legend, std::vector<CodeLine>& lines)
      : plan_(plan), legend_(legend), lines_(lines) {}

  void list(const Node& node) {
    const Listing top(lines_, 0);
    if (node.role == Role::relay) {
      top.line(fmt::format("every {}, for each unsent row:",
                           formatDuration(plan_.rules.database.outboxPoll)));
      top.line("  broker.publish(row)", PointId::outbox_publish);
      return top.line("  row.sent = true", PointId::outbox_mark);
    }
    const bool isService = node.role == Role::service;
    top.line(isService ? "on request:" : "on message:");
    listSteps(node.steps, 1);
    if (node.steps.empty() || node.steps.front().kind != StepKind::ack)
      top.line(isService ? "send(answer)" : "if answer in (SUCCESS, REJECTED): ack()",
               node.lastAct);
  }

 private:
  void listSteps(std::span<const HandlerStep> steps, int depth) {
    const Listing code(lines_, depth, [&](int inner) { listSteps(steps.subspan(1), inner); });
    if (steps.empty()) return code.line("return SUCCESS");
    const HandlerStep& step = steps.front();
    switch (step.kind) {
      case StepKind::layer:
        return plan_.layers[step.layer].defence->list(code.keptIn(plan_.layers[step.layer].store));
      case StepKind::transaction:
        code.line("db.begin()");
        code.restThenFinally();
        code.line("  if written: db.commit()", step.point);
        return listAfterCommit(steps, depth);
      case StepKind::commit: return;
      case StepKind::work: code.line("do_work()", step.point); break;
      case StepKind::publish: code.line("broker.publish(request)", step.point); break;
      case StepKind::outbox: code.line(kStoreMessage, step.point); break;
      case StepKind::ack: code.line("ack()", step.point); break;
      default: listEffect(step, code);
    }
    code.rest();
  }

  void listAfterCommit(std::span<const HandlerStep> steps, int depth) {
    const auto commit = std::ranges::find(steps, StepKind::commit, &HandlerStep::kind);
    if (commit != steps.end()) listSteps({commit + 1, steps.end()}, depth);
  }

  void listEffect(const HandlerStep& step, const Listing& code) const {
    constexpr std::array kWrites{"orders.insert(user, item)", "order.status = PAID; credit(seller)",
                                 "stock.take(item); stock.version += 1", "item.value = value"};
    const EffectPlan& effect = plan_.effects[step.effect];
    const std::string& name = legend_.effects[step.effect].name;
    const bool isRow = effect.store == StoreId::database;
    const Duration timeout = effect.provider.timeout;
    const std::string limit =
        timeout == Duration::forever() ? "" : ", timeout=" + formatDuration(timeout);
    code.line(isRow ? "db.write:" : fmt::format("provider.{}(user{})", name, limit), step.point);
    for (const Defence* guard : effect.guards) guard->listGuard(code.nested());
    if (step.effect == EffectId::write) {
      code.nested().line(kWrites.at(indexOf(plan_.rules.traffic.operation)));
    } else if (isRow) {
      code.nested().line(name + ".insert(user, item)");
    }
    if (step.withOutbox) code.nested().line(kStoreMessage);
  }

  static constexpr std::string_view kStoreMessage = "outbox.insert(request)";

  const Plan& plan_;
  const Legend& legend_;
  std::vector<CodeLine>& lines_;
};

}  // namespace

std::vector<CodeLine> listingOf(const Plan& plan, const Legend& legend) {
  std::vector<CodeLine> lines;
  for (const Defence* defence : plan.onPage) defence->listOnPage(Listing(lines, 0));
  for (const Node& node : plan.nodes) {
    if (!Actor{node.role}.isExecution()) continue;
    const std::size_t first = lines.size();
    HandlerLister(plan, legend, lines).list(node);
    for (CodeLine& line : std::span(lines).subspan(first)) line.handler = node.role;
  }
  return lines;
}

}  // namespace idemsim
