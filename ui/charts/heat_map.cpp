#include "ui/charts/heat_map.h"

#include <algorithm>
#include <cmath>

#include "ui/charts/value_scale.h"
#include "ui/charts/verdict_mark.h"

namespace idemsim {
namespace {

// Strong enough to rank the tiles, and pale enough to read ink on.
QColor shadeAt(double along, const HeatMap& map, const Theme& colours) {
  return colours.tint(map.colour, std::lerp(0.06, 0.6, along));
}

double widestOf(const QPainter& painter, const QStringList& labels) {
  int widest = 0;
  for (const QString& label : labels) {
    widest = std::max(widest, painter.fontMetrics().horizontalAdvance(label));
  }
  return widest;
}

void paintMapHeading(QPainter& painter, const QRectF& line, const HeatMap& map,
                     const ValueScale& scale, double most, const Theme& colours) {
  const QString top = map.format(most);
  const double unit = line.height();
  const double topWidth = widestOf(painter, {top}) + 2;
  const QRectF ramp(line.right() - topWidth - 4 - 2.5 * unit, line.top() + unit * 0.2, 2.5 * unit,
                    unit * 0.6);
  constexpr int kSwatches = 5;
  for (int i = 0; i < kSwatches; ++i) {
    const double width = ramp.width() / kSwatches;

    painter.fillRect(QRectF(ramp.left() + i * width, ramp.top(), width, ramp.height()),
                     shadeAt(scale.along(most) * i / (kSwatches - 1), map, colours));
  }
  painter.setPen(colours.rule);
  painter.drawRect(ramp);
  paintCaption(painter, line, Qt::AlignRight, top, colours.faint);
  const QFont plain = painter.font();
  painter.setFont(scaledFont(plain, 1, QFont::Bold));
  paintCaption(painter, {line.topLeft(), QPointF(ramp.left() - 6, line.bottom())}, Qt::AlignLeft,
               map.title, colours.ink);
  painter.setFont(plain);
}

void paintMapLabels(QPainter& painter, const QRectF& box, const QRectF& plot, const HeatMap& map,
                    QSizeF tile, const Theme& colours) {
  const double line = painter.fontMetrics().height();
  const auto everyRow = static_cast<int>(std::ceil(line * 0.85 / tile.height()));
  for (int i = 0; i < map.rows.size(); i += everyRow) {
    const double middle = plot.bottom() - (i + 0.5) * tile.height();
    paintCaption(painter, {box.left(), middle - line / 2, plot.left() - box.left() - 5, line},
                 Qt::AlignRight, map.rows[i], colours.faint);
  }
  const double wanted = std::min(widestOf(painter, map.columns) + 2, 5 * line);
  const auto everyColumn = static_cast<int>(std::ceil(wanted / tile.width()));
  for (int i = 0; i < map.columns.size(); i += everyColumn) {
    const double width = std::max(wanted, tile.width());
    const double left = plot.left() + (i + 0.5) * tile.width() - width / 2;
    paintCaption(painter, {std::min(left, box.right() - width), plot.bottom() + 2, width, line},
                 Qt::AlignHCenter, map.columns[i], colours.faint);
  }
}

void paintTile(QPainter& painter, const QRectF& area, const HeatMap& map, const HeatMap::Tile& tile,
               const ValueScale& scale, const Theme& colours) {
  const double gap = area.width() > 12 && area.height() > 8 ? 1 : 0;
  const QRectF face = area.adjusted(gap, gap, -gap, -gap);
  painter.fillRect(
      face, tile.value ? shadeAt(scale.along(tile.value->mean), map, colours) : colours.panel);
  if (!tile.value) return;
  const double line = painter.fontMetrics().height();
  const double mark = std::min({line * 0.26, face.height() / 3, face.width() / 3});
  const QString text =
      tile.value->isUnseen() ? "<" + map.format(tile.value->high) : map.format(tile.value->mean);
  const QFont usual = painter.font();
  if (widestOf(painter, {text}) + 2 > face.width()) painter.setFont(scaledFont(usual, 0.82));
  const bool worded = widestOf(painter, {text}) + 2 <= face.width() && line * 0.8 <= face.height();
  if (worded) {
    paintCaption(painter, face, Qt::AlignHCenter, text,
                 tile.value->isUnseen() ? colours.faint : colours.ink);
  }
  painter.setFont(usual);
  const QPointF corner = worded ? face.topLeft() + QPointF(mark + 2.5, mark + 2.5) : face.center();
  if (!tile.verdict) return;
  if (*tile.verdict == GoalVerdict::missed) {
    QColor cross = colours.ink;
    cross.setAlphaF(tile.missesHere ? 1.0F : 0.4F);
    return paintVerdictMark(painter, GoalVerdict::missed, corner, mark, cross);
  }
  const QColor ink = colours.*toneOf(*tile.verdict);
  paintVerdictMark(painter, *tile.verdict, corner, mark, ink);
  painter.setPen(*tile.verdict == GoalVerdict::met ? QPen(ink, 1 + gap)
                                                   : QPen(ink, 1, Qt::DashLine));
  painter.drawRect(face);
}

}  // namespace

std::vector<QRectF> paintHeatMap(QPainter& painter, const QRectF& box, const HeatMap& map,
                                 const Theme& colours) {
  const double line = painter.fontMetrics().height();
  const double gutter = std::min(widestOf(painter, map.rows) + 8, box.width() / 4);
  const QRectF plot = box.adjusted(gutter, line * 1.25, -2, -line * 1.3);
  if (plot.width() < line || plot.height() < line) return {};
  std::vector<double> means{0};
  for (const HeatMap::Tile& tile : map.tiles) means.push_back(tile.value.value_or(Interval{}).mean);
  const ValueScale scale = ValueScale::fitting(means);
  const auto rows = static_cast<int>(map.rows.size());
  const QSizeF size(plot.width() / static_cast<double>(map.columns.size()), plot.height() / rows);

  painter.save();
  paintMapHeading(painter, {box.topLeft(), QSizeF(box.width(), line)}, map, scale,
                  std::ranges::max(means), colours);
  painter.setFont(scaledFont(painter.font(), size.width() < 4 * line ? 0.85 : 1));
  paintMapLabels(painter, box, plot, map, size, colours);
  std::vector<QRectF> areas;
  for (const HeatMap::Tile& tile : map.tiles) {
    const auto [column, row] = std::div(static_cast<int>(areas.size()), rows);
    areas.emplace_back(
        QPointF(plot.left() + column * size.width(), plot.bottom() - (row + 1) * size.height()),
        size);
    paintTile(painter, areas.back(), map, tile, scale, colours);
  }
  painter.setPen(QPen(colours.ink, 2));
  if (map.selected) painter.drawRect(areas[*map.selected].adjusted(-1, -1, 1, 1));
  painter.restore();
  return areas;
}

}  // namespace idemsim
