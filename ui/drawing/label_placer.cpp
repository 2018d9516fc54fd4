#include "ui/drawing/label_placer.h"

#include <algorithm>
#include <limits>

namespace idemsim {

bool crosses(const QLineF& line, const QRectF& box) {
  // The stretch of the line that is within the box on each axis in turn.
  double enters = 0;
  double leaves = 1;
  const auto narrow = [&](double from, double length, double least, double most) {
    if (length == 0) return from >= least && from <= most;
    const double one = (least - from) / length;
    const double other = (most - from) / length;
    enters = std::max(enters, std::min(one, other));
    leaves = std::min(leaves, std::max(one, other));
    return enters <= leaves;
  };
  return narrow(line.x1(), line.dx(), box.left(), box.right()) &&
         narrow(line.y1(), line.dy(), box.top(), box.bottom());
}

std::vector<QRectF> LabelPlacer::besideAnchor(const Request& request, QSizeF size) const {
  constexpr double kGap = 5;
  const QRectF& anchor = request.anchor;
  const double middle = anchor.center().x();
  const double level = anchor.center().y() - size.height() / 2;
  std::vector<QRectF> boxes;
  const auto addRow = [&](double top) {
    for (const double left :
         {middle - size.width() / 2, middle - kGap, middle + kGap - size.width(),
          anchor.right() + kGap, anchor.left() - kGap - size.width()}) {
      const double within =
          std::clamp(left, area_.left(), std::max(area_.left(), area_.right() - size.width()));
      boxes.emplace_back(QPointF(within, top), size);
    }
  };
  addRow(anchor.top() - size.height());
  // A detail is worth showing only where it is plain what it names.
  if (request.rank == 0) return boxes;
  for (const double gap : {kGap, 3 * kGap}) {
    boxes.emplace_back(QPointF(anchor.right() + gap, level), size);
    boxes.emplace_back(QPointF(anchor.left() - gap - size.width(), level), size);
  }
  addRow(anchor.bottom());
  return boxes;
}

// In rings around the anchor, the nearest first.
std::vector<QRectF> LabelPlacer::fartherOff(const Request& request, QSizeF size) const {
  std::vector<QRectF> boxes;
  for (int ring = 1; ring <= 3; ++ring) {
    const double reach = size.height() * 0.6 * ring;
    for (const QMarginsF& margins : {QMarginsF(reach * 1.5, 0, reach * 1.5, 0),
                                     QMarginsF(reach, reach * 0.6, reach, reach * 0.6)}) {
      Request wider = request;
      wider.anchor += margins;
      std::ranges::copy(besideAnchor(wider, size), std::back_inserter(boxes));
    }
  }
  return boxes;
}

std::optional<QRectF> LabelPlacer::nearestFree(const Request& request, QSizeF size) const {
  const double pitch = size.height() / 3;
  std::vector<QRectF> boxes;
  for (int row = 0; row * pitch + size.height() <= area_.height(); ++row) {
    for (int column = 0; column * 3 * pitch + size.width() <= area_.width(); ++column)
      boxes.emplace_back(area_.topLeft() + QPointF(column * 3 * pitch, row * pitch), size);
  }
  // Along its own lane is nearer than in another.
  std::ranges::sort(boxes, {}, [&](const QRectF& box) {
    const QPointF apart = box.center() - request.anchor.center();
    return std::abs(apart.x()) + 3 * std::abs(apart.y());
  });
  return bestOf(boxes, true);
}

std::optional<QRectF> LabelPlacer::bestOf(const std::vector<QRectF>& boxes, bool firstFree) const {
  std::optional<QRectF> best;
  std::ptrdiff_t fewest = std::numeric_limits<std::ptrdiff_t>::max();
  for (const QRectF& box : boxes) {
    const QRectF claim = box.adjusted(-3, 0, 3, 0);
    if (!area_.contains(box) ||
        std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(claim); }) ||
        std::ranges::any_of(arrows_, [&](const QLineF& arrow) { return crosses(arrow, claim); }))
      continue;
    if (firstFree) return box;
    const auto covered =
        std::ranges::count_if(spared_, [&](const QLineF& line) { return crosses(line, box); });
    if (covered == 0) return box;
    if (covered < fewest) best = box;
    fewest = std::min(fewest, covered);
  }
  return best;
}

bool LabelPlacer::tryToPlace(const Request& request, const QString& text, DrawList& list) {
  constexpr int kMostShifts = 40;
  const QSizeF size = list.textBox(text, {}, {request.bold}).size();
  const QRectF& anchor = request.anchor;
  std::vector<QRectF> within;
  for (int i = 0; request.inside && i < kMostShifts &&
                  anchor.left() + 4 + i * 12 + size.width() + 2 <= anchor.right();
       ++i)
    within.emplace_back(
        QPointF(anchor.left() + 4 + i * 12, anchor.center().y() - size.height() / 2), size);
  std::optional<QRectF> box = bestOf(within, true);
  const bool onBar = box.has_value();
  if (!box && (!request.inside || request.rank > 1))
    box = bestOf(besideAnchor(request, size), false);
  const bool isFar = !box && request.rank > 1;
  if (isFar) box = bestOf(fartherOff(request, size), false);
  if (!box && request.rank > 2) box = nearestFree(request, size);
  if (!box) return false;
  if (isFar) {
    const QPointF from = anchor.center();
    const QPointF to(std::clamp(from.x(), box->left(), box->right()),
                     std::clamp(from.y(), box->top(), box->bottom()));
    // Before the other labels, which cover it.
    const auto firstLabel =
        std::ranges::find(list.shapes, DrawList::Shape::Kind::label, &DrawList::Shape::kind);
    list.shapes.insert(firstLabel, {.kind = DrawList::Shape::Kind::dashed,
                                    .box = QRectF(from, to),
                                    .colour = request.colour,
                                    .weight = 0.8});
  }
  list.shapes.push_back({.kind = DrawList::Shape::Kind::label,
                         .box = *box,
                         .colour = request.colour,
                         .text = text,
                         .lettering = {request.bold},
                         .subject = request.subject,
                         .inside = onBar ? request.barColour : QColor()});
  // Two labels on one line must not read as one.
  taken_.push_back(box->adjusted(-size.height() * 0.6, 1, size.height() * 0.6, -1));
  return true;
}

void LabelPlacer::place(DrawList& list) {
  constexpr std::size_t kMostLabels = 250;
  // A long label can stand farther off, and still be seen to be about its anchor.
  std::ranges::stable_sort(requests_, {}, [](const Request& each) {
    return std::pair(-each.rank, each.bold ? each.text.size() : 0);
  });
  requests_.resize(std::min(requests_.size(), kMostLabels));
  for (const Request& request : requests_) {
    if (tryToPlace(request, request.text, list) || !request.inside) continue;
    // A bar too short for all its words takes those before the first comma or space.
    QString shorter = request.text;
    for (const QChar separator : {QChar(','), QChar(u'，'), QChar(' ')}) {
      shorter = shorter.section(separator, 0, 0);
      // "in", or a lone ideograph, says nothing.
      const bool saysSomething = shorter.size() > 1 && shorter.toUtf8().size() > 2;
      if (saysSomething && tryToPlace(request, shorter, list)) break;
    }
  }
}

}  // namespace idemsim
