#pragma once

// A tick, a question mark or a cross, so that a verdict reads without colour.

#include <QPainter>

#include "simulation/odds/verdict.h"
#include "ui/common/theme.h"

namespace idemsim {

Tone toneOf(GoalVerdict verdict);

void paintVerdictMark(QPainter& painter, GoalVerdict verdict, QPointF centre, double radius,
                      const QColor& colour);

}  // namespace idemsim
