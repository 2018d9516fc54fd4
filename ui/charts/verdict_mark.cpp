#include "ui/charts/verdict_mark.h"

#include <QPainterPath>
#include <array>

#include "ui/common/marks.h"

namespace idemsim {

Tone toneOf(GoalVerdict verdict) {
  constexpr std::array kTones{&Theme::good, &Theme::caution, &Theme::bad};
  return kTones.at(indexOf(verdict));
}

void paintVerdictMark(QPainter& painter, GoalVerdict verdict, QPointF centre, double radius,
                      const QColor& colour) {
  if (verdict == GoalVerdict::met) return paintGlyph(painter, Glyph::tick, centre, radius, colour);
  if (verdict == GoalVerdict::missed)
    return paintGlyph(painter, Glyph::cross, centre, radius * 0.85, colour);
  QPainterPath hook({-0.5, -0.55});
  hook.cubicTo({-0.45, -1.2}, {0.55, -1.2}, {0.52, -0.55});
  hook.cubicTo({0.5, -0.15}, {0, -0.15}, {0, 0.3});
  painter.strokePath(QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(hook),
                     QPen(colour, radius * 0.34, Qt::SolidLine, Qt::RoundCap));
  paintGlyph(painter, Glyph::dot, centre + QPointF(0, radius * 0.92), radius * 0.3, colour);
}

}  // namespace idemsim
