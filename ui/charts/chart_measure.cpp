#include "ui/charts/chart_measure.h"

#include <fmt/format.h>

#include <algorithm>

#include "simulation/kernel/quantities.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

// "5.2k", for a tile or a tick that has little room.
QString compactCount(double count) {
  // For each intent, "1" would say that every one of them did.
  if (count > 0.99 && count < 1 - 1e-9) return ">0.99";
  if (count > 0 && count < 0.00095) return "1/" + compactCount(1 / count);
  for (const char* suffix : {"", "k", "M", "G"}) {
    if (count < 999.5)
      return qString(fmt::format("{:.{}g}{}", count, count < 9.95 ? 2 : 3, suffix));
    count /= 1000;
  }
  return qString(fmt::format("{:.3g}T", count));
}

}  // namespace

ChartMeasure::ChartMeasure(const SweepResult& sweep, MetricUnit unit, PanelKind kind)
    : unit_(unit) {
  if (unit != MetricUnit::count && unit != MetricUnit::share) return;
  const bool steady = std::ranges::all_of(sweep.cells, [](const SharedCell& cell) {
    return !cell || (cell->intentsPerDay && !cell->dayLeavesOutScript);
  });
  const Per harm = steady ? Per::day : Per::run;
  per_ = kind == PanelKind::harm ? harm : Per::intent;
}

double ChartMeasure::factor(const SweepCell& cell, const MetricSpec& metric) const {
  const double inOneRun = metric.unit == MetricUnit::share ? cell.intents : 1;
  switch (per_) {
    case Per::nothing: break;
    case Per::run: return inOneRun;
    case Per::day: return inOneRun / cell.intents * cell.intentsPerDay.value_or(0);
    case Per::intent: return inOneRun / cell.intents;
  }
  return 1;
}

std::optional<Interval> ChartMeasure::at(const SharedCell& cell, const MetricSpec& metric) const {
  const std::optional<Estimate> found = cell ? cell->estimate(metric.path) : std::nullopt;
  if (!found) return std::nullopt;
  if (per_ == Per::day) return cell->perDay(metric.unit, *found);
  return found->interval.scaled(factor(*cell, metric));
}

QString ChartMeasure::titled(const QString& subject) const {
  switch (per_) {
    case Per::nothing: break;
    case Per::run: return Ui::tr("%1, in a run").arg(subject);
    case Per::day: return Ui::tr("%1, a day").arg(subject);
    case Per::intent: return Ui::tr("%1, per intent").arg(subject);
  }
  return subject;
}

std::function<QString(double)> ChartMeasure::format() const {
  if (unit_ != MetricUnit::bytes && unit_ != MetricUnit::millis) return compactCount;
  if (unit_ == MetricUnit::millis) {
    return [](double millis) {
      return qString(roundedDuration((1_ms).scaled(millis), 2)).remove(' ');
    };
  }
  return [](double bytes) {
    return qString(formatMetric(MetricUnit::bytes, parseNumber(fmt::format("{:.2g}", bytes))));
  };
}

}  // namespace idemsim
