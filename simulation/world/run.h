#pragma once

// A run is a pure function of a scenario, so any number can go on at once.

#include <exception>
#include <functional>
#include <stop_token>
#include <vector>

#include "simulation/scenario/catalogue.h"
#include "simulation/scenario/problem.h"
#include "simulation/scoring/metrics.h"
#include "simulation/scoring/trace.h"

namespace idemsim {

// The run passed one of its `[limits]`, and has no results.
class LimitPassed : public std::exception {
 public:
  explicit LimitPassed(Text message) : message_(std::move(message)), english_(message_.english()) {}

  const Text& message() const { return message_; }
  const char* what() const noexcept override { return english_.c_str(); }

 private:
  Text message_;
  std::string english_;
};

class Cancelled : public std::exception {
 public:
  const char* what() const noexcept override { return "cancelled"; }
};

// How long work is watched and stopped.
struct Control {
  std::stop_token stop{};
  std::function<void(double shareDone)> progress{};

  void throwIfStopped() const {
    if (stop.stop_requested()) throw Cancelled();
  }
  void report(double shareDone) const {
    throwIfStopped();
    if (progress) progress(shareDone);
  }
  Control withoutProgress() const { return {stop}; }
};

enum class Proceed : std::uint8_t { yes, no };

struct RunOptions {
  Control control{};
  // Asked as each intent arrives. Tracing changes nothing in the run.
  std::function<bool(IntentId)> traces{};
  // Called as each intent finishes, with its events if it was traced; they may be moved away.
  // After `Proceed::no` the run returns, and its metrics mean nothing.
  std::function<Proceed(const IntentSummary&, std::vector<Event>&)> onIntent{};
  // When unfinished intents hold too many events, a trace is given up and the run goes on.
  bool tracesAreOptional = false;
};

struct RunResult {
  Metrics metrics;
  // One for each fault that never fired.
  std::vector<Problem> unfiredFaults;
};

// The scenario must be free of conflicts. Throws LimitPassed or Cancelled.
RunResult runScenario(const Scenario& scenario, const Catalogue& catalogue,
                      const RunOptions& options = {});

}  // namespace idemsim
