#include "simulation/sweep/sweep_panels.h"

#include <algorithm>

namespace idemsim {
namespace {

// A count and its share are one thing twice.
std::string subjectOf(const MetricSpec& metric) {
  if (metric.path.starts_with("effect_shares."))
    return "effects" + metric.path.substr(metric.path.find('.'));
  const bool outcome = metric.path.starts_with("outcomes.") || metric.path.starts_with("shares.");
  return outcome ? metric.path.substr(metric.path.find('.') + 1) : metric.path;
}

bool wasSeen(const SweepResult& sweep, const std::string& path) {
  return std::ranges::any_of(sweep.cells, [&](const SharedCell& cell) {
    return cell && cell->estimate(path).value_or(Estimate{}).interval.mean > 0;
  });
}

// With one effect, its counts would only repeat the outcomes.
bool hasSeveralEffects(const SweepResult& sweep, const Catalogue& whole) {
  return std::ranges::count_if(whole.effects(), [&](const EffectSpec& effect) {
           return std::ranges::any_of(enumeratorsThrough<Doneness::missing>(), [&](Doneness each) {
             return wasSeen(sweep, "effects." + std::string(effect.name) + "." +
                                       std::string(describe(each).name));
           });
         }) > 1;
}

struct HarmTrend {
  bool falls = false;
  bool rises = false;
  bool leansHigh = false;  // Decides where a harm goes whose intervals show neither.
};

HarmTrend trendOf(const SweepResult& sweep, const MetricSpec& metric) {
  std::vector<Interval> along;
  for (const std::size_t column : sweep.plan.axes[0].ascending()) {
    const SharedCell& cell = sweep.cells[sweep.plan.cellAt(column, 0)];
    if (!cell) continue;
    const Interval interval = cell->estimate(metric.path).value_or(Estimate{}).interval;
    along.push_back(metric.unit == MetricUnit::count ? interval.dividedBy(cell->intents)
                                                     : interval);
  }
  if (along.empty()) return {};
  const auto least = std::ranges::min_element(along, {}, &Interval::mean);
  const auto clearlyMore = [&](const Interval& each) { return each.low > least->high; };
  return {std::any_of(along.begin(), least, clearlyMore),
          std::any_of(least, along.end(), clearlyMore), along.back().mean > along.front().mean};
}

std::vector<SweepPanel> harmPanels(const SweepResult& sweep, const Catalogue& catalogue) {
  const Axis& axis = sweep.plan.axes[0];
  std::vector<SweepPanel> panels{{PanelKind::harm, Text::tr("Harm to the data"), {}},
                                 {PanelKind::harm, Text::tr("Harm to callers"), {}}};
  if (axis.isOrdered()) {
    const bool time = axis.type == ValueType::duration || axis.type == ValueType::delay;
    panels[0].title = time ? Text::tr("Harm when too short") : Text::tr("Harm when too low");
    panels[1].title = time ? Text::tr("Harm when too long") : Text::tr("Harm when too high");
  }
  for (MetricSpec metric : leadingMetrics(sweep, catalogue)) {
    const HarmTo harm = whatItHarms(metric.path);
    if (harm == HarmTo::nothing) continue;
    metric.label = countedLabel(metric, catalogue.of(sweep.plan.base));
    if (!axis.isOrdered()) {
      panels[harm == HarmTo::data ? 0 : 1].metrics.push_back(metric);
      continue;
    }
    const HarmTrend trend = trendOf(sweep, metric);
    if (trend.falls) panels[0].metrics.push_back(metric);
    if (trend.rises) panels[1].metrics.push_back(metric);
    if (trend.falls || trend.rises) continue;
    metric.label = wasSeen(sweep, metric.path) ? Text::tr("%1, no clear trend").arg(metric.label)
                                               : Text::tr("%1, none seen").arg(metric.label);
    panels[trend.leansHigh ? 1 : 0].metrics.push_back(metric);
  }
  return panels;
}

}  // namespace

Text countedLabel(const MetricSpec& metric, const Catalogue& whole) {
  for (const Outcome outcome : kOutcomes) {
    if (subjectOf(metric) == describe(outcome).name) return describe(outcome).label;
  }
  if (!metric.path.starts_with("effect_shares.")) return metric.label;
  return findMetric(whole, subjectOf(metric)).value_or(metric).label;
}

std::vector<MetricSpec> leadingMetrics(const SweepResult& sweep, const Catalogue& catalogue) {
  const Catalogue& whole = catalogue.of(sweep.plan.base);
  const bool byEffect = hasSeveralEffects(sweep, whole);
  std::vector<MetricSpec> leading;
  const auto add = [&](const MetricSpec& metric) {
    if (std::ranges::count(leading, subjectOf(metric), subjectOf) == 0) leading.push_back(metric);
  };
  for (const Goal& goal : sweep.plan.goals) {
    if (const auto metric = findMetric(whole, goal.metric)) add(*metric);
  }
  for (const MetricSpec& metric : standardMetrics(whole)) {
    const bool telling = metric.path.starts_with("outcomes.") || metric.path == "counts.overlaps" ||
                         metric.path == "counts.expired_locks" ||
                         metric.path == "counts.dead_letters" ||
                         (byEffect && metric.path.starts_with("effects."));
    // Duplicates are what every design is for, so their absence is shown too, with its bound.
    const bool always = metric.path == "outcomes.duplicated";
    if (always || (telling && measuresHarm(metric.path) && wasSeen(sweep, metric.path))) {
      add(metric);
    }
  }
  return leading;
}

std::vector<SweepPanel> sweepPanels(const SweepResult& sweep, const Catalogue& catalogue) {
  std::vector<SweepPanel> panels = harmPanels(sweep, catalogue);
  const std::vector<MetricSpec> standard = standardMetrics(catalogue);
  // Beside the title, a word is label enough.
  const auto addCost = [&](const Text& title, const std::vector<Choice>& costs) {
    SweepPanel panel{PanelKind::cost, title, {}};
    for (const Choice& cost : costs) {
      MetricSpec metric = *std::ranges::find(standard, cost.name, &MetricSpec::path);
      metric.label = cost.label;
      if (wasSeen(sweep, metric.path)) panel.metrics.push_back(std::move(metric));
    }
    if (!panel.metrics.empty()) panels.push_back(std::move(panel));
  };
  addCost(Text::tr("Cost: cache memory"),
          {wasSeen(sweep, "cache.steady_bytes")
               ? Choice{"cache.steady_bytes", Text::tr("in steady state")}
               : Choice{"cache.peak_keys", Text::tr("Keys at the peak")}});
  addCost(Text::tr("Cost: time to answer"), {{"answer_ms.p50", Text::verbatim("p50")},
                                             {"answer_ms.p99", Text::verbatim("p99")},
                                             {"answer_ms.max", Text::tr("longest")}});
  addCost(Text::tr("Cost: round trips"), {{"counts.requests", Text::tr("Client")},
                                          {"counts.deliveries", Text::tr("Broker")},
                                          {"counts.cache_calls", Text::tr("Cache")},
                                          {"counts.database_calls", Text::tr("Database")}});
  return panels;
}

}  // namespace idemsim
