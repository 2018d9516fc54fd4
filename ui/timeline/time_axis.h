#pragma once

#include "ui/drawing/draw_list.h"
#include "ui/timeline/time_scale.h"

namespace idemsim {

// A scale, the part of it that is shown, and the pixels that it spans.
struct Ruler {
  double x(Instant at) const { return left + viewport.toScreen(scale->place(at)) * width; }
  Instant timeAt(double pixel) const {
    return scale->timeAt(viewport.toPlace((pixel - left) / width));
  }

  const TimeScale* scale;
  Viewport viewport;
  double left;
  double width;
};

// Times since `origin`, in one row within `box`, and a mark on each fold. Nothing past `until` is
// shown.
void drawTimeAxis(DrawList& list, const Ruler& ruler, const QRectF& box, Instant origin,
                  Instant until);
// Two slanted strokes, across a line or a bar that is drawn shorter than its time.
void drawFoldMark(DrawList& list, QPointF centre, double height, const QColor& colour);

}  // namespace idemsim
