#pragma once

// A sweep as charts: curves on a shared axis for one setting, heat maps for two. The window, its
// mouse and the exports all use this one drawing.

#include <QPainter>
#include <optional>
#include <string>
#include <vector>

#include "simulation/sweep/recommendation.h"
#include "ui/common/theme.h"

namespace idemsim {

// A cell, and the metric by which it was picked, if any.
struct SweepPoint {
  std::size_t cell = 0;
  std::string metric{};

  bool operator==(const SweepPoint&) const = default;
};

struct SweepSpot {
  QRectF area;  // Where a click may mean this point,
  double y;     // if no other there is nearer.
  SweepPoint point;
};

struct SweepLook {
  const Theme& colours;
  std::optional<std::size_t> selected{};
  std::string mapped{};  // The metric of the one heat map; if empty, a map for each goal.
};

std::vector<SweepSpot> paintSweep(QPainter& painter, const QRectF& box, const Tuning& tuning,
                                  const Catalogue& catalogue, const SweepLook& look);

}  // namespace idemsim
