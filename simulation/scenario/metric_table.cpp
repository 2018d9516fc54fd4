#include "simulation/scenario/metric_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"

namespace idemsim {
namespace {

Reading readingOf(const Tally& tally) { return {static_cast<double>(tally.count), tally.example}; }

Reading shareOf(const Tally& tally, const Metrics& run) {
  return {static_cast<double>(tally.count) / static_cast<double>(run.intents), tally.example};
}

void addOutcomes(std::vector<MetricSpec>& table) {
  for (const Outcome outcome : kOutcomes) {
    table.push_back({fmt::format("outcomes.{}", describe(outcome).name), describe(outcome).label,
                     MetricUnit::count,
                     [=](const Metrics& run) { return readingOf(run.outcomes[outcome]); }});
  }
  for (const Outcome outcome : kOutcomes) {
    table.push_back({fmt::format("shares.{}", describe(outcome).name),
                     Text::tr("%1 (share)").arg(describe(outcome).label), MetricUnit::share,
                     [=](const Metrics& run) { return shareOf(run.outcomes[outcome], run); }});
  }
}

void addEffects(const Catalogue& catalogue, std::vector<MetricSpec>& table) {
  for (const MetricUnit unit : {MetricUnit::count, MetricUnit::share}) {
    const bool isShare = unit == MetricUnit::share;
    for (std::size_t i = 0; i < catalogue.effects().size(); ++i) {
      const auto effect = static_cast<EffectId>(i);
      const EffectSpec& spec = catalogue.effects()[effect];
      for (const Doneness doneness : enumeratorsThrough<Doneness::missing>()) {
        const Text label = Text::tr("%1: %2").arg(spec.label).arg(describe(doneness).label);
        table.push_back({fmt::format("{}.{}.{}", isShare ? "effect_shares" : "effects", spec.name,
                                     describe(doneness).name),
                         isShare ? Text::tr("%1 (share)").arg(label) : label, unit,
                         [=](const Metrics& run) {
                           const Tally tally = run.effect(effect, doneness);
                           return isShare ? shareOf(tally, run) : readingOf(tally);
                         }});
      }
    }
  }
}

void addCosts(std::vector<MetricSpec>& table) {
  table.insert(table.end(),
               {{"cache.peak_keys", Text::tr("Keys at the peak"), MetricUnit::keys,
                 [](const Metrics& run) { return Reading{static_cast<double>(run.peakKeys)}; }},
                {"cache.steady_keys", Text::tr("Keys in steady state"), MetricUnit::keys,
                 [](const Metrics& run) { return Reading{run.steadyKeys}; }},
                {"cache.steady_bytes", Text::tr("Cache memory in steady state"), MetricUnit::bytes,
                 [](const Metrics& run) { return Reading{run.steadyBytes}; }},
                {"answer_ms.p50", Text::tr("Time to answer, p50"), MetricUnit::millis,
                 [](const Metrics& run) { return Reading{run.answerP50.millis()}; }},
                {"answer_ms.p99", Text::tr("Time to answer, p99"), MetricUnit::millis,
                 [](const Metrics& run) {
                   return Reading{run.answerP99.millis(), run.slowest};
                 }},
                {"answer_ms.max", Text::tr("Time to answer, longest"), MetricUnit::millis,
                 [](const Metrics& run) {
                   return Reading{run.answerMax.millis(), run.slowest};
                 }}});
}

MetricSpec causeMetric(const Catalogue& catalogue, LayerId layer, Verdict verdict, Cause cause) {
  const DefenceSpec& spec = catalogue.defence(layer);
  return {fmt::format("causes.{}.{}.{}", spec.name, describe(verdict).name, cause->name),
          Text::tr("%1: %2 (%3)").arg(spec.label).arg(describe(verdict).label).arg(cause->label),
          MetricUnit::count,
          [=](const Metrics& run) { return readingOf(run.layer(layer).of(verdict, cause)); }};
}

MetricSpec harmMetric(Outcome outcome, Cause cause) {
  return {fmt::format("harms.{}.{}", describe(outcome).name, cause->name),
          Text::tr("%1: %2").arg(describe(outcome).label).arg(cause->label), MetricUnit::count,
          [=](const Metrics& run) { return readingOf(run.harm(outcome, cause)); }};
}

// `wanted` is given a cause, and a function from a run's metrics to the tally in question.
template <class Wanted>
std::vector<MetricSpec> withCauses(const Catalogue& catalogue, const Wanted& wanted) {
  std::vector<MetricSpec> table = standardMetrics(catalogue);
  std::vector<Cause> ofHarm = troubleCauses();
  for (const LayerId layer : catalogue.layers()) {
    const std::vector<Cause> causes = catalogue.causes(layer);
    for (const Verdict verdict : {Verdict::leaked, Verdict::wrongful}) {
      for (const Cause cause : causes) {
        if (wanted(cause, [&](const Metrics& run) { return run.layer(layer).of(verdict, cause); }))
          table.push_back(causeMetric(catalogue, layer, verdict, cause));
        if (std::ranges::count(ofHarm, cause) == 0) ofHarm.push_back(cause);
      }
    }
  }
  for (const Outcome outcome : kOutcomes) {
    for (const Cause cause : ofHarm) {
      if (isHarm(outcome) &&
          wanted(cause, [&](const Metrics& run) { return run.harm(outcome, cause); }))
        table.push_back(harmMetric(outcome, cause));
    }
  }
  return table;
}

std::string significant(double value) {
  if (std::abs(value) >= 100) return groupedDigits(std::llround(std::min(value, 9e18)));
  if (value == 0 || std::abs(value) >= 1e-3) return fmt::format("{:.3g}", value);
  return fmt::format("{:.{}f}", value,
                     1 - static_cast<int>(std::floor(std::log10(std::abs(value)))));
}

// With as many decimals as it takes to tell nearly all from all.
std::string percentOf(double share) {
  constexpr int kMostDecimals = 11;  // Beyond them lies only the rounding error of a sum.
  std::string percent = significant(share * 100);
  for (int decimals = 1; percent == "100" && decimals <= kMostDecimals; ++decimals) {
    const std::string finer = fmt::format("{:.{}f}", share * 100, decimals);
    if (finer != fmt::format("{:.{}f}", 100.0, decimals)) percent = finer;
  }
  return percent;
}

}  // namespace

const Term& describe(Counter counter) {
  static const std::vector<Term> kTerms{{"requests", Text::tr("Requests")},
                                        {"executions", Text::tr("Executions")},
                                        {"deliveries", Text::tr("Deliveries")},
                                        {"writes", Text::tr("Writes")},
                                        {"charges", Text::tr("Charges")},
                                        {"dead_letters", Text::tr("Dead letters")},
                                        {"mixed_answers", Text::tr("Mixed answers")},
                                        {"overlaps", Text::tr("Lock overlaps")},
                                        {"expired_locks", Text::tr("Locks expired under a holder")},
                                        {"foreign_unlocks", Text::tr("Foreign unlocks")},
                                        {"cache_calls", Text::tr("Cache round trips")},
                                        {"database_calls", Text::tr("Database round trips")}};
  return kTerms[indexOf(counter)];
}

std::vector<MetricSpec> standardMetrics(const Catalogue& catalogue) {
  std::vector<MetricSpec> table{
      {"intents", Text::tr("Intents"), MetricUnit::count,
       [](const Metrics& run) { return Reading{static_cast<double>(run.intents)}; }}};
  addOutcomes(table);
  for (const LayerId layer : catalogue.layers()) {
    const DefenceSpec& spec = catalogue.defence(layer);
    for (const Verdict verdict : kVerdicts) {
      table.push_back(
          {fmt::format("layers.{}.{}", spec.name, describe(verdict).name),
           Text::tr("%1: %2").arg(spec.label).arg(describe(verdict).label), MetricUnit::count,
           [=](const Metrics& run) { return readingOf(run.layer(layer).verdicts[verdict]); }});
    }
  }
  for (const Counter counter : kCounters) {
    table.push_back({fmt::format("counts.{}", describe(counter).name), describe(counter).label,
                     MetricUnit::count,
                     [=](const Metrics& run) { return readingOf(run.counts[counter]); }});
  }
  addCosts(table);
  addEffects(catalogue, table);
  return table;
}

std::vector<MetricSpec> metricsOf(const Catalogue& catalogue,
                                  const std::vector<const Metrics*>& runs) {
  return withCauses(catalogue, [&](Cause /*cause*/, const auto& tallyOf) {
    return std::ranges::any_of(runs, [&](const Metrics* run) { return tallyOf(*run).count > 0; });
  });
}

std::optional<MetricSpec> findMetric(const Catalogue& catalogue, std::string_view path) {
  const std::vector<std::string> parts = split(path, ".");
  const auto table = withCauses(
      catalogue, [&](Cause cause, const auto& /*tallyOf*/) { return cause->name == parts.back(); });
  const auto found = std::ranges::find(table, path, &MetricSpec::path);
  return found == table.end() ? std::nullopt : std::optional(*found);
}

std::vector<std::string> allMetricPaths(const Catalogue& catalogue) {
  std::vector<std::string> paths;
  for (const MetricSpec& metric : withCauses(catalogue, [](auto... /*any*/) { return true; })) {
    paths.push_back(metric.path);
  }
  return paths;
}

bool isOfCause(std::string_view path) {
  return path.starts_with("causes.") || path.starts_with("harms.");
}

bool isCost(const MetricSpec& metric) {
  return metric.path.starts_with("counts.") || metric.path.starts_with("cache.") ||
         metric.path.starts_with("answer_ms.");
}

bool moreIsBetter(std::string_view path) {
  return path.ends_with(".correct") || path.ends_with(".once");
}

Text describeMetric(MetricUnit unit, double value) {
  if (unit == MetricUnit::share && value > 0 && value < kSmallShare) return oneInSoMany({value});
  return Text::verbatim(formatMetric(unit, value));
}

std::string formatMetric(MetricUnit unit, double value) {
  if (unit == MetricUnit::share && value > 0 && value < kSmallShare)
    return significant(value * 1e6) + " ppm";
  if (unit == MetricUnit::share) return percentOf(value) + "%";
  if (unit == MetricUnit::millis) return roundedDuration(Duration::nearest(value * 1e3), 4);
  if (unit != MetricUnit::bytes) return significant(value);
  for (const std::string_view symbol : {"B", "kB", "MB", "GB"}) {
    if (value < 1000) return fmt::format("{} {}", significant(value), symbol);
    value /= 1000;
  }
  return significant(value) + " TB";
}

}  // namespace idemsim
