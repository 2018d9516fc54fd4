#pragma once

#include <QString>
#include <functional>
#include <optional>

#include "simulation/sweep/sweep_panels.h"

namespace idemsim {

// The unit in which a chart shows its metrics. Counts grow with a run's length, so harm is shown as
// so many a day where traffic has a rate, and cost as so many for each intent.
class ChartMeasure {
 public:
  ChartMeasure(const SweepResult& sweep, MetricUnit unit, PanelKind kind);

  double factor(const SweepCell& cell, const MetricSpec& metric) const;
  std::optional<Interval> at(const SharedCell& cell, const MetricSpec& metric) const;
  QString titled(const QString& subject) const;
  std::function<QString(double)> format() const;

 private:
  enum class Per : std::uint8_t { nothing, run, day, intent };

  MetricUnit unit_;
  Per per_ = Per::nothing;
};

}  // namespace idemsim
