#include "ui/charts/tail_plot.h"

#include <cmath>

#include "simulation/kernel/quantities.h"
#include "simulation/samples/latency_fit.h"
#include "simulation/scenario/delay_format.h"
#include "ui/charts/value_scale.h"
#include "ui/common/marks.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

constexpr double kRarestShare = 1e-7;
constexpr int kCurveSteps = 140;

double shareAtStep(int step) {
  return 0.8 * std::pow(kRarestShare / 0.8, 1.0 * step / kCurveSteps);
}

QString oneIn(double share) {
  return Ui::tr("1 in %1").arg(qString(groupedDigits(std::llround(1 / share))));
}

ValueScale timeScaleFor(const TailPlot& plot) {
  const double least = std::max(Distribution(plot.delay).at(0.2), 1_us).seconds();
  double most = Distribution(withTail(plot.delay, Delay::Tail::power)).at(1 - 1e-6).seconds();
  most = std::min(most, plot.delay.figure(lastPercentile(plot.delay)).seconds() * 300);
  if (!plot.samples.empty()) most = std::max(most, plot.samples.back().seconds());
  most = std::max({most, least * 10, plot.limit.value_or(Duration{}).seconds()});
  return ValueScale::logarithmic(least / 1.2, most * 1.5);
}

class TailPainter {
 public:
  TailPainter(QPainter& painter, const QRectF& box, const TailPlot& plot, const Theme& colours)
      : painter_(painter),
        box_(box),
        plot_(plot),
        colours_(colours),
        line_(painter.fontMetrics().height()),
        area_(box.adjusted(painter.fontMetrics().horizontalAdvance(oneIn(kRarestShare)) + 8,
                           2.8 * line_, -line_, -1.4 * line_)),
        times_(timeScaleFor(plot)) {}

  void paint() {
    paintEndOfData();
    paintAxes();
    paintSamples();
    paintCurve(Delay::Tail::exponential, colours_.accent, Qt::SolidLine);
    paintCurve(Delay::Tail::power, colours_.caution, Qt::DashLine);
    paintPercentiles();
    if (!plot_.limit) return;
    const double x = at(*plot_.limit, 1).x();
    painter_.setPen(QPen(colours_.ink, 1, Qt::DotLine));
    painter_.drawLine(QLineF(x, area_.top(), x, area_.bottom()));
    paintCaption(painter_, {x - 5 * line_ - 3, area_.top(), 5 * line_, line_}, Qt::AlignRight,
                 qString(formatDuration(*plot_.limit)), colours_.ink);
  }

 private:
  QPointF at(Duration time, double share) const {
    return {area_.left() + times_.along(time.seconds()) * area_.width(),
            area_.bottom() - shares_.along(share) * area_.height()};
  }

  void paintEndOfData() {
    const double share = plot_.samples.empty()
                             ? 1 - Delay::rankOf(lastPercentile(plot_.delay)).value_or(0)
                             : 1 / static_cast<double>(plot_.samples.size());
    const QRectF beyond(at({}, share), area_.bottomRight());
    painter_.fillRect(beyond, colours_.tint(colours_.caution, 0.13));
    painter_.setPen(colours_.caution);
    painter_.drawLine(beyond.topLeft(), beyond.topRight());
    paintCaption(painter_, {beyond.left() + 4, beyond.top() + 1, beyond.width() - 4, line_},
                 Qt::AlignLeft, Ui::tr("The data ends here"), colours_.caution);
  }

  void paintAxes() {
    paintCaption(painter_, {box_.topLeft(), QSizeF(box_.width(), line_)}, Qt::AlignLeft,
                 Ui::tr("How many take longer than each time"), colours_.ink);
    for (const double share : shares_.ticks(static_cast<int>(area_.height() / line_ / 1.3))) {
      const double y = at({}, share).y();
      painter_.setPen(QPen(colours_.rule, 0.6));
      painter_.drawLine(QLineF(area_.left(), y, area_.right(), y));
      paintCaption(painter_, {box_.left(), y - line_ / 2, area_.left() - box_.left() - 4, line_},
                   Qt::AlignRight, oneIn(share), colours_.faint);
    }
    for (const double seconds : times_.ticks(static_cast<int>(area_.width() / line_ / 4))) {
      const Duration time = (1_s).scaled(seconds);
      const double x = at(time, 1).x();
      painter_.setPen(QPen(colours_.rule, 0.6));
      painter_.drawLine(QLineF(x, area_.top(), x, area_.bottom()));
      paintCaption(painter_, {x - 2 * line_, area_.bottom() + 2, 4 * line_, line_},
                   Qt::AlignHCenter, qString(roundedDuration(time)), colours_.faint);
    }
  }

  void addToLegend(const QPen& pen, const QString& label) {
    const double y = box_.top() + 1.7 * line_;
    const double x = box_.left() + legendWidth_;
    painter_.setPen(pen);
    painter_.drawLine(QLineF(x + 2, y, x + 1.4 * line_, y));
    paintCaption(painter_, {QPointF(x + 1.7 * line_, y - line_), QPointF(box_.right(), y + line_)},
                 Qt::AlignLeft, label, colours_.ink);
    legendWidth_ += 2.6 * line_ + painter_.fontMetrics().horizontalAdvance(label);
  }

  void paintSamples() {
    if (plot_.samples.empty()) return;
    const auto count = static_cast<double>(plot_.samples.size());
    QPolygonF points;
    for (int step = 0; step <= kCurveSteps; ++step) {
      const double slower = std::max(1.0, std::round(shareAtStep(step) * count));
      points << at(plot_.samples[static_cast<std::size_t>(count - slower)], slower / count);
    }
    const QPen pen(colours_.tint(colours_.faint, 0.55), 5, Qt::SolidLine, Qt::RoundCap,
                   Qt::RoundJoin);
    painter_.setPen(pen);
    painter_.drawPolyline(points);
    addToLegend(pen, Ui::tr("Samples"));
  }

  void paintCurve(Delay::Tail tail, const QColor& colour, Qt::PenStyle style) {
    const Distribution distribution(withTail(plot_.delay, tail));
    QPolygonF points;
    for (int step = 0; step <= kCurveSteps; ++step) {
      const QPointF point = at(distribution.at(1 - shareAtStep(step)), shareAtStep(step));
      if (point.x() >= area_.right()) break;
      points << point;
    }
    const QPen pen(colour, plot_.delay.tail == tail ? 2.4 : 1.4, style);
    painter_.setPen(pen);
    painter_.drawPolyline(points);
    addToLegend(pen, shown(delayTails()[indexOf(tail)].label));
  }

  void paintPercentiles() {
    for (const Delay::Figure figure : figuresOf(Delay::Shape::percentiles)) {
      if (!plot_.delay.figures[figure]) continue;
      const QPointF point = at(plot_.delay.figure(figure), 1 - Delay::rankOf(figure).value_or(0));
      paintGlyph(painter_, Glyph::dot, point, line_ * 0.25, colours_.ink);
      paintCaption(painter_, {point.x() + line_ / 2, point.y() - line_ * 0.9, 4 * line_, line_},
                   Qt::AlignLeft, shown(describe(figure).label), colours_.ink);
    }
  }

  QPainter& painter_;
  QRectF box_;
  const TailPlot& plot_;
  const Theme& colours_;
  double line_;
  QRectF area_;
  ValueScale times_;
  ValueScale shares_ = ValueScale::logarithmic(kRarestShare, 1);
  double legendWidth_ = 0;
};

}  // namespace

void paintTailPlot(QPainter& painter, const QRectF& box, const TailPlot& plot,
                   const Theme& colours) {
  painter.save();
  TailPainter(painter, box, plot, colours).paint();
  painter.restore();
}

}  // namespace idemsim
