#include "simulation/sandbox/coroutine.h"

#include <lua.hpp>

#include <algorithm>
#include <new>

#include "simulation/kernel/control.h"
#include "simulation/kernel/platform.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/require.h"
#include "simulation/kernel/words.h"
#include "simulation/language/grammar.h"
#include "simulation/language/tokens.h"
#include "simulation/sandbox/durations.h"
#include "simulation/sandbox/lua_values.h"

namespace idemsim {
namespace {

int stackIndexOf(Argument which) { return static_cast<int>(which); }

Text hintForError(std::string_view message) {
  const auto says = [&](std::string_view words) {
    return message.find(words) != std::string_view::npos;
  };
  if (says("attempt to add a 'string'")) return Text::tr("Texts are joined with two dots.");
  if (says("nil value (field 'id')"))
    return Text::tr(R"(With client.request_id = "none", a request has no id.)");
  if (says("nil value (field 'token')"))
    return Text::tr("A request has a token only with [token] on, and may still lack it.");
  if (says("nil value (field 'message_id')")) return Text::tr("Only a consumer has a message id.");
  if (says("nil value (field 'order')"))
    return Text::tr(R"(Only traffic.operation = "pay_order" has an order beforehand.)");
  return {};
}

// Of the first `return` that spells this value, since nothing is left of the one that ran.
std::optional<LineNumber> lineThatReturns(std::string_view code, std::string_view spelling) {
  const std::vector<CodeToken> tokens = tokensOf(code);
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (tokens[i - 1].is("return") && tokens[i].spelling == spelling) return tokens[i - 1].line;
  }
  return std::nullopt;
}

}  // namespace

Coroutine::Coroutine(Sandbox& sandbox, ScriptId script, ScriptHost& host)
    : sandbox_(sandbox),
      script_(script),
      thread_(sandbox.takeThread(script)),
      state_{&host, &sandbox.meter()},
      pushed_(sandbox.pushStart(thread_.lua, script)) {
  *static_cast<CallState**>(lua_getextraspace(thread_.lua)) = &state_;
}

Coroutine::~Coroutine() { sandbox_.giveBack(thread_, isFinished_); }

Pause Coroutine::resume() {
  Meter& meter = *state_.meter;
  int status = LUA_ERRRUN;
  if (meter.chargeCall()) {
    const PlainLocale plain;
    int results = 0;
    meter.setRunning(true);
    status = lua_resume(thread_.lua, nullptr, std::exchange(pushed_, 0), &results);
    meter.setRunning(false);
  }
  if (meter.stop() != Meter::Stop::none) fail(status);
  if (status == LUA_YIELD) return state_.pause;
  isFinished_ = status == LUA_OK;
  if (isFinished_) return Pause::returned;
  if (!state_.isThrowing) fail(status);
  return Pause::threw;
}

void Coroutine::fail(int status) const {
  lua_State* lua = thread_.lua;
  Meter& meter = *state_.meter;
  const std::string_view message =
      lua_gettop(lua) > 0 && lua_type(lua, -1) == LUA_TSTRING ? textAt(lua, -1) : "";
  if (status == LUA_ERRMEM || message == "not enough memory") meter.halt(Meter::Stop::memory);
  if (status == LUA_ERRERR || message.find("stack overflow") != std::string_view::npos)
    meter.halt(Meter::Stop::depth);
  if (meter.stop() == Meter::Stop::cancelled) throw Cancelled();

  CodeRemark remark = state_.mistake.value_or(remarkFromLua(message));
  if (remark.line == LineNumber::none) remark.line = lineOf(lua);
  if (meter.stop() != Meter::Stop::none) {
    state_.host->stop({remark.line, meter.whyStopped()});
  } else if (message.starts_with("start:")) {
    state_.host->refuse(
        {LineNumber{1}, Text::tr(R"x(Expected "function handle(req)", and its "end".)x")});
  } else {
    state_.host->refuse({remark.line, sentences({remark.message, hintForError(message)})});
  }
  throw BrokenRule("A script's host has let a failure pass.");
}

// A scope is left where its function ends.
LineNumber Coroutine::line() const {
  if (state_.pause != Pause::left || lua_iscfunction(thread_.lua, 1) != 0 ||
      lua_checkstack(thread_.lua, 1) == 0)
    return lineOf(thread_.lua);
  lua_Debug function{};
  lua_pushvalue(thread_.lua, 1);
  lua_getinfo(thread_.lua, ">S", &function);
  return static_cast<LineNumber>(function.lastlinedefined);
}

void Coroutine::refuse(const Text& why) const {
  state_.host->refuse({line(), Text::tr("%1: %2").arg(entry().signature()).arg(why)});
  throw BrokenRule("A script's host has let a mistake pass.");
}

void Coroutine::requireAtMost(int arguments) const {
  if (lua_gettop(thread_.lua) <= arguments) return;
  refuse(lua_type(thread_.lua, 1) == LUA_TUSERDATA && !durationAt(thread_.lua, 1)
             ? Text::tr("Call it with a dot, not a colon.")
             : Text::tr("It has too many arguments."));
}

void Coroutine::requireFunction(Argument which) const {
  if (lua_type(thread_.lua, stackIndexOf(which)) == LUA_TFUNCTION) return;
  refuse(Text::tr("Expected function() … end, not %1.")
             .arg(kindOfValue(thread_.lua, stackIndexOf(which))));
}

bool Coroutine::isNil(Argument which) const {
  return lua_isnoneornil(thread_.lua, stackIndexOf(which));
}

std::string_view Coroutine::key(Argument which) const {
  const int index = stackIndexOf(which);
  if (lua_type(thread_.lua, index) != LUA_TSTRING && lua_isinteger(thread_.lua, index) == 0) {
    refuse(lua_type(thread_.lua, index) == LUA_TUSERDATA && !durationAt(thread_.lua, index) &&
                   index == 1
               ? Text::tr("Call it with a dot, not a colon.")
               : Text::tr("Argument %1 must be a text, not %2.")
                     .arg(index)
                     .arg(kindOfValue(thread_.lua, index)));
  }
  return textAt(thread_.lua, index);
}

Datum Coroutine::datum(Argument which) const {
  Datum read;
  if (!readDatum(thread_.lua, stackIndexOf(which), read))
    refuse(whyNoDatum(thread_.lua, stackIndexOf(which)));
  if (const auto* fields = std::get_if<Datum::Fields>(&read.value);
      fields != nullptr && fields->size() > 8)
    state_.meter->charge(std::ssize(*fields) * 50);
  return read;
}

Duration Coroutine::lengthAt(int index) const {
  Text whyNot;
  const std::optional<Micros> micros = asDuration(thread_.lua, index, whyNot);
  if (!micros) refuse(whyNot);
  return std::min(Duration::fromMicros(static_cast<std::int64_t>(*micros)), kLongestDuration);
}

Duration Coroutine::duration(Argument which) const { return lengthAt(stackIndexOf(which)); }

Duration Coroutine::durationOf(const Datum& datum) const {
  pushDatum(thread_.lua, datum);
  const Duration length = lengthAt(-1);
  lua_pop(thread_.lua, 1);
  return length;
}

std::string_view Coroutine::textReturned() const {
  constexpr int kFirstResult = 3;
  return lua_type(thread_.lua, kFirstResult) == LUA_TSTRING ? textAt(thread_.lua, kFirstResult)
                                                            : "";
}

void Coroutine::give(const Datum& result) {
  if (lua_checkstack(thread_.lua, 4) == 0) throw std::bad_alloc();
  pushDatum(thread_.lua, result);
  ++state_.results;
  ++pushed_;
}

void Coroutine::raise(std::string_view message) {
  give({std::string(message)});
  state_.isThrowing = true;
}

Answer Coroutine::answer(std::string_view code) const {
  lua_State* lua = thread_.lua;
  const std::string_view word = lua_type(lua, 1) == LUA_TSTRING ? textAt(lua, 1) : "";
  for (const Answer each :
       {Answer::success, Answer::busy, Answer::error, Answer::conflict, Answer::rejected}) {
    if (word == wordOfAnswer(each)) return each;
  }
  lua_Debug handle{};
  sandbox_.pushHandleIfShared(lua, script_);
  if (lua_isfunction(lua, 2)) lua_getinfo(lua, ">S", &handle);
  auto line = static_cast<LineNumber>(std::max(handle.lastlinedefined, 1));
  Text given = Text::tr("nothing");
  if (Datum value; !readDatum(lua, 1, value)) {
    given = kindOfValue(lua, 1);
  } else if (!value.isNil()) {
    given = Text::verbatim(excerpt(value.spelling()));
    line = lineThatReturns(code, value.spelling()).value_or(line);
  } else {
    line = lineThatReturns(code, "end").value_or(lineThatReturns(code, "nil").value_or(line));
  }
  state_.host->refuse(
      {line,
       Text::tr("handle must return SUCCESS, BUSY, REJECTED, CONFLICT or ERROR. It returned %1.")
           .arg(given)});
  throw BrokenRule("A script's host has let a mistake pass.");
}

}  // namespace idemsim
