#pragma once

#include <memory>
#include <optional>

#include "simulation/handlers/program.h"
#include "simulation/sandbox/coroutine.h"
#include "simulation/world/execution.h"

namespace idemsim {

// One execution of a handler's code. It turns each call into a step, or answers it at once.
class CodeRun final : ScriptHost {
 public:
  CodeRun(const Context& context, const std::shared_ptr<const Program>& program);

  Pause resume();
  // The step that the script now waits for, if any.
  std::optional<Task> serve(Pause pause);
  void stepEnded(bool hasThrown);
  Answer finish(Pause pause);

  // For the calls.
  const Context& context() const { return context_; }
  Execution& execution() const { return context_.execution(); }
  World& world() const { return execution().world(); }
  Intent& intent() const { return execution().intent(); }
  const Program& program() const { return program_; }
  Coroutine& script() { return script_; }
  PointId point() const { return program_.pointOf(script_.entry()); }

  Key keyOf(StoreId store, std::string_view table, std::string_view text) const;
  bool isMe(const Datum& value) const;
  void checked(CodeCheck check) const;
  void setToWork() const;
  // Search aims at each TTL and wait.
  void noteTimer(Duration length) const;
  void noteSleep(Duration length) { slept_ = slept_ + length; }
  // The step that is about to begin is a statement, so an exception in it loses the transaction.
  void noteStatement() { isStatement_ = true; }
  // A write was carried out, though it may have changed nothing.
  void noteWrite() { hasWritten_ = true; }
  // Throws in the script, or gives DOWN to a quiet call.
  void cacheIsDown();
  // True, after throwing in the script, if its transaction has been lost.
  bool throwsIfDoomed();

  // Between the start and the end of `atomically`.
  struct Atomic {
    StoreId store = StoreId::cache;
    std::int64_t sends = 0;
    bool isOpen = false;
    bool isReplyLost = false;
  };
  Atomic atomic;

 private:
  const Datum& field(RequestField which) override;
  void setVersion(std::int64_t version) override { context_.request().version = version; }
  void refuse(const CodeRemark& mistake) const override;
  void stop(const CodeRemark& limit) const override;

  std::optional<Task> call(Verb verb);
  std::optional<Task> leave(Verb verb, bool isThrowing);
  void beginTransaction();
  std::optional<Task> endTransaction(bool isThrowing);
  Problem problemOf(const CodeRemark& remark) const;
  const Program::Handler& handler() const { return program_.handlerOf(execution().actor().role); }

  const Context& context_;
  const Program& program_;
  Sandbox& sandbox_;
  Coroutine script_;
  Datum field_;
  std::string me_;
  Duration slept_;
  int transactions_ = 0;
  bool isStatement_ = false;
  bool hasWritten_ = false;
  bool isCacheDown_ = false;  // The exception under way says so.
};

}  // namespace idemsim
