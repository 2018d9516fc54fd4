#include "ui/common/marks.h"

#include <QPainterPath>
#include <QPixmap>
#include <array>

namespace idemsim {
namespace {

// Within the square from -1 to 1.
struct Outline {
  QPainterPath filled;
  QPainterPath stroked;
};

void addLine(QPainterPath& path, std::initializer_list<QPointF> points) {
  path.addPolygon(QPolygonF(QList<QPointF>(points)));
}

Outline outlineOfPart(Glyph glyph) {
  Outline outline;
  QPainterPath& fill = outline.filled;
  if (glyph == Glyph::person) {
    fill.addEllipse(QPointF(0, -0.5), 0.46, 0.46);
    fill.moveTo(0.85, 1);
    fill.arcTo(QRectF(-0.85, 0.08, 1.7, 1.84), 0, 180);
  } else if (glyph == Glyph::server) {
    for (const double top : {-0.9, 0.1}) {
      fill.addRoundedRect(QRectF(-1, top, 2, 0.8), 0.15, 0.15);
      fill.addEllipse(QPointF(-0.6, top + 0.4), 0.16, 0.16);
    }
  } else if (glyph == Glyph::queue) {
    for (const double left : {-1.0, -0.47, 0.06, 0.59}) fill.addRect(QRectF(left, -0.7, 0.41, 1.4));
  } else if (glyph == Glyph::drum) {
    for (const double top : {-0.9, -0.26, 0.38})
      fill.addRoundedRect(QRectF(-0.85, top, 1.7, 0.52), 0.5, 0.26);
  } else {
    addLine(outline.stroked, {{-0.75, 0}, {0.75, 0}});
    addLine(outline.stroked, {{0, -0.75}, {0, 0.75}});
  }
  return outline;
}

Outline outlineOf(Glyph glyph) {
  Outline outline;
  QPainterPath& fill = outline.filled;
  QPainterPath& line = outline.stroked;
  const QRectF round(-0.8, -0.8, 1.6, 1.6);
  switch (glyph) {
    case Glyph::dot: fill.addEllipse(round); break;
    case Glyph::ring: line.addEllipse(round); break;
    case Glyph::tick: addLine(line, {{-0.8, 0}, {-0.25, 0.6}, {0.85, -0.7}}); break;
    case Glyph::cross:
      addLine(line, {{-0.75, -0.75}, {0.75, 0.75}});
      addLine(line, {{-0.75, 0.75}, {0.75, -0.75}});
      break;
    case Glyph::square: fill.addRect(round); break;
    case Glyph::hollow_square: line.addRect(QRectF(-0.7, -0.7, 1.4, 1.4)); break;
    case Glyph::diamond: addLine(fill, {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}); break;
    case Glyph::triangle: addLine(fill, {{0, -1}, {1, 0.85}, {-1, 0.85}}); break;
    case Glyph::down_triangle: addLine(fill, {{0, 1}, {1, -0.85}, {-1, -0.85}}); break;
    case Glyph::stop:
      fill.addEllipse(QRectF(-1, -1, 2, 2));
      fill.addRect(QRectF(-0.65, -0.2, 1.3, 0.4));
      break;
    case Glyph::twin:
      fill.addRect(QRectF(-1, -0.8, 0.85, 1.6));
      fill.addRect(QRectF(0.15, -0.8, 0.85, 1.6));
      break;
    case Glyph::half:
      line.addEllipse(round);
      fill.arcTo(round, 90, 180);
      break;
    case Glyph::clock:
      line.addEllipse(round);
      addLine(line, {{0, -0.4}, {0, 0}, {0.35, 0.15}});
      break;
    case Glyph::hourglass:
      addLine(fill, {{-0.8, -0.9}, {0.8, -0.9}, {0.12, 0}, {0.8, 0.9}, {-0.8, 0.9}, {-0.12, 0}});
      break;
    case Glyph::bolt:
      addLine(fill,
              {{0.45, -1.1}, {-0.75, 0.2}, {-0.1, 0.2}, {-0.45, 1.1}, {0.75, -0.25}, {0.1, -0.25}});
      break;
    case Glyph::pause:
      fill.addRect(QRectF(-0.7, -0.8, 0.5, 1.6));
      fill.addRect(QRectF(0.2, -0.8, 0.5, 1.6));
      break;
    case Glyph::play: addLine(fill, {{-0.6, -0.9}, {0.9, 0}, {-0.6, 0.9}}); break;
    case Glyph::back: addLine(line, {{0.35, -0.75}, {-0.4, 0}, {0.35, 0.75}}); break;
    case Glyph::first:
      addLine(fill, {{0.8, -0.8}, {-0.4, 0}, {0.8, 0.8}});
      fill.addRect(QRectF(-0.8, -0.8, 0.35, 1.6));
      break;
    case Glyph::last:
      addLine(fill, {{-0.8, -0.8}, {0.4, 0}, {-0.8, 0.8}});
      fill.addRect(QRectF(0.45, -0.8, 0.35, 1.6));
      break;
    case Glyph::forward: addLine(line, {{-0.35, -0.75}, {0.4, 0}, {-0.35, 0.75}}); break;
    case Glyph::next_key:
      addLine(line, {{-0.75, -0.7}, {-0.1, 0}, {-0.75, 0.7}});
      addLine(line, {{0.1, -0.7}, {0.75, 0}, {0.1, 0.7}});
      break;
    case Glyph::previous_key:
      addLine(line, {{0.75, -0.7}, {0.1, 0}, {0.75, 0.7}});
      addLine(line, {{-0.1, -0.7}, {-0.75, 0}, {-0.1, 0.7}});
      break;
    default: return outlineOfPart(glyph);
  }
  return outline;
}

}  // namespace

void paintGlyph(QPainter& painter, Glyph glyph, QPointF centre, double radius,
                const QColor& colour) {
  const Outline outline = outlineOf(glyph);
  const QTransform place(radius, 0, 0, radius, centre.x(), centre.y());
  if (!outline.filled.isEmpty()) painter.fillPath(place.map(outline.filled), colour);
  if (!outline.stroked.isEmpty())
    painter.strokePath(place.map(outline.stroked),
                       QPen(colour, radius * 0.34, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

QIcon glyphIcon(Glyph glyph, const QColor& colour) {
  constexpr int kSide = 48;
  QPixmap pixmap(kSide, kSide);
  pixmap.fill(Qt::transparent);
  QPainter painter(&pixmap);
  painter.setRenderHint(QPainter::Antialiasing);
  paintGlyph(painter, glyph, QRectF(pixmap.rect()).center(), kSide * 0.38, colour);
  painter.end();
  return {pixmap};
}

Glyph glyphOf(Outcome outcome) {
  constexpr std::array kGlyphs{
      Glyph::tick,      Glyph::stop,    Glyph::ring, Glyph::down_triangle, Glyph::triangle,
      Glyph::hourglass, Glyph::diamond, Glyph::half, Glyph::twin,          Glyph::cross};
  static_assert(kGlyphs.size() == kOutcomes.size());
  return kGlyphs.at(indexOf(outcome));
}

Glyph glyphOf(Verdict verdict) {
  constexpr std::array kGlyphs{Glyph::tick, Glyph::stop, Glyph::triangle, Glyph::diamond,
                               Glyph::ring};
  return kGlyphs.at(indexOf(verdict));
}

QIcon outcomeIcon(Outcome outcome) { return glyphIcon(glyphOf(outcome), theme().of(outcome)); }

}  // namespace idemsim
