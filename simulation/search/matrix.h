#pragma once

// Designs against kinds of fault. A cell is the worst that one disturbance of its kind can do.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "simulation/kernel/parallel.h"
#include "simulation/search/finding.h"

namespace idemsim {

struct MatrixCell {
  // What it holds and how it came about, in a few sentences.
  Text account() const;

  // None if the design has nowhere for this kind to strike, or if every run was cut short.
  std::optional<Finding> worst;
  std::int64_t runs = 0;
  std::int64_t runsAsBad = 0;  // Those that end as `worst` does.
  std::int64_t cutShort = 0;
};

struct MatrixRow {
  std::string name;  // The design's title.
  Scenario design;
  ByDisturbanceKind<MatrixCell> cells;
  // "no provider, no broker": its cells say nothing of a system that has these.
  Text leftOut{};
};

struct Matrix {
  std::vector<MatrixRow> rows;

  // The kinds that strike some design; `none` only if some design is harmed with no fault.
  std::vector<DisturbanceKind> columns() const;
  std::int64_t runs() const;
};

// Throws Cancelled, or LimitPassed if a design passes a limit even when it is left alone.
Matrix computeMatrix(const std::vector<Scenario>& designs, const Catalogue& catalogue,
                     Jobs jobs = Jobs::all, const Control& control = {});

}  // namespace idemsim
