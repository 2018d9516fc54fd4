#include <algorithm>

#include "simulation/handlers/calls.h"
#include "simulation/handlers/statement.h"
#include "simulation/handlers/write_options.h"

namespace idemsim {
namespace {

class SleepStep final : public Step {
 public:
  SleepStep(Execution& execution, PointId point, Duration length)
      : Step(execution, point), length_(length) {}

  void begin(const Occasion& /*occasion*/) override {
    execution().waitUntil(execution().world().now() + length_);
  }
  void proceed() override {
    const Instant now = execution().world().now();
    execution().note(event::StepLanded{point(), StepResult::done, false, now, {}});
    execution().completeStep(now);
  }

 private:
  Duration length_;
};

class StoreMessage final : public DatabaseStep {
 public:
  explicit StoreMessage(Execution& execution) : DatabaseStep(execution, PointId::outbox) {}

 private:
  void land(const Occasion& /*occasion*/, Instant replyAt) override {
    Execution& own = execution();
    if (failsIfAborted(own, point(), replyAt)) return;
    own.note(event::StepLanded{point(), StepResult::done, false, replyAt, {}});
    own.session().storeMessage();
    own.session().settle(own.request(), own.origin());
    own.completeStep(replyAt);
  }
};

class ConditionalWrite final : public Statement {
 public:
  ConditionalWrite(CodeRun& run, EffectId effect, const WriteOptions& options)
      : Statement(run, run.world().plan().effects[effect].point, {}),
        effect_(effect),
        options_(options) {}

  // The condition that stopped it, if one did.
  // NOLINTNEXTLINE(readability-identifier-naming)
  const WriteCondition* await_resume() const { return unmet_; }

 private:
  void put(Transaction& transaction, const Key& key, const Datum& value) const {
    transaction.put(key, run().world().code.store(run().intent(), key, value).forRow());
  }

  Instant chosenAt() const { return run().intent().ledger.began(run().world().now()); }

  bool holds(const WriteCondition& condition, Transaction& transaction) const {
    using Kind = WriteCondition::Kind;
    const Key& key = condition.key;
    if (condition.kind == Kind::row) {
      put(transaction, key, {true});
      return true;
    }
    const std::optional<std::int64_t> row = transaction.readForUpdate(key);
    // The order's status and the stock's version are changed by the write itself.
    if (!key.isText()) return row.value_or(0) == condition.number;
    const StoredValue stored = StoredValue::inRow(row);
    const Request& request = execution().request();
    Datum next{true};
    if (condition.kind == Kind::fence) {
      if (condition.number < stored.payload()) return false;
      next = {condition.number};
    } else if (condition.kind == Kind::if_version) {
      if (condition.number != stored.payload()) return false;
      next = {condition.number + 1};
    } else if (condition.kind == Kind::if_newer) {
      if (stored.payload() > chosenAt().micros() ||
          transaction.readForUpdate(request.valueRow()) == request.value())
        return false;
      next = {static_cast<Micros>(chosenAt().micros())};
    } else if (!stored.isNil()) {
      if (condition.kind == Kind::unique) transaction.noteDuplicateKey();
      return false;
    }
    put(transaction, key, next);
    return true;
  }

  StepResult stage(Transaction& transaction) override {
    const auto unmet = std::ranges::find_if_not(
        options_.conditions, [&](const WriteCondition& each) { return holds(each, transaction); });
    unmet_ = unmet == options_.conditions.end() ? nullptr : &*unmet;
    return unmet_ == nullptr ? StepResult::done : StepResult::refused;
  }

  void landed(StepResult /*result*/) override {
    Session& session = execution().session();
    if (unmet_ != nullptr) {
      if (unmet_->kind == WriteCondition::Kind::if_newer &&
          session.row(execution().request().valueRow()).chosenAt > chosenAt())
        run().intent().ledger.superseded();
      return run().checked({unmet_->key, evidenceOf(unmet_->key), true, effect_});
    }
    for (const WriteCondition& condition : options_.conditions) {
      if (condition.kind == WriteCondition::Kind::unique)
        run().checked({condition.key, evidenceOf(condition.key), false, effect_});
    }
    run().noteWrite();
    session.wrote(effect_);
    if (options_.withOutbox) session.storeMessage();
  }

  EffectId effect_;
  const WriteOptions& options_;
  const WriteCondition* unmet_ = nullptr;
};

void requireRelay(CodeRun& run) {
  if (run.world().plan().nodes.back().role != Role::relay)
    run.script().refuse(Text::tr("Write its name out in full."));
}

Task writeRow(CodeRun& run, EffectId effect, Argument given) {
  const WriteOptions options = writeOptionsOf(run, effect, run.script().datum(given));
  if (options.withOutbox) requireRelay(run);
  const WriteCondition* unmet = co_await ConditionalWrite(run, effect, options);
  run.script().give({unmet == nullptr});
  if (unmet != nullptr)
    run.script().give(unmet->place > 0 ? Datum{unmet->place}
                                       : Datum{std::string(nameOf(unmet->kind))});
  co_return Answer::success;
}

Task callProvider(CodeRun& run, EffectId effect, IdempotencyKey key) {
  co_await ProviderStep(run.execution(), run.world().plan().effects[effect].point, effect, key);
  run.script().give({true});
  co_return Answer::success;
}

Task takePlainStep(CodeRun& run, Verb verb, Duration length) {
  Execution& execution = run.execution();
  if (verb == Verb::work) {
    co_await WorkStep(execution, PointId::work);
  } else if (verb == Verb::publish) {
    co_await PublishStep(execution, PointId::service_publish);
  } else if (verb == Verb::outbox) {
    co_await StoreMessage(execution);
  } else {
    co_await SleepStep(execution, run.point(), length);
  }
  co_return Answer::success;
}

EffectId effectCalled(CodeRun& run, Verb verb) {
  const auto& effects = run.world().plan().legend->effects;
  const std::string_view name = verb == Verb::effect ? run.script().key(Argument::first)
                                                     : std::string_view(run.script().entry().name);
  const auto found = std::ranges::find(effects, name, &Legend::Effect::name);
  if (found != effects.end() && found->needed)
    return static_cast<EffectId>(found - effects.begin());
  const Text why =
      whyCannotCall(run.program().scenario, run.execution().actor().role, Verb::effect, name);
  run.script().refuse(why.empty() ? Text::tr("Write its name out in full.") : why);
}

std::optional<Task> doEffect(CodeRun& run, Verb verb) {
  const Argument options = verb == Verb::effect ? Argument::second : Argument::first;
  run.script().requireAtMost(static_cast<int>(options));
  const EffectId effect = effectCalled(run, verb);
  if (run.world().plan().effects[effect].store != StoreId::database)
    return callProvider(run, effect, providerKeyOf(run, effect, run.script().datum(options)));
  if (run.throwsIfDoomed()) return std::nullopt;
  run.noteStatement();
  return writeRow(run, effect, options);
}

}  // namespace

std::optional<Task> callAct(CodeRun& run) {
  const Verb verb = run.script().entry().verb;
  if (verb == Verb::sleep) {
    run.script().requireAtMost(1);
    const Duration length = run.script().duration(Argument::first);
    run.noteTimer(length);
    run.noteSleep(length);
    return takePlainStep(run, verb, length);
  }
  run.setToWork();
  if (verb >= Verb::write && verb <= Verb::effect) return doEffect(run, verb);
  run.script().requireAtMost(0);
  if (verb == Verb::outbox) {
    requireRelay(run);
    if (run.throwsIfDoomed()) return std::nullopt;
    run.noteStatement();
  }
  return takePlainStep(run, verb, {});
}

}  // namespace idemsim
