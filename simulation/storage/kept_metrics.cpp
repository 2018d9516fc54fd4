#include "simulation/storage/kept_metrics.h"

#include <algorithm>
#include <cmath>
#include <list>
#include <map>

#include "simulation/storage/metric_names.h"
#include "simulation/sweep/sweep_advice.h"

namespace idemsim {
namespace {

using OnEachSide = std::vector<const KeptMetric*>;

// A cause that never occurred is not kept, nor is a layer that is not there. Both count as 0.
std::optional<double> valueOnSide(const KeptMetric* kept, const KeptMetric& like) {
  if (kept != nullptr) return kept->value;
  const bool isTally = isOfCause(like.path) || like.path.starts_with("layers.");
  return like.cell.empty() && isTally ? std::optional(0.0) : std::nullopt;
}

MetricLine lineOf(const KeptMetric& like, const OnEachSide& sides, const MetricSpec& spec) {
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

// A metric that this version does not know goes by its path. The last side to name a part wins.
MetricSpec specOnAnySide(const std::string& path, const std::vector<MetricSide>& sides) {
  std::optional<MetricSpec> spec;
  for (const MetricSide& side : sides) {
    if (!spec) spec = findMetric(side.catalogue->of(side.scenario), path);
    if (spec) spec = withGivenNames(*spec, side.scenario, *side.catalogue);
  }
  return spec.value_or(MetricSpec{path, Text::verbatim(path), MetricUnit::count, {}});
}

}  // namespace

std::vector<KeptMetric> keptMetrics(const Scenario& scenario, const Metrics& metrics,
                                    const Catalogue& catalogue) {
  std::vector<KeptMetric> kept;
  for (const MetricSpec& metric : metricsOf(catalogue.of(scenario), {&metrics})) {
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

MetricSide sideOf(const Scenario& scenario, const Metrics& metrics, const Catalogue& catalogue) {
  return {keptMetrics(scenario, metrics, catalogue), &catalogue, scenario};
}

std::vector<MetricLine> sideBySide(const std::vector<MetricSide>& sides) {
  std::list<OnEachSide> subjects;
  std::map<std::pair<std::string_view, std::string_view>, std::list<OnEachSide>::iterator> places;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    // What an earlier side lacks goes after its neighbour on this one.
    auto next = subjects.end();
    for (const KeptMetric& kept : sides[side].metrics) {
      const auto [place, isNew] = places.try_emplace({kept.cell, kept.path});
      if (isNew) place->second = subjects.emplace(next, sides.size());
      (*place->second)[side] = &kept;
      next = std::next(place->second);
    }
  }
  std::map<std::string_view, MetricSpec> specs;
  std::vector<MetricLine> lines;
  for (const OnEachSide& each : subjects) {
    const auto like = std::ranges::find_if(each, [](const KeptMetric* kept) {
      return kept != nullptr && kept->value.value_or(0) != 0;
    });
    if (like == each.end()) continue;
    const std::string& path = (*like)->path;
    if (!specs.contains(path)) specs.emplace(path, specOnAnySide(path, sides));
    lines.push_back(lineOf(**like, each, specs.at(path)));
  }
  return lines;
}

std::vector<MetricLine> beforeAndAfter(const MetricSide& before, const MetricSide& after) {
  std::vector<MetricLine> lines = sideBySide({before, after});
  std::erase_if(lines, [](const MetricLine& line) {
    return line.path.starts_with("shares.") || line.path.starts_with("effect_shares.");
  });
  return lines;
}

}  // namespace idemsim
