#include "ui/charts/value_scale.h"

#include <algorithm>
#include <cmath>

namespace idemsim {

ValueScale ValueScale::fitting(const std::vector<double>& values) {
  constexpr double kWidestLinearRatio = 50;
  constexpr double kHeadroom = 1.08;
  double least = HUGE_VAL;
  double most = 0;
  for (const double value : values) {
    if (value > 0) least = std::min(least, value);
    most = std::max(most, value);
  }
  ValueScale scale;
  if (most > least * kWidestLinearRatio) {
    scale = logarithmic(std::pow(10, std::floor(std::log10(least))), most * 1.3);
    scale.zeroGap_ = std::ranges::min(values) > 0 ? 0 : 0.16;
  } else if (most > 0) {
    scale.most_ = most * kHeadroom;
  }
  return scale;
}

ValueScale ValueScale::logarithmic(double least, double most) {
  ValueScale scale;
  scale.least_ = least;
  scale.most_ = most;
  return scale;
}

double ValueScale::along(double value) const {
  if (value <= 0) return 0;
  if (least_ == 0) return std::min(value / most_, 1.0);
  const double share = std::log(value / least_) / std::log(most_ / least_);
  return std::clamp(zeroGap_ + (1 - zeroGap_) * share, 0.0, 1.0);
}

std::vector<double> ValueScale::ticks(int room) const {
  room = std::max(room, 2);
  std::vector<double> ticks;
  if (least_ == 0) {
    const double power = std::pow(10, std::floor(std::log10(most_ / room)));
    double step = power * 10;
    for (const double factor : {5.0, 2.0, 1.0}) {
      if (most_ / (power * factor) <= room) step = power * factor;
    }
    for (int i = 0; i * step <= most_; ++i) ticks.push_back(i * step);
    return ticks;
  }
  if (zeroGap_ > 0) ticks.push_back(0);
  const auto first = static_cast<int>(std::ceil(std::log10(least_) - 1e-9));
  const auto last = static_cast<int>(std::floor(std::log10(most_) + 1e-9));
  for (int power = last; power >= first; power -= (last - first) / room + 1) {
    ticks.push_back(std::pow(10, power));
  }
  return ticks;
}

void paintCaption(QPainter& painter, const QRectF& box, Qt::Alignment alignment,
                  const QString& text, const QColor& colour) {
  painter.setPen(colour);
  const QString fitted =
      painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(box.width()) + 1);
  painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, fitted);
}

}  // namespace idemsim
