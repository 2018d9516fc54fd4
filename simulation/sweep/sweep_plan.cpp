#include "simulation/sweep/sweep_plan.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/odds/incident_harm.h"
#include "simulation/odds/randomness.h"
#include "simulation/odds/verdict.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/validation.h"
#include "simulation/scenario/values.h"

namespace idemsim {
namespace {

// Setting a key switches its part on, and a whole delay replaces its entries, so those go first.
// A new kind of layer forgets the old one's settings, so it goes before all.
int turnToApply(const Axis& axis, const Catalogue& catalogue) {
  if (layerOfKindKey(catalogue, axis.key) != nullptr) return -1;
  const SettingAddress address = resolveKey(catalogue, axis.key);
  if (address.setting == nullptr) return 2;
  return address.delayPart.empty() ? 0 : 1;
}

void requireRunnableCell(const SweepPlan& plan, std::size_t cell, const Catalogue& catalogue) {
  std::vector<Problem> problems;
  try {
    problems = conflictsIn(plan.scenarioOf(cell, 0, catalogue), catalogue);
  } catch (const BadInput& bad) {
    problems = bad.problems();
  }
  if (problems.empty()) return;
  throw BadInput(Text::tr("At %1: %2").arg(plan.nameOf(cell)).arg(problems.front().message),
                 problems.front().key);
}

}  // namespace

std::string SweepPlan::nameOf(std::size_t cell) const {
  std::vector<std::string> parts;
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    parts.push_back(axes[axis].key + "=" + valueAt(cell, axis).typed);
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

void SweepPlan::applyCell(std::size_t cell, Scenario& scenario, const Catalogue& catalogue) const {
  const auto apply = [&](std::size_t axis) {
    applyOverride(scenario, catalogue, axes[axis].key, valueAt(cell, axis).typed);
  };
  if (axes.size() == 1) {
    apply(0);
    return;
  }
  const Catalogue& whole = catalogue.of(base);
  const std::size_t first = turnToApply(axes[1], whole) < turnToApply(axes[0], whole) ? 1 : 0;
  try {
    apply(first);
  } catch (const BadInput&) {
    // A new p50 may be valid only once the new p99 is in place.
    apply(1 - first);
    apply(first);
  }
  apply(1 - first);
}

Scenario SweepPlan::scenarioOf(std::size_t cell, std::size_t run,
                               const Catalogue& catalogue) const {
  Scenario scenario = base;
  applyCell(cell, scenario, catalogue);
  if (tails == Tails::swapped) swapTails(scenario, catalogue);
  return nthRunOf(std::move(scenario), run);
}

void putSweep(Scenario& scenario, const std::vector<std::string>& axes) {
  if (axes.size() > 2) throw BadInput(Text::tr("A sweep varies one setting or two, not more."));
  scenario.values.reset(settings::sweep::kVary);
  scenario.values.reset(settings::sweep::kAgainst);
  for (std::size_t i = 0; i < axes.size(); ++i) {
    store(scenario.values, i == 0 ? settings::sweep::kVary : settings::sweep::kAgainst, axes[i]);
  }
}

SweepPlan planSweep(Scenario scenario, const Catalogue& catalogue) {
  SweepPlan plan{std::move(scenario), {}};
  plan.goals = goalsOf(plan.base, catalogue);
  plan.runs = static_cast<std::size_t>(plan.base[settings::sweep::kRuns]);
  for (const auto* saved : {&settings::sweep::kVary, &settings::sweep::kAgainst}) {
    const std::string spec = plan.base[*saved];
    if (trimmed(spec).empty()) continue;
    try {
      plan.axes.push_back(parseAxis(spec, catalogue.of(plan.base)));
    } catch (const BadInput& bad) {
      throw BadInput(bad.problems().front().located(), std::string(saved->key));
    }
  }
  if (plan.axes.empty()) {
    throw BadInput(
        Text::tr("There is nothing to vary. Name a setting and its values, as in "
                 "lock.ttl=1s,5s,30s, with --vary or as vary under [sweep]."));
  }
  if (plan.axes.size() == 2 && plan.axes[0].key == plan.axes[1].key) {
    throw BadInput(Text::tr("Expected two different settings, not %1 twice.").arg(plan.axes[0].key),
                   std::string(settings::sweep::kAgainst.key));
  }
  if (plan.cellCount() > kMostSweepCells) {
    throw BadInput(Text::tr("A sweep has at most %1 cells, and this one would have %2.")
                       .arg(groupedDigits(kMostSweepCells))
                       .arg(groupedDigits(static_cast<std::int64_t>(plan.cellCount()))));
  }
  for (std::size_t cell = 0; cell < plan.cellCount(); ++cell) {
    requireRunnableCell(plan, cell, catalogue);
  }
  return plan;
}

}  // namespace idemsim
