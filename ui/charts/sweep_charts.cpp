#include "ui/charts/sweep_charts.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "simulation/scenario/overrides.h"
#include "simulation/sweep/sweep_panels.h"
#include "ui/charts/band_chart.h"
#include "ui/charts/chart_measure.h"
#include "ui/charts/heat_map.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

constexpr double kChartGap = 10;

std::optional<GoalVerdict> verdictToMark(const SweepResult& sweep, std::size_t cell) {
  if (sweep.plan.goals.empty() || !sweep.cells[cell]) return std::nullopt;
  return verdictAt(sweep, cell);
}

BandAxis bandAxisOf(const SweepResult& sweep, std::optional<std::size_t> selected) {
  constexpr double kWidestEvenRatio = 15;
  const Axis& axis = sweep.plan.axes[0];
  const std::vector<std::size_t> order = axis.ascending();
  const std::optional<double> least = axis.values[order.front()].number;
  const std::optional<double> most = axis.values[order.back()].number;
  BandAxis band{{}, axis.isOrdered() && order.size() > 1};
  for (const std::size_t cell : order) {
    const auto index = static_cast<double>(band.stops.size());
    double along = order.size() == 1 ? 0.5 : index / static_cast<double>(order.size() - 1);
    if (band.joined && least && most) {
      const double number = axis.values[cell].number.value_or(0);
      if (*least > 0 && *most > *least * kWidestEvenRatio) {
        along = std::log(number / *least) / std::log(*most / *least);
      } else if (*least > 0) {
        along = (number - *least) / (*most - *least);
      }
    }
    if (selected == cell) band.selected = band.stops.size();
    band.stops.push_back({shown(axis.values[cell].label), along, verdictToMark(sweep, cell)});
  }
  return band;
}

BandChart::Series seriesOf(const Tuning& tuning, const MetricSpec& metric,
                           const ChartMeasure& measure) {
  const SweepResult& sweep = tuning.sweep;
  const auto goal = std::ranges::find(sweep.plan.goals, metric.path, &Goal::metric);
  BandChart::Series series{shown(metric.label), {}};
  for (const std::size_t index : sweep.plan.axes[0].ascending()) {
    const SharedCell& cell = sweep.cells[index];
    series.points.push_back(measure.at(cell, metric));
    if (tuning.otherTail) {
      const std::optional<Interval> other = measure.at(tuning.otherTail->cells[index], metric);
      series.alternative.push_back(other ? std::optional(other->mean) : std::nullopt);
    }
    if (goal == sweep.plan.goals.end()) continue;
    const double bound = goal->max.value_or(goal->min.value_or(0));
    series.limit.push_back(cell ? std::optional(bound * measure.factor(*cell, metric))
                                : std::nullopt);
  }
  return series;
}

BandChart bandChartOf(const Tuning& tuning, const SweepPanel& panel, const Theme& colours) {
  const bool harm = panel.kind == PanelKind::harm;
  // Harms are all red and costs all purple, so series differ by shade and by mark.
  const QColor hue = harm ? colours.bad : colours.cost;
  const std::array inks{
      hue,
      QColor::fromRgb((hue.red() + colours.ink.red()) / 2, (hue.green() + colours.ink.green()) / 2,
                      (hue.blue() + colours.ink.blue()) / 2),
      colours.tint(hue, 0.72)};
  constexpr std::array kGlyphs{Glyph::dot,          Glyph::square, Glyph::triangle,
                               Glyph::diamond,      Glyph::ring,   Glyph::down_triangle,
                               Glyph::hollow_square};
  const ChartMeasure measure(tuning.sweep, harm ? MetricUnit::count : panel.metrics[0].unit,
                             panel.kind);
  BandChart chart{measure.titled(shown(panel.title)), Ui::tr("None was seen."), measure.format()};
  for (const MetricSpec& metric : panel.metrics) {
    BandChart::Series series = seriesOf(tuning, metric, measure);
    series.colour = inks.at(chart.series.size() % inks.size());
    series.glyph = kGlyphs.at(chart.series.size() % kGlyphs.size());
    chart.series.push_back(std::move(series));
  }
  return chart;
}

QRectF gridBox(const QRectF& box, QPoint place, QSize grid) {
  const double width = (box.width() - kChartGap * 2 * (grid.width() - 1)) / grid.width();
  const double height = (box.height() - kChartGap * (grid.height() - 1)) / grid.height();
  return {box.left() + place.x() * (width + kChartGap * 2),
          box.top() + place.y() * (height + kChartGap), width, height};
}

// Harm is on the left and cost on the right. A panel with nothing in it gives up most of its room.
std::vector<QRectF> panelBoxes(const QRectF& box, const std::vector<SweepPanel>& panels) {
  const auto weightOf = [](const SweepPanel& panel) { return panel.metrics.empty() ? 0.35 : 1; };
  EnumArray<PanelKind::cost, double> total;
  for (const SweepPanel& panel : panels) total[panel.kind] += weightOf(panel);
  EnumArray<PanelKind::cost, double> used;
  std::vector<QRectF> boxes;
  for (const SweepPanel& panel : panels) {
    const QRectF side = gridBox(box, {static_cast<int>(panel.kind), 0}, {2, 1});
    const double height = (side.height() + kChartGap) * weightOf(panel) / total[panel.kind];
    boxes.emplace_back(side.left(), side.top() + used[panel.kind], side.width(),
                       height - kChartGap);
    used[panel.kind] += height;
  }
  return boxes;
}

std::vector<SweepSpot> paintCurves(QPainter& painter, const QRectF& box, const Tuning& tuning,
                                   const Catalogue& catalogue, const SweepLook& look) {
  const std::vector<SweepPanel> panels = sweepPanels(tuning.sweep, catalogue);
  const std::vector<std::size_t> order = tuning.sweep.plan.axes[0].ascending();
  const BandAxis axis = bandAxisOf(tuning.sweep, look.selected);
  std::vector<SweepSpot> spots;
  const std::vector<QRectF> boxes = panelBoxes(box, panels);
  for (std::size_t place = 0; place < panels.size(); ++place) {
    const SweepPanel& panel = panels[place];
    const auto strips = paintBandChart(
        painter, boxes[place], bandChartOf(tuning, panel, look.colours), axis, look.colours);
    for (std::size_t stop = 0; stop < strips.size(); ++stop) {
      const BandStrip& strip = strips[stop];
      spots.push_back({strip.area, HUGE_VAL, {order[stop]}});
      for (std::size_t i = 0; i < strip.heights.size(); ++i) {
        const std::optional<double>& y = strip.heights[i];
        if (y) spots.push_back({strip.area, *y, {order[stop], panel.metrics[i].path}});
      }
    }
  }
  return spots;
}

// In the order of a heat map's tiles.
std::vector<std::size_t> cellsByTile(const SweepPlan& plan) {
  std::vector<std::size_t> cells;
  const std::vector<std::size_t> rows = plan.axes[1].ascending();
  for (const std::size_t column : plan.axes[0].ascending()) {
    for (const std::size_t row : rows) cells.push_back(plan.cellAt(column, row));
  }
  return cells;
}

QStringList labelsAlong(const Axis& axis) {
  QStringList labels;
  for (const std::size_t i : axis.ascending()) labels << shown(axis.values[i].label);
  return labels;
}

HeatMap heatMapOf(const SweepResult& sweep, const MetricSpec& metric, const Catalogue& catalogue,
                  const SweepLook& look) {
  const std::vector<Goal>& goals = sweep.plan.goals;
  const PanelKind kind = measuresHarm(metric.path) ? PanelKind::harm : PanelKind::cost;
  const ChartMeasure measure(sweep, metric.unit, kind);
  HeatMap map{measure.titled(shown(countedLabel(metric, catalogue.of(sweep.plan.base)))),
              kind == PanelKind::harm ? look.colours.bad : look.colours.cost, measure.format(),
              labelsAlong(sweep.plan.axes[0]), labelsAlong(sweep.plan.axes[1])};
  const auto misses = [&](const SharedCell& cell) {
    const auto goal = std::ranges::find(goals, metric.path, &Goal::metric);
    return cell && goal != goals.end() &&
           cell->verdicts[static_cast<std::size_t>(goal - goals.begin())] == GoalVerdict::missed;
  };
  for (const std::size_t cell : cellsByTile(sweep.plan)) {
    if (look.selected == cell) map.selected = map.tiles.size();
    map.tiles.push_back({measure.at(sweep.cells[cell], metric), verdictToMark(sweep, cell),
                         misses(sweep.cells[cell])});
  }
  return map;
}

std::vector<MetricSpec> mappedMetrics(const SweepResult& sweep, const Catalogue& catalogue,
                                      const std::string& chosen) {
  constexpr std::size_t kMostMaps = 4;
  if (const auto metric = findMetric(catalogue.of(sweep.plan.base), chosen)) return {*metric};
  std::vector<MetricSpec> metrics = leadingMetrics(sweep, catalogue);
  metrics.resize(std::min(metrics.size(), kMostMaps));
  return metrics;
}

std::vector<SweepSpot> paintMaps(QPainter& painter, const QRectF& box, const SweepResult& sweep,
                                 const Catalogue& catalogue, const SweepLook& look) {
  const std::vector<MetricSpec> metrics = mappedMetrics(sweep, catalogue, look.mapped);
  const std::vector<std::size_t> cells = cellsByTile(sweep.plan);
  const QSize grid(metrics.size() > 1 ? 2 : 1, metrics.size() > 2 ? 2 : 1);
  std::vector<SweepSpot> spots;
  int place = 0;
  for (const MetricSpec& metric : metrics) {
    const std::vector<QRectF> tiles =
        paintHeatMap(painter, gridBox(box, {place % 2, place / 2}, grid),
                     heatMapOf(sweep, metric, catalogue, look), look.colours);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      spots.push_back({tiles[i], tiles[i].center().y(), {cells[i], metric.path}});
    }
    ++place;
  }
  return spots;
}

QString keyToCharts(const Tuning& tuning, const Catalogue& catalogue) {
  const SweepPlan& plan = tuning.sweep.plan;
  const bool map = plan.axes.size() == 2;
  QStringList parts{Ui::tr("Across: %1.").arg(shown(describeKey(catalogue, plan.axes[0].key)))};
  if (map) parts << Ui::tr("Up: %1.").arg(shown(describeKey(catalogue, plan.axes[1].key)));
  parts << (map ? Ui::tr("After <, the 95% bound where none was seen.")
                : Ui::tr("Bands: 95% intervals."));
  if (!plan.goals.empty()) {
    parts << (map ? Ui::tr("✓ met, ? undecided, ✕ missed (pale: by another goal).")
                  : Ui::tr("✓ met, ? undecided, ✕ missed. Dotted: a goal."));
  }
  if (tuning.otherTail && !map) parts << Ui::tr("Dashed: the other tail.");
  return parts.join(' ');
}

}  // namespace

std::vector<SweepSpot> paintSweep(QPainter& painter, const QRectF& box, const Tuning& tuning,
                                  const Catalogue& catalogue, const SweepLook& look) {
  const QString key = keyToCharts(tuning, catalogue);
  constexpr int kKeyFlags = Qt::TextWordWrap | Qt::AlignBottom | Qt::AlignHCenter;
  painter.setPen(look.colours.faint);
  painter.drawText(box, kKeyFlags, key);
  const QRectF charts =
      box.adjusted(0, 0, 0, -painter.boundingRect(box, kKeyFlags, key).height() - 2);
  return tuning.sweep.plan.axes.size() == 2
             ? paintMaps(painter, charts, tuning.sweep, catalogue, look)
             : paintCurves(painter, charts, tuning, catalogue, look);
}

}  // namespace idemsim
