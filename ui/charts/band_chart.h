#pragma once

// Means with their interval bands, along the values of one setting.

#include <functional>
#include <optional>
#include <vector>

#include "simulation/odds/verdict.h"
#include "ui/common/marks.h"

namespace idemsim {

// Charts that are given the same axis line up.
struct BandAxis {
  struct Stop {
    QString label;
    double along = 0;                      // From 0 to 1, rising.
    std::optional<GoalVerdict> verdict{};  // None without goals, or until it has been run.
  };

  std::vector<Stop> stops;
  bool joined = true;  // Values with no order get bars, and no line between them.
  std::optional<std::size_t> selected{};
};

struct BandChart {
  // Each list has an entry for every stop, or is empty.
  struct Series {
    QString label;
    QColor colour;
    Glyph glyph = Glyph::dot;
    std::vector<std::optional<Interval>> points{};
    std::vector<std::optional<double>> alternative{};  // Dashed.
    std::vector<std::optional<double>> limit{};        // Dotted.
  };

  QString title;
  QString whenEmpty;
  std::function<QString(double)> format;
  std::vector<Series> series{};
};

// The strip of the plot that belongs to one stop, and where each series has its point there.
struct BandStrip {
  QRectF area;
  std::vector<std::optional<double>> heights;
};

std::vector<BandStrip> paintBandChart(QPainter& painter, const QRectF& box, const BandChart& chart,
                                      const BandAxis& axis, const Theme& colours);

}  // namespace idemsim
