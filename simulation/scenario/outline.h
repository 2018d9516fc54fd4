#pragma once

// What each handler does and in which order: the lists that a scenario gives, completed with
// whatever takes its usual place. A handler that is code has the layer `code`, and then the acts
// that its lines name.

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "simulation/kernel/problem.h"
#include "simulation/scenario/catalogue.h"
#include "simulation/trace/events.h"

namespace idemsim {

inline constexpr std::size_t kMostSteps = 100;

inline constexpr std::string_view kTransactionStep = "transaction";
inline constexpr std::string_view kCommitStep = "commit";
inline constexpr std::string_view kWorkStep = "work";
inline constexpr std::string_view kPublishStep = "publish";
inline constexpr std::string_view kOutboxStep = "outbox";

// A layer or a transaction wraps the steps after it, and `commit` ends the transaction with the
// layers inside it. No list names the last two.
enum class StepKind : std::uint8_t {
  layer,
  transaction,
  commit,
  work,
  effect,
  publish,
  outbox,
  mark,
  ack
};

struct ListedStep {
  bool wraps() const { return kind <= StepKind::transaction; }
  // The service and the consumer can each have their own.
  bool isPerHandler() const {
    return kind == StepKind::work || kind == StepKind::transaction || kind == StepKind::commit;
  }
  bool operator==(const ListedStep&) const = default;

  StepKind kind;
  std::string_view name;
  LayerId layer{};
  EffectId effect{};
  bool isCode = false;
  bool isUnwritten = false;  // The handler is code, which ought to do this and has no line for it.
};

using ListedSteps = std::vector<ListedStep>;

// Whether the transaction is open when a handler comes to this place in its steps.
template <class Step>
bool isInTransaction(const std::vector<Step>& steps, std::size_t place) {
  const auto isPassed = [&](StepKind kind) {
    return std::ranges::find(steps, kind, &Step::kind) - steps.begin() <
           static_cast<std::ptrdiff_t>(place);
  };
  return isPassed(StepKind::transaction) && !isPassed(StepKind::commit);
}

// The place after the last step that the layer at `place` wraps.
template <class Step>
std::size_t endOfWrapped(const std::vector<Step>& steps, std::size_t place) {
  if (!isInTransaction(steps, place)) return steps.size();
  return static_cast<std::size_t>(std::ranges::find(steps, StepKind::commit, &Step::kind) -
                                  steps.begin());
}

// The number of steps, if none has this name.
std::size_t placeOf(const ListedSteps& steps, std::string_view name);

struct Outline {
  // The handler with this step, or null.
  const ListedSteps* handlerWith(std::string_view step) const;
  const ListedSteps& stepsOf(Role role) const {
    return role == Role::consumer ? consumer : service;
  }

  ListedSteps service;
  ListedSteps consumer;                                   // Empty without a broker.
  IdTable<LayerId, std::optional<Placement>> placements;  // None for a layer that is not in use.
  // Those whose place in a handler is taken by its code. What they do on the page stays.
  EnumSet<LayerId> replaced;
  // What makes the lists impossible. The steps in question are left out.
  std::vector<Problem> problems;
};

Outline outlineOf(const Scenario& scenario, const Catalogue& catalogue);

// All that a list of steps can name in this scenario, whether or not it is switched on.
ListedSteps listableSteps(const Scenario& scenario, const Catalogue& catalogue);
// As a file would list them.
std::vector<std::string> namesOf(const ListedSteps& steps);

bool isCode(const ListedSteps& steps);
// Whether code would take the place of the layer in its handler, if that were switched on.
bool isBeyondCode(Scenario scenario, const Catalogue& whole, LayerId layer);
bool hasStep(const ListedSteps& steps, StepKind kind);

}  // namespace idemsim
