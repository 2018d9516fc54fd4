#include "ui/report/recommended_cell.h"

#include <ranges>

#include "ui/report/judged_goals.h"

namespace idemsim {
namespace {

// The worst first, so that they compare as a reviewer would compare them.
std::vector<double> harmSharesOf(const SweepCell& cell) {
  std::vector<double> shares;
  for (const Outcome harm : kOutcomes | std::views::reverse | std::views::filter(isHarm))
    shares.push_back(cell.estimate(shareMetricOf(harm)).value_or(Estimate{}).interval.mean);
  return shares;
}

}  // namespace

std::optional<std::size_t> recommendedCell(const Tuning& tuning, const Scenario& scenario,
                                           const Catalogue& catalogue) {
  if (!tuning.otherTailFailure.empty()) return std::nullopt;
  std::optional<std::size_t> best;
  std::pair<std::ptrdiff_t, std::vector<double>> bestRank;
  for (GoodRange& range : goodRanges(tuning.sweep)) {
    std::erase_if(range.cells, [&](std::size_t cell) {
      return tuning.otherTail && !holdsAt(*tuning.otherTail, cell);
    });
    if (range.cells.empty()) continue;
    for (const std::size_t cell : range.cells) {
      if (changesForCell(tuning.sweep.plan, cell, scenario, catalogue).empty()) return cell;
    }
    const std::size_t middle = range.cells[range.cells.size() / 2];
    const std::pair rank(-std::ssize(range.cells), harmSharesOf(*tuning.sweep.cells[middle]));
    if (best && !(rank < bestRank)) continue;
    best = middle;
    bestRank = rank;
  }
  return best;
}

std::vector<SettingChange> changesForCell(const SweepPlan& plan, std::size_t cell,
                                          const Scenario& scenario, const Catalogue& catalogue) {
  Scenario changed = scenario;
  plan.applyCell(cell, changed, catalogue);
  return changesBetween(scenario, changed, catalogue);
}

}  // namespace idemsim
