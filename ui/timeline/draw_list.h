#pragma once

#include <QFont>
#include <QPainter>
#include <vector>

#include "ui/common/marks.h"

namespace idemsim {

// A picture as plain data, which painting, hit-testing, export and tests all share.
struct DrawList {
  struct Shape {
    enum class Kind : std::uint8_t { fill, bar, hatched, line, dashed, arrow, glyph, text, label };

    Kind kind = Kind::fill;
    QRectF box{};  // A line runs from its top left to its bottom right, whatever their order.
    QColor colour{};
    double weight = 1;
    Glyph glyph = Glyph::dot;
    QString text{};
    bool bold = false;
    int subject = -1;  // What it stands for, as its maker counts them.

    QLineF line() const { return {box.topLeft(), box.bottomRight()}; }
  };

  void fill(const QRectF& box, const QColor& colour) {
    shapes.push_back({Shape::Kind::fill, box, colour});
  }
  void line(Shape::Kind kind, QPointF from, QPointF to, const QColor& colour, double weight = 1,
            int subject = -1);
  void glyph(Glyph glyph, QPointF centre, double radius, const QColor& colour, int subject = -1);
  // The box is the text's own size; `at` is the middle of its left edge.
  QRectF textBox(const QString& text, QPointF at, bool bold = false) const;
  void text(const QString& text, QPointF at, const QColor& colour, bool bold = false);
  double lineHeight() const;

  void paint(QPainter& painter) const;
  // The subject of the nearest shape within reach, or -1.
  int subjectAt(QPointF point) const;

  QFont font;
  Theme colours;
  std::vector<Shape> shapes{};
};

// A row of glyphs or swatches with their words, wrapped to a width.
class ShapeLegend {
 public:
  void add(DrawList::Shape sample, const QString& words);
  // Returns its height. Nothing is added to a null list.
  double layOut(const DrawList& metrics, DrawList* list, QPointF topLeft, double width) const;

 private:
  std::vector<DrawList::Shape> entries_;
};

}  // namespace idemsim
