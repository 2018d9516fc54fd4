#include "simulation/search/matrix.h"

#include <algorithm>

#include "simulation/scenario/outline.h"

namespace idemsim {
namespace {

MatrixCell worstAmong(const std::vector<Disturbances>& tried, const SearchSpace& space,
                      const Catalogue& catalogue, const Control& control) {
  MatrixCell cell{.worst = {}, .runs = std::ssize(tried)};
  const Disturbances* example = nullptr;
  Attempt worst;
  for (const Disturbances& each : tried) {
    control.throwIfStopped();
    const Attempt attempt = space.attempt(each);
    if (attempt.cutShort) ++cell.cutShort;
    if (attempt.cutShort || attempt.worst < worst.worst) continue;
    const bool worse = example == nullptr || attempt.worst > worst.worst;
    cell.runsAsBad = worse ? 1 : cell.runsAsBad + 1;
    if (worse || Plainness(each, attempt, space.firstClick()) <
                     Plainness(*example, worst, space.firstClick())) {
      example = &each;
      worst = attempt;
    }
  }
  if (example != nullptr) cell.worst = findingOf(space, catalogue, *example, worst.worst);
  return cell;
}

Text whatIsLeftOut(const Scenario& design, const Catalogue& catalogue) {
  const Outline outline = outlineOf(design, catalogue);
  const bool goesOutside =
      std::ranges::any_of(catalogue.of(design).effects(), [&](const EffectSpec& effect) {
        return effect.isOutside(design) && outline.handlerWith(effect.name) != nullptr;
      });
  std::vector<Text> lacking;
  if (!goesOutside) lacking.push_back(Text::tr("no provider"));
  if (!design.isOn(settings::broker::kPart)) lacking.push_back(Text::tr("no broker"));
  return lacking.empty() ? Text() : commaList(lacking);
}

MatrixRow rowOfDesign(const Scenario& design, const Catalogue& catalogue, const Control& control) {
  const SearchSpace space(design, catalogue, control);
  ByDisturbanceKind<std::vector<Disturbances>> byKind;
  byKind[DisturbanceKind::none].emplace_back();
  space.forEach(1, [&](const Disturbances& one) {
    byKind[one.front().kind].push_back(one);
    return Proceed::yes;
  });
  MatrixRow row{design[settings::kTitle], space.base(), {}, whatIsLeftOut(design, catalogue)};
  for (const DisturbanceKind kind : kDisturbanceKinds)
    row.cells[kind] = worstAmong(byKind[kind], space, catalogue, control);
  return row;
}

}  // namespace

Text MatrixCell::account() const {
  if (runs == 0) return Text::tr("This kind of fault has nowhere to strike this design.");
  std::vector<Text> parts;
  if (worst) {
    parts.push_back(Text::tr("%1. Faults of this kind that end so: %2 of %3.")
                        .arg(worst->title())
                        .arg(runsAsBad)
                        .arg(runs));
  }
  if (cutShort > 0) parts.push_back(Text::tr("Runs cut short, with no outcome: %1.").arg(cutShort));
  return sentences(parts);
}

std::vector<DisturbanceKind> Matrix::columns() const {
  std::vector<DisturbanceKind> kinds;
  for (const DisturbanceKind kind : kDisturbanceKinds) {
    const auto tells = [&](const MatrixRow& row) {
      const MatrixCell& cell = row.cells[kind];
      return kind == DisturbanceKind::none ? cell.worst && isHarm(cell.worst->outcome)
                                           : cell.runs > 0;
    };
    if (std::ranges::any_of(rows, tells)) kinds.push_back(kind);
  }
  return kinds;
}

std::int64_t Matrix::runs() const {
  std::int64_t total = 0;
  for (const MatrixRow& row : rows) {
    for (const MatrixCell& cell : row.cells.items) total += cell.runs;
  }
  return total;
}

Matrix computeMatrix(const std::vector<Scenario>& designs, const Catalogue& catalogue, Jobs jobs,
                     const Control& control) {
  Matrix matrix{std::vector<MatrixRow>(designs.size())};
  forEachIndex(designs.size(), jobs, control, [&](std::size_t i) {
    matrix.rows[i] = rowOfDesign(designs[i], catalogue, control);
  });
  return matrix;
}

}  // namespace idemsim
