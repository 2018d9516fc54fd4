#pragma once

// Every mark has a shape of its own, so that it reads without colour.

#include <QIcon>
#include <QPainter>

#include "ui/common/theme.h"

namespace idemsim {

enum class Glyph : std::uint8_t {
  dot,
  ring,
  tick,
  cross,
  square,
  hollow_square,
  diamond,
  triangle,
  down_triangle,
  stop,
  twin,
  half,
  clock,
  hourglass,
  bolt,
  pause,
  play,
  back,
  forward,
  first,
  last,
  next_key,
  previous_key,
  plus,
  person,
  server,
  queue,
  drum
};

void paintGlyph(QPainter& painter, Glyph glyph, QPointF centre, double radius,
                const QColor& colour);
QIcon glyphIcon(Glyph glyph, const QColor& colour);

Glyph glyphOf(Outcome outcome);
Glyph glyphOf(Verdict verdict);
QIcon outcomeIcon(Outcome outcome);

}  // namespace idemsim
