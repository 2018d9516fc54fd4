#include "ui/charts/band_chart.h"

#include <algorithm>

#include "ui/charts/value_scale.h"
#include "ui/charts/verdict_mark.h"

namespace idemsim {
namespace {

ValueScale scaleFor(const BandChart& chart) {
  std::vector<double> values;
  for (const BandChart::Series& series : chart.series) {
    for (const auto& point : series.points) {
      if (point) values.insert(values.end(), {point->mean, point->high});
    }
    for (const auto* more : {&series.alternative, &series.limit}) {
      for (const auto& value : *more) {
        if (value) values.push_back(*value);
      }
    }
  }
  return ValueScale::fitting(values);
}

class BandPainter {
 public:
  BandPainter(QPainter& painter, const BandChart& chart, const BandAxis& axis, const Theme& colours)
      : painter_(painter),
        chart_(chart),
        axis_(axis),
        colours_(colours),
        scale_(scaleFor(chart)),
        line_(painter.fontMetrics().height()) {}

  std::vector<BandStrip> paint(const QRectF& box) {
    const double top = paintHeading(box);
    const bool isJudged = std::ranges::any_of(
        axis_.stops, [](const BandAxis::Stop& stop) { return stop.verdict.has_value(); });
    plot_ = QRectF(QPointF(box.left() + 4 * line_, top + line_ * (isJudged ? 1 : 0.4)),
                   QPointF(box.right() - line_ / 2, box.bottom() - line_ * 1.4));
    if (plot_.height() < line_ || plot_.width() < 3 * line_) return {};
    paintMetStretches();
    paintVerdicts();
    if (chart_.series.empty()) {
      paintCaption(painter_, plot_, Qt::AlignHCenter, chart_.whenEmpty, colours_.faint);
    } else {
      paintGrid(box);
    }
    paintStops(box);
    for (std::size_t i = 0; i < chart_.series.size(); ++i) paintBands(i);
    for (std::size_t i = 0; i < chart_.series.size(); ++i) paintLines(i);
    return strips();
  }

 private:
  double xOf(std::size_t stop) const {
    const double inset =
        axis_.joined ? line_ * 0.8 : plot_.width() / static_cast<double>(2 * axis_.stops.size());
    return plot_.left() + inset + axis_.stops[stop].along * (plot_.width() - 2 * inset);
  }
  // Bars at one stop stand side by side.
  double xOf(std::size_t stop, std::size_t series) const {
    const double offset =
        static_cast<double>(series) - static_cast<double>(chart_.series.size() - 1) / 2;
    return xOf(stop) + (axis_.joined ? 0 : offset * line_ * 0.7);
  }
  double yOf(double value) const { return plot_.bottom() - scale_.along(value) * plot_.height(); }

  // The title, then the legend, which wraps. Returns where they end.
  double paintHeading(const QRectF& box) {
    const QFont plain = painter_.font();
    painter_.setFont(scaledFont(plain, 1, QFont::Bold));
    paintCaption(painter_, {box.topLeft(), QSizeF(box.width(), line_)}, Qt::AlignLeft, chart_.title,
                 colours_.ink);
    QPointF at(box.left() + painter_.fontMetrics().horizontalAdvance(chart_.title) + line_,
               box.top());
    painter_.setFont(plain);
    for (const BandChart::Series& series : chart_.series) {
      const double width = line_ + painter_.fontMetrics().horizontalAdvance(series.label);
      if (at.x() + width > box.right()) at = {box.left(), at.y() + line_};
      paintGlyph(painter_, series.glyph, at + QPointF(line_ * 0.4, line_ / 2), line_ * 0.26,
                 series.colour);
      paintCaption(painter_, {at.x() + line_, at.y(), box.right() - at.x() - line_, line_},
                   Qt::AlignLeft, series.label, series.colour);
      at.rx() += width + line_ * 0.6;
    }
    return at.y() + line_;
  }

  void paintMetStretches() {
    const auto isMet = [&](std::size_t stop) {
      return axis_.stops[stop].verdict == GoalVerdict::met;
    };
    const std::size_t count = axis_.stops.size();
    const double reach =
        axis_.joined ? line_ * 0.45 : plot_.width() / static_cast<double>(count) * 0.45;
    // The shade must not reach a neighbour that is not met.
    const auto margin = [&](std::size_t stop, std::size_t next) {
      return next < count ? std::min(reach, std::abs(xOf(next) - xOf(stop)) / 2) : reach;
    };
    for (std::size_t first = 0; first < count; ++first) {
      if (!isMet(first)) continue;
      std::size_t last = first;
      while (axis_.joined && last + 1 < count && isMet(last + 1)) ++last;
      const QRectF stretch(
          QPointF(xOf(first) - margin(first, first - 1), plot_.top() - line_ * 0.9),
          QPointF(xOf(last) + margin(last, last + 1), plot_.top()));
      // Above the plot, since a red band over green would come out brown.
      painter_.fillRect(stretch, colours_.tint(colours_.good, 0.25));
      painter_.setPen(QPen(colours_.good, 1));
      for (const double x : {stretch.left(), stretch.right()})
        painter_.drawLine(QLineF(x, stretch.top(), x, plot_.bottom()));
      first = last;
    }
  }

  // Above each value that has room for one.
  void paintVerdicts() {
    const double radius = line_ * 0.3;
    double free = -HUGE_VAL;
    for (std::size_t i = 0; i < axis_.stops.size(); ++i) {
      const std::optional<GoalVerdict>& verdict = axis_.stops[i].verdict;
      if (!verdict || xOf(i) < free) continue;
      paintVerdictMark(painter_, *verdict, {xOf(i), plot_.top() - line_ * 0.45}, radius,
                       colours_.*toneOf(*verdict));
      free = xOf(i) + 2 * radius;
    }
  }

  void paintGrid(const QRectF& box) {
    std::vector<double> drawn;
    for (const double tick : scale_.ticks(static_cast<int>(plot_.height() / (line_ * 1.5)))) {
      const double y = yOf(tick);
      const auto crowds = [&](double other) { return std::abs(other - y) < line_ * 0.8; };
      if (std::ranges::any_of(drawn, crowds)) continue;
      drawn.push_back(y);
      painter_.setPen(QPen(colours_.rule, 0.6));
      painter_.drawLine(QLineF(plot_.left(), y, plot_.right(), y));
      paintCaption(painter_, {box.left(), y - line_ / 2, plot_.left() - box.left() - 4, line_},
                   Qt::AlignRight, chart_.format(tick), colours_.faint);
    }
  }

  void paintStops(const QRectF& box) {
    painter_.setPen(colours_.faint);
    painter_.drawLine(plot_.bottomLeft(), plot_.bottomRight());
    const double widest =
        axis_.joined ? plot_.width() / 3 : plot_.width() / static_cast<double>(axis_.stops.size());
    double free = box.left();
    for (std::size_t i = 0; i < axis_.stops.size(); ++i) {
      const double x = xOf(i);
      const bool selected = axis_.selected == i;
      painter_.setPen(selected ? QPen(colours_.ink, 1.2) : QPen(colours_.faint));
      painter_.drawLine(QLineF(x, selected ? plot_.top() : plot_.bottom(), x, plot_.bottom() + 3));
      const QString& label = axis_.stops[i].label;
      const double width = std::min<double>(painter_.fontMetrics().horizontalAdvance(label) + 1,
                                            std::max(widest - 6, 2 * line_));
      const double left = std::min(x - width / 2, box.right() - width);
      if (left < free) continue;
      paintCaption(painter_, {left, plot_.bottom() + 3, width, line_}, Qt::AlignHCenter, label,
                   selected ? colours_.ink : colours_.faint);
      free = left + width + 5;
    }
  }

  void paintBands(std::size_t index) {
    const BandChart::Series& series = chart_.series[index];
    QColor wash = series.colour;
    wash.setAlphaF(axis_.joined ? 0.13F : 0.3F);
    QPolygonF band;
    for (std::size_t i = 0; i < series.points.size(); ++i) {
      const std::optional<Interval>& point = series.points[i];
      if (!point) continue;
      const QLineF bar(xOf(i, index), yOf(point->low), xOf(i, index), yOf(point->high));
      band.prepend(bar.p1());
      band.append(bar.p2());
      if (axis_.joined) continue;
      painter_.setPen(QPen(wash, line_ * 0.55, Qt::SolidLine, Qt::FlatCap));
      painter_.drawLine(bar);
    }
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(wash);
    if (axis_.joined) painter_.drawPolygon(band);
    painter_.setBrush(Qt::NoBrush);
  }

  void paintThrough(const std::vector<std::optional<double>>& values, std::size_t index,
                    const QPen& pen) {
    QPolygonF points;
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (const auto& value = values[i]) points << QPointF(xOf(i, index), yOf(*value));
    }
    painter_.setPen(pen);
    if (axis_.joined && points.size() > 1) return painter_.drawPolyline(points);
    for (const QPointF point : points) {
      painter_.drawLine(point - QPointF(line_ * 0.6, 0), point + QPointF(line_ * 0.6, 0));
    }
  }

  void paintLines(std::size_t index) {
    constexpr std::size_t kMostMarks = 60;
    const BandChart::Series& series = chart_.series[index];
    std::vector<std::optional<double>> means;
    for (const auto& point : series.points) {
      means.push_back(point ? std::optional(point->mean) : std::nullopt);
    }
    paintThrough(series.limit, index, QPen(series.colour, 1.4, Qt::DotLine));
    paintThrough(series.alternative, index, QPen(series.colour, 1.3, Qt::DashLine));
    if (axis_.joined) paintThrough(means, index, QPen(series.colour, 1.8));
    for (std::size_t i = 0; i < means.size(); ++i) {
      const std::optional<double>& mean = means[i];
      if (!mean || (i % (means.size() / kMostMarks + 1) != 0 && axis_.selected != i)) continue;
      paintGlyph(painter_, series.glyph, {xOf(i, index), yOf(*mean)},
                 line_ * (axis_.selected == i ? 0.32 : 0.21), series.colour);
    }
  }

  std::vector<BandStrip> strips() const {
    std::vector<BandStrip> strips;
    for (std::size_t i = 0; i < axis_.stops.size(); ++i) {
      const double left = i == 0 ? plot_.left() : (xOf(i - 1) + xOf(i)) / 2;
      const double right = i + 1 == axis_.stops.size() ? plot_.right() : (xOf(i) + xOf(i + 1)) / 2;
      strips.push_back({{left, plot_.top(), right - left, plot_.height() + line_}, {}});
      for (const BandChart::Series& series : chart_.series) {
        const std::optional<Interval>& point = series.points[i];
        strips.back().heights.push_back(point ? std::optional(yOf(point->mean)) : std::nullopt);
      }
    }
    return strips;
  }

  QPainter& painter_;
  const BandChart& chart_;
  const BandAxis& axis_;
  const Theme& colours_;
  ValueScale scale_;
  double line_;
  QRectF plot_;
};

}  // namespace

std::vector<BandStrip> paintBandChart(QPainter& painter, const QRectF& box, const BandChart& chart,
                                      const BandAxis& axis, const Theme& colours) {
  painter.save();
  std::vector<BandStrip> strips = BandPainter(painter, chart, axis, colours).paint(box);
  painter.restore();
  return strips;
}

}  // namespace idemsim
