#include "ui/timeline/label_placer.h"

#include <algorithm>

namespace idemsim {

std::vector<QRectF> LabelPlacer::candidates(const Request& request, QSizeF size) const {
  constexpr double kGap = 5;
  const QRectF& anchor = request.anchor;
  const double level = anchor.center().y() - size.height() / 2;
  std::vector<QRectF> boxes;
  if (request.inside) {
    for (int i = 0; anchor.left() + 10 + i * 12 + size.width() + 2 <= anchor.right(); ++i)
      boxes.emplace_back(QPointF(anchor.left() + 10 + i * 12, level), size);
    if (!request.bold) return boxes;
  }
  const auto within = [&](double left) {
    return std::clamp(left, area_.left(), std::max(area_.left(), area_.right() - size.width()));
  };
  const double middle = anchor.center().x();
  const auto addRow = [&](double top) {
    for (const double left :
         {middle - size.width() / 2, middle - kGap, middle + kGap - size.width(),
          anchor.right() + kGap, anchor.left() - kGap - size.width()})
      boxes.emplace_back(QPointF(within(left), top), size);
  };
  // A detail is worth showing only where it is plain what it names.
  if (request.rank == 0) {
    for (const double top : {anchor.top() - size.height(), anchor.bottom() - 3}) {
      for (const double left : {middle + kGap, middle - size.width() / 2})
        boxes.emplace_back(QPointF(left, top), size);
    }
    return boxes;
  }
  addRow(anchor.top() - size.height());
  boxes.emplace_back(QPointF(anchor.right() + kGap, level), size);
  boxes.emplace_back(QPointF(anchor.left() - kGap - size.width(), level), size);
  addRow(anchor.bottom());
  return boxes;
}

bool LabelPlacer::tryToPlace(const Request& request, const QString& text, DrawList& list) {
  for (const QRectF& box : candidates(request, list.textBox(text, {}, request.bold).size())) {
    const QRectF claim = box.adjusted(-5, 1, 5, -1);
    const auto isInTheWay = [&](const QRectF& other) { return other.intersects(claim); };
    if (!area_.contains(box) || std::ranges::any_of(taken_, isInTheWay)) continue;
    const bool onPlainBar = request.inside && !request.bold;
    if (onPlainBar) list.fill(box.adjusted(-1, 2, 1, -2), request.barColour);
    list.shapes.push_back(
        {.kind = onPlainBar ? DrawList::Shape::Kind::text : DrawList::Shape::Kind::label,
         .box = box,
         .colour = request.colour,
         .text = text,
         .bold = request.bold,
         .subject = request.subject});
    taken_.push_back(box);
    return true;
  }
  return false;
}

void LabelPlacer::place(DrawList& list) {
  constexpr std::size_t kMostLabels = 250;
  std::ranges::stable_sort(requests_, std::greater(), &Request::rank);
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
