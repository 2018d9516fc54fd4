#include "ui/drawing/draw_list.h"

#include <QApplication>
#include <QFontMetricsF>
#include <QTextLayout>
#include <algorithm>

namespace idemsim {
namespace {

using ShapeKind = DrawList::Shape::Kind;

void paintArrow(QPainter& painter, const DrawList::Shape& shape) {
  const QLineF back(shape.line().p2(), shape.line().p1());
  const double length = std::min(5 + 2.2 * shape.weight, 8 + 1.1 * shape.weight);
  const double spread = shape.weight > 3 ? 38 : 24;
  // A thick shaft would blunt the point.
  const double shaft = std::min(back.length(), length * 0.7);
  painter.setPen(QPen(shape.colour, shape.weight, Qt::SolidLine, Qt::FlatCap));
  painter.drawLine(back.p1() + QLineF::fromPolar(shaft, back.angle()).p2(), back.p2());
  painter.setPen(Qt::NoPen);
  painter.setBrush(shape.colour);
  painter.drawPolygon(
      QPolygonF({back.p1(), back.p1() + QLineF::fromPolar(length, back.angle() + spread).p2(),
                 back.p1() + QLineF::fromPolar(length, back.angle() - spread).p2()}));
}

void paintOutlined(QPainter& painter, const DrawList::Shape& shape, double corner) {
  painter.setPen(QPen(shape.colour, shape.weight,
                      shape.kind == ShapeKind::dashed_panel ? Qt::DashLine : Qt::SolidLine));
  painter.setBrush(shape.inside.isValid() ? QBrush(shape.inside) : QBrush());
  painter.drawRoundedRect(shape.box, corner, corner);
}

// Drawn stroke by stroke, since pattern brushes do not survive in SVG and PDF.
void paintHatch(QPainter& painter, const QRectF& box, const QColor& colour) {
  constexpr double kSpacing = 7;
  painter.setPen(QPen(colour, 1));
  for (int i = 0; box.left() + i * kSpacing + box.height() <= box.right(); ++i) {
    const double x = box.left() + i * kSpacing;
    painter.drawLine(QPointF(x, box.bottom()), QPointF(x + box.height(), box.top()));
  }
}

double distanceTo(const DrawList::Shape& shape, QPointF point) {
  if (shape.kind == ShapeKind::line || shape.kind == ShapeKind::dashed ||
      shape.kind == ShapeKind::arrow) {
    const QLineF line = shape.line();
    const QPointF along = line.p2() - line.p1();
    const double share = std::clamp(QPointF::dotProduct(point - line.p1(), along) /
                                        std::max(1e-9, QPointF::dotProduct(along, along)),
                                    0.0, 1.0);
    return 1 + QLineF(point, line.pointAt(share)).length();
  }
  const QRectF& box = shape.box;
  const double outside = QLineF(point, {std::clamp(point.x(), box.left(), box.right()),
                                        std::clamp(point.y(), box.top(), box.bottom())})
                             .length();
  // A mark wins over the line or the bar that it sits on.
  return outside + (shape.kind == ShapeKind::bar || shape.kind == ShapeKind::hatched ? 3 : 0);
}

}  // namespace

void DrawList::line(Shape::Kind kind, QPointF from, QPointF to, const QColor& colour, double weight,
                    int subject) {
  shapes.push_back({.kind = kind,
                    .box = QRectF(from, to),
                    .colour = colour,
                    .weight = weight,
                    .subject = subject});
}

void DrawList::glyph(Glyph glyph, QPointF centre, double radius, const QColor& colour,
                     int subject) {
  shapes.push_back({.kind = ShapeKind::glyph,
                    .box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius),
                    .colour = colour,
                    .glyph = glyph,
                    .subject = subject});
}

void DrawList::panel(Shape::Kind kind, const QRectF& box, const QColor& edge, const QColor& inside,
                     double weight) {
  shapes.push_back({.kind = kind, .box = box, .colour = edge, .weight = weight, .inside = inside});
}

void DrawList::ribbon(const QPolygonF& points, const QColor& colour, double width) {
  shapes.push_back({.kind = ShapeKind::ribbon,
                    .box = points.boundingRect(),
                    .colour = colour,
                    .weight = width,
                    .points = points});
}

QFont DrawList::fontOf(Lettering lettering) const {
  QFont chosen = lettering.code ? codeFont(font) : font;
  if (lettering.scale != 1) chosen = scaledFont(chosen, lettering.scale);
  chosen.setBold(lettering.bold);
  return chosen;
}

double DrawList::lineHeight(Lettering lettering) const {
  return QFontMetricsF(fontOf(lettering)).height();
}

QRectF DrawList::textBox(const QString& text, QPointF at, Lettering lettering) const {
  const QFontMetricsF metrics(fontOf(lettering));
  return {at.x(), at.y() - metrics.height() / 2, metrics.horizontalAdvance(text), metrics.height()};
}

void DrawList::text(const QString& text, QPointF at, const QColor& colour, Lettering lettering) {
  shapes.push_back({.kind = ShapeKind::text,
                    .box = textBox(text, at, lettering),
                    .colour = colour,
                    .text = text,
                    .lettering = lettering});
}

QStringList DrawList::wrapped(const QString& text, double width, int most,
                              Lettering lettering) const {
  if (text.isEmpty() || most < 1) return {};
  const QFontMetricsF metrics(fontOf(lettering));
  if (metrics.horizontalAdvance(text) <= width) return {text};
  QTextLayout layout(text, fontOf(lettering));
  QTextOption option;
  option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  layout.setTextOption(option);
  layout.beginLayout();
  QStringList lines;
  for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
    line.setLineWidth(width);
    if (lines.size() + 1 == most) {
      lines << metrics.elidedText(text.mid(line.textStart()), Qt::ElideRight, width);
      break;
    }
    lines << text.mid(line.textStart(), line.textLength()).trimmed();
  }
  layout.endLayout();
  return lines;
}

void DrawList::paint(QPainter& painter) const {
  const double corner = lineHeight() * 0.35;
  for (const Shape& shape : shapes) {
    painter.setRenderHint(QPainter::Antialiasing, shape.kind != ShapeKind::fill);
    switch (shape.kind) {
      case ShapeKind::fill: painter.fillRect(shape.box, shape.colour); break;
      case ShapeKind::bar:
      case ShapeKind::hatched:
        painter.setPen(QPen(shape.colour, 1));
        painter.setBrush(
            colours.tint(shape.colour, shape.kind == ShapeKind::bar ? 0.2 * shape.weight : 0.06));
        painter.drawRoundedRect(shape.box, 2, 2);
        if (shape.kind == ShapeKind::hatched)
          paintHatch(painter, shape.box, colours.tint(shape.colour, 0.6));
        break;
      case ShapeKind::line:
      case ShapeKind::dashed:
        painter.setPen(QPen(shape.colour, shape.weight,
                            shape.kind == ShapeKind::dashed ? Qt::DashLine : Qt::SolidLine,
                            Qt::FlatCap));
        painter.drawLine(shape.line());
        break;
      case ShapeKind::arrow: paintArrow(painter, shape); break;
      case ShapeKind::ribbon:
        painter.setPen(QPen(shape.colour, shape.weight, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(shape.points);
        break;
      case ShapeKind::panel:
      case ShapeKind::dashed_panel: paintOutlined(painter, shape, corner); break;
      case ShapeKind::badge:
        paintOutlined(painter, shape, shape.box.height() / 2);
        painter.setFont(fontOf(shape.lettering));
        painter.setPen(colours.paper);
        painter.drawText(shape.box, Qt::AlignCenter | Qt::TextDontClip, shape.text);
        break;
      case ShapeKind::glyph:
        paintGlyph(painter, shape.glyph, shape.box.center(), shape.box.width() / 2, shape.colour);
        break;
      case ShapeKind::label:
        painter.fillRect(shape.box.adjusted(-1, 1, 1, -1),
                         shape.inside.isValid() ? shape.inside : colours.paper);
        [[fallthrough]];
      case ShapeKind::text:
        painter.setFont(fontOf(shape.lettering));
        painter.setPen(shape.colour);
        painter.drawText(shape.box.topLeft() + QPointF(0, QFontMetricsF(painter.font()).ascent()),
                         shape.text);
        break;
    }
  }
}

Picture DrawList::picture(QSizeF size) const {
  return {{qCeil(size.width()), qCeil(size.height())},
          [list = *this](QPainter& painter) { list.paint(painter); }};
}

QFont pictureFont(int pixels) {
  QFont font = QApplication::font();
  font.setPixelSize(pixels);
  return font;
}

int DrawList::subjectAt(QPointF point) const {
  double nearest = 7;
  int subject = -1;
  for (const Shape& shape : shapes) {
    if (shape.subject < 0 || distanceTo(shape, point) > nearest) continue;
    nearest = distanceTo(shape, point);
    subject = shape.subject;
  }
  return subject;
}

void ShapeLegend::add(DrawList::Shape sample, const QString& words) {
  if (words.isEmpty() || std::ranges::count(entries_, words, &DrawList::Shape::text) > 0) return;
  sample.text = words;
  entries_.push_back(std::move(sample));
}

double ShapeLegend::layOut(const DrawList& metrics, DrawList* list, QPointF topLeft,
                           double width) const {
  const double em = metrics.lineHeight();
  QPointF at = topLeft + QPointF(0, em * 0.7);
  for (DrawList::Shape sample : entries_) {
    const bool isGlyph = sample.kind == ShapeKind::glyph;
    const bool isBar = sample.kind == ShapeKind::bar || sample.kind == ShapeKind::hatched;
    const double swatch = isGlyph ? em * 0.7 : em * 1.4;
    const double needed = swatch + em * 0.3 + metrics.textBox(sample.text, {}).width();
    if (at.x() > topLeft.x() && at.x() + needed > topLeft.x() + width)
      at = {topLeft.x(), at.y() + em * 1.1};
    if (list != nullptr) {
      const double height = isGlyph || isBar ? em * 0.7 : 0;
      list->text(std::exchange(sample.text, {}), at + QPointF(swatch + em * 0.3, 0),
                 list->colours.faint);
      sample.box = {at.x(), at.y() - height / 2, swatch, height};
      list->shapes.push_back(sample);
    }
    at.rx() += needed + em * 0.9;
  }
  return at.y() + em * 0.7 - topLeft.y();
}

void ShapeLegend::keepOneLine(const DrawList& metrics, double width) {
  const double oneLine = ShapeLegend().layOut(metrics, nullptr, {}, width);
  while (layOut(metrics, nullptr, {}, width) > oneLine) entries_.pop_back();
}

}  // namespace idemsim
