#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "simulation/kernel/time.h"
#include "simulation/sandbox/call_state.h"
#include "simulation/sandbox/sandbox.h"

namespace idemsim {

// From 1.
enum class Argument : std::uint8_t { first = 1, second, third, fourth };

// One execution of a script. It runs until it asks something of the world, which its host then
// reads from it and answers. A mistake or a limit goes to the host, which throws.
class Coroutine {
 public:
  Coroutine(Sandbox& sandbox, ScriptId script, ScriptHost& host);
  Coroutine(const Coroutine&) = delete;
  Coroutine& operator=(const Coroutine&) = delete;
  ~Coroutine();

  Pause resume();
  // How many exceptions `pcall` has caught since this was last asked.
  int takeCaught() { return std::exchange(state_.caught, 0); }

  // Of the call that it has paused in.
  const ApiEntry& entry() const { return *state_.entry; }
  LineNumber line() const;
  // A mistake in that call.
  [[noreturn]] void refuse(const Text& why) const;

  void requireAtMost(int arguments) const;
  void requireFunction(Argument which) const;
  bool isNil(Argument which) const;
  // A text or a whole number. It lasts until the script is resumed.
  std::string_view key(Argument which) const;
  Datum datum(Argument which) const;
  // Never negative.
  Duration duration(Argument which) const;
  Duration durationOf(const Datum& datum) const;
  // After Pause::left: what the scope's function returned first, if that is a text.
  std::string_view textReturned() const;

  void give(const Datum& result);
  void raise(std::string_view message);
  // After Pause::unwound: the exception goes on up.
  void rethrow() { state_.isThrowing = true; }
  // After a scope's function: the scope is entered once more.
  void repeatScope() { state_.runsAgain = true; }

  // After Pause::returned. `code` is the script, to find the line of a wrong answer in.
  Answer answer(std::string_view code) const;

 private:
  [[noreturn]] void fail(int status) const;
  Duration lengthAt(int index) const;

  Sandbox& sandbox_;
  ScriptId script_;
  Sandbox::Thread thread_;
  CallState state_;
  int pushed_;
  bool isFinished_ = false;
};

}  // namespace idemsim
