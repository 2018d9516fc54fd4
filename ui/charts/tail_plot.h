#pragma once

// The share of draws that are slower than each time, under both tails, on logarithmic axes.

#include <QPainter>
#include <optional>
#include <span>

#include "simulation/kernel/delay.h"
#include "ui/common/theme.h"

namespace idemsim {

struct TailPlot {
  Delay delay;                          // Of the shape `percentiles`.
  std::span<const Duration> samples{};  // Sorted. With none, the data ends at the last percentile.
  std::optional<Duration> limit{};      // A TTL or a timeout to mark.
};

void paintTailPlot(QPainter& painter, const QRectF& box, const TailPlot& plot,
                   const Theme& colours);

}  // namespace idemsim
