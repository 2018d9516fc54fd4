#include "simulation/storage/kept_metrics.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "simulation/sweep/sweep_advice.h"

namespace idemsim {
namespace {

using MetricSides = std::vector<const KeptMetric*>;

// A cause that never occurred is not kept, and counts as 0.
std::optional<double> valueOnSide(const KeptMetric* kept, const KeptMetric& like) {
  if (kept != nullptr) return kept->value;
  return like.cell.empty() && isOfCause(like.path) ? std::optional(0.0) : std::nullopt;
}

MetricLine lineOf(const KeptMetric& like, const MetricSides& sides, const MetricSpec& spec) {
  MetricLine line{like.cell, like.path, spec.label, {}};
  for (const KeptMetric* kept : sides) {
    const std::optional<double> value = valueOnSide(kept, like);
    if (value && kept != nullptr && kept->low && kept->high) {
      line.figures.push_back(describeInterval(spec.unit, {*value, *kept->low, *kept->high}));
    } else {
      line.figures.push_back(value ? Text::verbatim(formatMetric(spec.unit, *value)) : Text());
    }
  }
  const std::optional<double> first = valueOnSide(sides.front(), like);
  const std::optional<double> last = valueOnSide(sides.back(), like);
  if (first && last && *first != *last) {
    line.change =
        (*last > *first ? "+" : "\u2212") + formatMetric(spec.unit, std::abs(*last - *first));
  }
  return line;
}

}  // namespace

std::vector<KeptMetric> keptMetrics(const Metrics& metrics, const Catalogue& catalogue) {
  std::vector<KeptMetric> kept;
  for (const MetricSpec& metric : metricsOf(catalogue, {&metrics})) {
    kept.push_back({"", metric.path, metric.read(metrics).value});
  }
  return kept;
}

std::vector<KeptMetric> keptMetrics(const SweepResult& sweep, const Catalogue& catalogue) {
  std::vector<KeptMetric> kept;
  const std::vector<MetricSpec> metrics = sweep.metrics(catalogue);
  for (std::size_t cell = 0; cell < sweep.cells.size(); ++cell) {
    if (sweep.cells[cell] == nullptr) continue;
    const std::string name = sweep.plan.nameOf(cell);
    for (const MetricSpec& metric : metrics) {
      if (const std::optional<Estimate> estimate = sweep.cells[cell]->estimate(metric.path)) {
        const Interval& interval = estimate->interval;
        kept.push_back({name, metric.path, interval.mean, interval.low, interval.high});
      }
    }
  }
  return kept;
}

WorstOutcome worstOutcomeIn(const std::vector<KeptMetric>& metrics) {
  WorstOutcome worst;
  for (const Outcome outcome : kOutcomes) {
    const auto kept = std::ranges::find(metrics, "outcomes." + std::string(describe(outcome).name),
                                        &KeptMetric::path);
    const double count = kept != metrics.end() ? kept->value.value_or(0) : 0;
    if (count > 0) worst = {outcome, count, worst.intents + count};
  }
  return worst;
}

std::vector<MetricLine> sideBySide(const std::vector<std::vector<KeptMetric>>& sides,
                                   const Catalogue& catalogue) {
  std::map<std::pair<std::string_view, std::string_view>, MetricSides> bySubject;
  std::vector<const KeptMetric*> order;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    for (const KeptMetric& kept : sides[side]) {
      const auto [entry, isNew] = bySubject.try_emplace({kept.cell, kept.path}, sides.size());
      entry->second[side] = &kept;
      if (isNew) order.push_back(&kept);
    }
  }
  std::map<std::string_view, MetricSpec> specs;
  std::vector<MetricLine> lines;
  for (const KeptMetric* like : order) {
    const MetricSides& each = bySubject.at({like->cell, like->path});
    const auto isZero = [](const KeptMetric* kept) {
      return kept == nullptr || kept->value.value_or(0) == 0;
    };
    if (std::ranges::all_of(each, isZero)) continue;
    if (!specs.contains(like->path)) {
      const MetricSpec unknown{like->path, Text::verbatim(like->path), MetricUnit::count, {}};
      specs.emplace(like->path, findMetric(catalogue, like->path).value_or(unknown));
    }
    lines.push_back(lineOf(*like, each, specs.at(like->path)));
  }
  return lines;
}

}  // namespace idemsim
