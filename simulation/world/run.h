#pragma once

// A run is a pure function of a plan, a script and a seed, so any number can go on at once.

#include <exception>
#include <functional>
#include <memory>
#include <set>
#include <vector>

#include "simulation/kernel/control.h"
#include "simulation/kernel/problem.h"
#include "simulation/scenario/catalogue.h"
#include "simulation/trace/events.h"
#include "simulation/trace/metrics.h"

namespace idemsim {

class Luck;
struct FlowCounts;
class World;
struct Plan;
struct Script;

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

// A handler's code passed a limit of the sandbox. No other run of it can be trusted to end either.
class ScriptStopped : public LimitPassed {
 public:
  explicit ScriptStopped(Problem problem)
      : LimitPassed(problem.located()), problem_(std::move(problem)) {}
  explicit ScriptStopped(Text message) : ScriptStopped(Problem{std::move(message)}) {}

  const Problem& problem() const { return problem_; }

 private:
  Problem problem_;
};

struct RunOptions {
  Control control{};
  // Asked as each intent arrives. Tracing changes nothing in the run.
  std::function<bool(IntentId)> traces{};
  // Called as each intent finishes, with its events if it was traced; they may be moved away.
  // After `Proceed::no` the run returns, and its metrics mean nothing.
  std::function<Proceed(const IntentSummary&, std::vector<Event>&)> onIntent{};
  // When unfinished intents hold too many events, a trace is given up and the run goes on.
  bool tracesAreOptional = false;
  // Asked as each intent arrives, for what takes the place of its dice and the script's draws.
  std::function<Luck*(IntentId)> luckOf{};
  FlowCounts* flows = nullptr;           // The run adds to it.
  std::set<Duration>* timers = nullptr;  // It adds each TTL and wait that code uses.
};

// A world that one thread uses for run after run, which saves making its memory each time.
class Runner {
 public:
  Runner();
  Runner(Runner&& other) noexcept;
  Runner& operator=(Runner&& other) noexcept;
  ~Runner();

  // The metrics last until the next run. Throws LimitPassed, Cancelled, or BadInput for a mistake
  // in code.
  const Metrics& run(const Plan& plan, const Script& script, Seed seed,
                     const RunOptions& options = {});
  // The places in the last run's script of the faults that never fired.
  std::vector<std::size_t> unfiredFaults() const;

 private:
  std::unique_ptr<World> world_;
};

struct RunResult {
  Metrics metrics;
  // One for each fault that never fired.
  std::vector<Problem> unfiredFaults;
};

// One run, with the plan's own script and seed.
RunResult runPlan(const Plan& plan, const RunOptions& options = {});
// The scenario must be free of conflicts.
RunResult runScenario(const Scenario& scenario, const Catalogue& catalogue,
                      const RunOptions& options = {});

}  // namespace idemsim
