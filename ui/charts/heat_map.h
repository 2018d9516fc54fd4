#pragma once

// One figure over the values of two settings.

#include <QStringList>
#include <functional>
#include <optional>
#include <vector>

#include "simulation/odds/verdict.h"
#include "ui/common/marks.h"

namespace idemsim {

struct HeatMap {
  struct Tile {
    std::optional<Interval> value;         // None while it is not known.
    std::optional<GoalVerdict> verdict{};  // On all the goals together.
    bool missesHere = false;               // The goal on this figure is among those that it misses.
  };

  QString title;
  QColor colour;
  std::function<QString(double)> format;
  QStringList columns{};
  QStringList rows{};         // From the bottom up.
  std::vector<Tile> tiles{};  // A column at a time.
  std::optional<std::size_t> selected{};
};

// Returns where each tile is.
std::vector<QRectF> paintHeatMap(QPainter& painter, const QRectF& box, const HeatMap& map,
                                 const Theme& colours);

}  // namespace idemsim
