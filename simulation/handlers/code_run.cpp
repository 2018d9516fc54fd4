#include "simulation/handlers/code_run.h"

#include <array>
#include <charconv>

#include "simulation/handlers/calls.h"
#include "simulation/world/act_steps.h"

namespace idemsim {
namespace {

struct LuaInterpreter final : Interpreter {
  explicit LuaInterpreter(std::shared_ptr<const Program> loaded)
      : program(std::move(loaded)),
        sandbox({program->service.code, program->consumer.code}, program->params) {}

  void intentFinished() override { sandbox.meter().intentFinished(); }

  std::shared_ptr<const Program> program;
  Sandbox sandbox;
};

// A world keeps its sandbox for as long as it runs the same plan.
Sandbox& sandboxOf(World& world, const std::shared_ptr<const Program>& program) {
  auto* lua = static_cast<LuaInterpreter*>(world.code.interpreter.get());
  if (lua == nullptr || lua->program != program) {
    auto made = std::make_unique<LuaInterpreter>(program);
    lua = made.get();
    world.code.interpreter = std::move(made);
  }
  lua->sandbox.meter().watch(&world.options().control.stop);
  lua->sandbox.meter().limitMemory(world.rules().limits.codeBytes);
  return lua->sandbox;
}

Task commitTransaction(Execution& execution) {
  co_await CommitStep(execution, PointId::commit);
  execution.session().end();
  co_return Answer::success;
}

Micros microsOf(Instant moment) { return static_cast<Micros>(moment.micros()); }

}  // namespace

CodeRun::CodeRun(const Context& context, const std::shared_ptr<const Program>& program)
    : context_(context),
      program_(*program),
      sandbox_(sandboxOf(world(), program)),
      script_(sandbox_, static_cast<ScriptId>(execution().actor().role == Role::consumer), *this) {
  execution().leaveExceptionsToStage();
  intent().code.began(execution().actor());
}

Pause CodeRun::resume() {
  const Pause pause = script_.resume();
  // What to do when the cache is down is a decision like any other.
  if (script_.takeCaught() > (std::exchange(isCacheDown_, false) ? 1 : 0))
    intent().code.caughtException(execution().actor());
  return pause;
}

std::optional<Task> CodeRun::serve(Pause pause) {
  const Verb verb = script_.entry().verb;
  std::optional<Task> step =
      pause == Pause::call ? call(verb) : leave(verb, pause == Pause::unwound);
  if (step && intent().traced) intent().code.setLine(execution().actor(), script_.line());
  return step;
}

std::optional<Task> CodeRun::call(Verb verb) {
  if (atomic.isOpen && verb != Verb::now &&
      (!isKeyCommand(verb) || script_.entry().store != atomic.store))
    script_.refuse(Text::tr("Inside atomically, only the keys of its own store can be used."));
  if (const Text& why = handler().whyCannot[verb]; !why.empty()) script_.refuse(why);
  if (isKeyCommand(verb)) return callOnKey(*this);
  if (verb >= Verb::row_get && verb <= Verb::stock_version) return callOnRow(*this);
  if (verb >= Verb::work && verb <= Verb::sleep) return callAct(*this);
  if (isScope(verb)) {
    script_.requireAtMost(verb == Verb::transaction ? 2 : 1);
    script_.requireFunction(Argument::first);
    if (verb == Verb::atomically) return enterAtomically(*this);
    if (verb == Verb::transaction) beginTransaction();
  } else if (verb == Verb::keep_renewing || verb == Verb::stop_renewing) {
    callWatchdog(*this);
  } else {
    script_.requireAtMost(0);
    if (verb == Verb::roll_back) context_.rollBack();
    if (verb == Verb::now) script_.give({microsOf(atomic.isOpen ? world().now() : context_.now())});
    if (verb == Verb::next_number) script_.give({context_.freshNumber()});
  }
  return std::nullopt;
}

std::optional<Task> CodeRun::leave(Verb verb, bool isThrowing) {
  if (verb == Verb::transaction) return endTransaction(isThrowing);
  if (verb == Verb::atomically) {
    leaveAtomically(*this, isThrowing);
  } else if (isThrowing) {
    execution().session().doom(execution().origin());
    intent().code.caughtException(execution().actor());
    script_.give({std::string(wordOfAnswer(Answer::error))});
  }
  return std::nullopt;
}

void CodeRun::beginTransaction() {
  const Datum options = script_.datum(Argument::second);
  const auto* fields = std::get_if<Datum::Fields>(&options.value);
  if (!options.isNil() &&
      (fields == nullptr || fields->size() != 1 ||
       !std::holds_alternative<std::string>(options.field({std::string("rollback_on")}).value)))
    script_.refuse(Text::tr("Its only option is { rollback_on = ANSWER }."));
  if (transactions_++ == 0) execution().session().begin();
}

// One inside another joins it.
std::optional<Task> CodeRun::endTransaction(bool isThrowing) {
  Session& session = execution().session();
  const Datum unwanted = script_.datum(Argument::second).field({std::string("rollback_on")});
  const bool rollsBack =
      isThrowing ||
      (!unwanted.isNil() && std::get<std::string>(unwanted.value) == script_.textReturned());
  if (isThrowing) script_.rethrow();
  if (--transactions_ > 0) {
    if (rollsBack) session.doom(execution().origin());
    return std::nullopt;
  }
  if (rollsBack || throwsIfDoomed()) context_.rollBack();
  if (session.transaction().isOpen()) return commitTransaction(execution());
  session.end();
  return std::nullopt;
}

void CodeRun::stepEnded(bool hasThrown) {
  sandbox_.meter().stepTaken();
  if (std::exchange(isStatement_, false) && hasThrown)
    execution().session().doom(execution().origin());
  if (hasThrown) script_.raise("exception");
}

Answer CodeRun::finish(Pause pause) {
  Intent& own = intent();
  const Actor actor = execution().actor();
  noteTimer(slept_);
  const Answer answer = pause == Pause::threw ? Answer::error : script_.answer(handler().code);
  const bool setsValue = world().rules().traffic.operation == Operation::set_value;
  if (answer == Answer::success && setsValue && handler().comparesOrder &&
      execution().session().row(context_.request().valueRow()).chosenAt >
          own.ledger.began(world().now()))
    own.ledger.superseded();
  const bool changedNothing = hasWritten_ && setsValue && answer == Answer::success;
  if (pause == Pause::returned && !changedNothing)
    world().score(own, actor, own.code.returns(actor, execution().node(), answer, own.ledger),
                  execution().lastEvent());
  own.code.ended(actor, false);
  return answer;
}

Key CodeRun::keyOf(StoreId store, std::string_view table, std::string_view text) const {
  return world().code.keyOf(intent(), store, table, text);
}

bool CodeRun::isMe(const Datum& value) const {
  const auto* text = std::get_if<std::string>(&value.value);
  return text != nullptr && !me_.empty() && *text == me_;
}

void CodeRun::checked(CodeCheck check) const {
  check.at = world().now();
  intent().code.checked(execution().actor(), check, intent().ledger);
}

void CodeRun::setToWork() const { intent().code.setToWork(execution().actor()); }

void CodeRun::noteTimer(Duration length) const {
  std::set<Duration>* timers = world().options().timers;
  if (timers != nullptr && !length.isZero() && length != Duration::forever())
    timers->insert(length);
}

void CodeRun::cacheIsDown() {
  if (script_.entry().isQuiet) return script_.give({std::string(kDownWord)});
  isCacheDown_ = true;
  script_.raise("the cache is down");
}

bool CodeRun::throwsIfDoomed() {
  const bool isDoomed = execution().session().isDoomed();
  if (isDoomed) script_.raise("the transaction has been rolled back");
  return isDoomed;
}

const Datum& CodeRun::field(RequestField which) {
  const Request& request = context_.request();
  const Operation operation = world().rules().traffic.operation;
  const auto text = [&](Id id) { return id.isNone() ? Datum() : Datum{world().code.textOf(id)}; };
  switch (which) {
    case RequestField::id: return field_ = text(request.id);
    case RequestField::user: return field_ = text(request.user);
    case RequestField::item: return field_ = text(request.item);
    case RequestField::token: return field_ = text(request.token);
    case RequestField::message_id: return field_ = text(request.message);
    case RequestField::attempt: return field_ = {std::int64_t{execution().asked().attempt}};
    case RequestField::order:
      return field_ = text(operation == Operation::pay_order ? request.order : Id());
    case RequestField::version: return field_ = {request.version};
    case RequestField::chosen_at:
      return field_ = operation == Operation::set_value
                          ? Datum{microsOf(intent().ledger.began(world().now()))}
                          : Datum();
    case RequestField::me: break;
  }
  if (me_.empty()) {
    std::array<char, 16> name{'e'};
    me_.assign(
        name.data(),
        std::to_chars(name.data() + 1, name.data() + name.size(), context_.freshNumber(), 36).ptr);
  }
  return field_ = {me_};
}

Problem CodeRun::problemOf(const CodeRemark& remark) const {
  const std::optional<CodeOrigin>& origin = handler().origin;
  return problemInCode(keysOf(execution().actor().role), origin ? &*origin : nullptr, remark);
}

void CodeRun::refuse(const CodeRemark& mistake) const { throw BadInput({problemOf(mistake)}); }

void CodeRun::stop(const CodeRemark& limit) const { throw ScriptStopped(problemOf(limit)); }

}  // namespace idemsim
