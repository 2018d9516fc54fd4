#include "ui/timeline/label_placer.h"

#include <algorithm>

namespace idemsim {

std::vector<QRectF> LabelPlacer::candidates(const Request& request, QSizeF size) const {
  constexpr double kGap = 4;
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
  addRow(anchor.top() - size.height());
  boxes.emplace_back(QPointF(anchor.right() + kGap, level), size);
  boxes.emplace_back(QPointF(anchor.left() - kGap - size.width(), level), size);
  if (request.rank > 0) addRow(anchor.bottom());
  return boxes;
}

void LabelPlacer::place(DrawList& list) {
  constexpr std::size_t kMostLabels = 250;
  std::ranges::stable_sort(requests_, std::greater(), &Request::rank);
  requests_.resize(std::min(requests_.size(), kMostLabels));
  for (const Request& request : requests_) {
    for (const QRectF& box :
         candidates(request, list.textBox(request.text, {}, request.bold).size())) {
      const QRectF claim = box.adjusted(-3, 0, 3, 0);
      if (!area_.contains(box) ||
          std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(claim); }))
        continue;
      const bool onPlainBar = request.inside && !request.bold;
      list.shapes.push_back(
          {.kind = onPlainBar ? DrawList::Shape::Kind::text : DrawList::Shape::Kind::label,
           .box = box,
           .colour = request.colour,
           .text = request.text,
           .bold = request.bold,
           .subject = request.subject});
      taken_.push_back(box);
      break;
    }
  }
}

}  // namespace idemsim
