#pragma once

// What a sweep will run. A scenario holds its own sweep in its `[sweep]` table.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "simulation/sweep/axis.h"

namespace idemsim {

enum class Tails : std::uint8_t { as_given, swapped };

// Cells are numbered from 0, the first axis varying slowest.
struct SweepPlan {
  Scenario base;
  std::vector<Axis> axes;  // One or two.
  std::size_t runs = 1;    // Of each cell.
  Tails tails = Tails::as_given;
  std::vector<Goal> goals{};  // What it aims at; see goalsOf.

  std::size_t cellCount() const { return axes.front().values.size() * rowCount(); }
  // How many values the second axis has; 1 without one.
  std::size_t rowCount() const { return axes.size() == 2 ? axes[1].values.size() : 1; }
  std::size_t cellAt(std::size_t column, std::size_t row) const {
    return column * rowCount() + row;
  }
  const AxisValue& valueAt(std::size_t cell, std::size_t axis) const {
    return axes[axis].values[axis == 0 ? cell / rowCount() : cell % rowCount()];
  }
  // "lock.ttl=5s, client.timeout=1s"
  std::string nameOf(std::size_t cell) const;

  // Gives a scenario the cell's values. Throws BadInput if it cannot take them.
  void applyCell(std::size_t cell, Scenario& scenario, const Catalogue& catalogue) const;
  // Run `run`, from 0, has the seed + `run`.
  Scenario scenarioOf(std::size_t cell, std::size_t run, const Catalogue& catalogue) const;
};

// Saves one or two axes, spelt as for parseAxis, in place of the scenario's. Throws BadInput.
void putSweep(Scenario& scenario, const std::vector<std::string>& axes);

// The scenario's saved sweep. Throws BadInput if it has none, if it has more than kMostSweepCells,
// or if any cell could not run.
SweepPlan planSweep(Scenario scenario, const Catalogue& catalogue);

}  // namespace idemsim
