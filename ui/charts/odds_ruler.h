#pragma once

#include <QPainter>
#include <optional>

#include "simulation/odds/statistics.h"
#include "ui/common/theme.h"

namespace idemsim {

// A share's interval and its limit, in powers of ten from 1 in 10 billion to all.
struct OddsRuler {
  Interval share;
  std::optional<double> limit;
  QColor colour;
};

// It needs two lines of the painter's font.
void paintOddsRuler(QPainter& painter, const QRectF& box, const OddsRuler& ruler,
                    const Theme& colours);

}  // namespace idemsim
