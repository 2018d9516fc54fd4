#pragma once

// What each handler does and in which order: the lists that a scenario gives, completed with
// whatever takes its usual place.

#include <optional>
#include <string>
#include <vector>

#include "simulation/kernel/problem.h"
#include "simulation/scenario/catalogue.h"

namespace idemsim {

inline constexpr std::size_t kMostSteps = 100;

inline constexpr std::string_view kTransactionStep = "transaction";
inline constexpr std::string_view kWorkStep = "work";
inline constexpr std::string_view kPublishStep = "publish";
inline constexpr std::string_view kOutboxStep = "outbox";

// A layer or a transaction wraps the steps after it. No list names the last two.
enum class StepKind : std::uint8_t { layer, transaction, work, effect, publish, outbox, mark, ack };

struct ListedStep {
  bool wraps() const { return kind <= StepKind::transaction; }
  bool operator==(const ListedStep&) const = default;

  StepKind kind;
  std::string_view name;
  LayerId layer{};
  EffectId effect{};
};

using ListedSteps = std::vector<ListedStep>;

struct Outline {
  // The handler with this step, or null.
  const ListedSteps* handlerWith(std::string_view step) const;

  ListedSteps service;
  ListedSteps consumer;                                   // Empty without a broker.
  IdTable<LayerId, std::optional<Placement>> placements;  // None for a layer that is not in use.
  // What makes the lists impossible. The steps in question are left out.
  std::vector<Problem> problems;
};

Outline outlineOf(const Scenario& scenario, const Catalogue& catalogue);

// All that a list of steps can name in this scenario, whether or not it is switched on.
ListedSteps listableSteps(const Scenario& scenario, const Catalogue& catalogue);
// As a file would list them.
std::vector<std::string> namesOf(const ListedSteps& steps);

bool hasStep(const ListedSteps& steps, StepKind kind);

}  // namespace idemsim
