#include "simulation/scenario/goal_format.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/metric_table.h"

namespace idemsim {
namespace {

constexpr std::array<std::pair<std::string_view, double>, 4> kByteUnits{
    {{"TB", 1e12}, {"GB", 1e9}, {"MB", 1e6}, {"kB", 1e3}}};

double parseBytes(std::string_view text) {
  for (const auto& [symbol, size] : kByteUnits) {
    if (!canonicalName(text).ends_with(canonicalName(symbol))) continue;
    text = trimmed(text);
    return std::round(parseNumber(text.substr(0, text.size() - symbol.size())) * size);
  }
  return parseNumber(text);
}

double parseBound(const MetricSpec& metric, const std::string& text) {
  if (metric.unit == MetricUnit::share) return parseChance(text).share;
  if (metric.unit == MetricUnit::bytes) return parseBytes(text);
  const bool hasUnit = !text.empty() && (text.back() < '0' || text.back() > '9');
  if (metric.unit == MetricUnit::millis && hasUnit) return parseDuration(text).millis();
  return parseNumber(text);
}

}  // namespace

Goal parseGoal(const Catalogue& catalogue, std::string_view metric, const RawValue& raw,
               const GoalTable& table) {
  const std::optional<MetricSpec> spec = findMetric(catalogue, metric);
  if (!spec) throw BadInput(unknownName(metric, allMetricPaths(catalogue)));
  Goal goal{spec->path, {}, {}};
  if (const auto* text = std::get_if<std::string>(&raw)) {
    goal.min = goal.max = parseBound(*spec, *text);
    if (!table.bareIsExact) (moreIsBetter(goal.metric) ? goal.max : goal.min).reset();
  } else if (const auto* sides = std::get_if<RawTable>(&raw)) {
    for (const auto& [key, bound] : *sides) {
      const std::string side = canonicalName(key);
      if (side != "min" && side != "max") throw BadInput(unknownName(key, {"min", "max"}));
      (side == "min" ? goal.min : goal.max) = parseBound(*spec, bound);
    }
  }
  if (!goal.min && !goal.max) {
    throw BadInput(Text::tr("Expected a number, or bounds such as { min = 1, max = 5 }."));
  }
  if (goal.min && goal.max && *goal.min > *goal.max) {
    throw BadInput(Text::tr("Expected %1 to be at least %2.").arg("max").arg("min"));
  }
  return goal;
}

std::string typedBound(MetricUnit unit, double bound) {
  if (unit == MetricUnit::share) return formatShare({bound});
  const Duration time = Duration::nearest(bound * 1e3);
  if (unit == MetricUnit::millis && time.millis() == bound) return formatDuration(time);
  for (const auto& [symbol, size] : kByteUnits) {
    if (unit == MetricUnit::bytes && bound >= size && std::fmod(bound, size / 1000) == 0) {
      return formatNumber(bound / size) + std::string(symbol);
    }
  }
  return formatNumber(bound);
}

std::string tomlGoal(const Goal& goal, const GoalTable& table) {
  if (table.bareIsExact && goal.min && goal.min == goal.max) return formatNumber(*goal.min);
  std::vector<std::string> sides;
  if (goal.min) sides.push_back("min = " + formatNumber(*goal.min));
  if (goal.max) sides.push_back("max = " + formatNumber(*goal.max));
  return fmt::format("{{ {} }}", fmt::join(sides, ", "));
}

Text describeBounds(const Goal& goal) {
  const std::string min = formatNumber(goal.min.value_or(0));
  const std::string max = formatNumber(goal.max.value_or(0));
  if (goal.min == goal.max) return Text::verbatim(min);
  if (!goal.min) return Text::tr("at most %1").arg(max);
  if (!goal.max) return Text::tr("at least %1").arg(min);
  return Text::tr("from %1 to %2").arg(min).arg(max);
}

void putGoal(Scenario& scenario, Goal goal, const GoalTable& table) {
  std::vector<Goal>& lines = scenario.*table.lines;
  const auto same = std::ranges::find(lines, goal.metric, &Goal::metric);
  if (same == lines.end()) {
    lines.push_back(std::move(goal));
  } else {
    *same = std::move(goal);
  }
}

const GoalTable* goalTableNamed(std::string_view name) {
  const auto* found = std::ranges::find(kGoalTables, name, &GoalTable::name);
  return found == kGoalTables.end() ? nullptr : found;
}

}  // namespace idemsim
