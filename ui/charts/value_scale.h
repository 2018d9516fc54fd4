#pragma once

// What the painted charts of a sweep and of a latency tail share.

#include <QPainter>
#include <vector>

namespace idemsim {

// Places values from 0 upwards along an axis, from 0 to 1.
class ValueScale {
 public:
  // From 0, in round steps; or in powers of ten if the values differ that much. On such a scale 0
  // has a place of its own below the least power.
  static ValueScale fitting(const std::vector<double>& values);
  static ValueScale logarithmic(double least, double most);

  double along(double value) const;
  // At most about `room` round values.
  std::vector<double> ticks(int room) const;

 private:
  double least_ = 0;  // More than 0 only if the scale is logarithmic.
  double most_ = 1;
  double zeroGap_ = 0;
};

// One line, cut short with an ellipsis to stay inside the box.
void paintCaption(QPainter& painter, const QRectF& box, Qt::Alignment alignment,
                  const QString& text, const QColor& colour);

}  // namespace idemsim
