#pragma once

#include <QFont>
#include <QPainter>
#include <QPolygonF>
#include <vector>

#include "ui/common/marks.h"
#include "ui/common/picture.h"

namespace idemsim {

// How one text differs from its picture's usual ones.
struct Lettering {
  bool bold = false;
  double scale = 1;
  bool code = false;  // Every letter is as wide as the next.
};

// A picture as plain data, which painting, hit-testing, export and tests all share.
struct DrawList {
  struct Shape {
    enum class Kind : std::uint8_t {
      fill,
      bar,
      hatched,
      line,
      dashed,
      arrow,
      glyph,
      text,
      label,  // A text on a patch of paper.
      panel,
      dashed_panel,
      ribbon,  // Through its points, as wide as its weight.
      badge,   // A disc, with its text inside.
    };

    Kind kind = Kind::fill;
    QRectF box{};  // A line runs from its top left to its bottom right, whatever their order.
    QColor colour{};
    double weight = 1;
    Glyph glyph = Glyph::dot;
    QString text{};
    Lettering lettering{};
    int subject = -1;  // What it stands for, as its maker counts them.
    QColor inside{};   // Of a panel or a badge. None if it is not valid.
    QPolygonF points{};

    QLineF line() const { return {box.topLeft(), box.bottomRight()}; }
  };

  void fill(const QRectF& box, const QColor& colour) {
    shapes.push_back({Shape::Kind::fill, box, colour});
  }
  void line(Shape::Kind kind, QPointF from, QPointF to, const QColor& colour, double weight = 1,
            int subject = -1);
  void glyph(Glyph glyph, QPointF centre, double radius, const QColor& colour, int subject = -1);
  void panel(Shape::Kind kind, const QRectF& box, const QColor& edge, const QColor& inside,
             double weight = 1);
  void ribbon(const QPolygonF& points, const QColor& colour, double width);

  QFont fontOf(Lettering lettering) const;
  // The box is the text's own size; `at` is the middle of its left edge.
  QRectF textBox(const QString& text, QPointF at, Lettering lettering = {}) const;
  void text(const QString& text, QPointF at, const QColor& colour, Lettering lettering = {});
  // In lines no wider than `width`. If there would be more than `most`, the last is cut short.
  QStringList wrapped(const QString& text, double width, int most, Lettering lettering = {}) const;
  double lineHeight(Lettering lettering = {}) const;

  void paint(QPainter& painter) const;
  Picture picture(QSizeF size) const;
  // The subject of the nearest shape within reach, or -1.
  int subjectAt(QPointF point) const;

  QFont font;
  Theme colours;
  std::vector<Shape> shapes{};
};

// The application's font at a size that does not follow the window's.
QFont pictureFont(int pixels = kUsualTextPixels);

// A row of glyphs or swatches with their words.
class ShapeLegend {
 public:
  void add(DrawList::Shape sample, const QString& words);
  // Wrapped to a width. Returns its height. Nothing is added to a null list.
  double layOut(const DrawList& metrics, DrawList* list, QPointF topLeft, double width) const;
  // Drops those that were added last, until the rest fit on one line.
  void keepOneLine(const DrawList& metrics, double width);

 private:
  std::vector<DrawList::Shape> entries_;
};

}  // namespace idemsim
