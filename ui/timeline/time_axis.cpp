#include "ui/timeline/time_axis.h"

#include <cmath>

#include "simulation/kernel/quantities.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

std::vector<Instant> roundTimes(Instant origin, Instant from, Instant to) {
  const double wanted = std::max(1.0, static_cast<double>((to - from).micros()) / 8);
  const double decade = std::pow(10, std::floor(std::log10(wanted)));
  const Duration step = Duration::nearest(decade * (wanted / decade > 2 ? 5 : 2));
  std::vector<Instant> times;
  for (Instant at = origin + step * ((std::max(from, origin) - origin).micros() / step.micros());
       at <= to && at != Instant::never(); at = at + step)
    times.push_back(at);
  return times;
}

QString roundedSince(Instant origin, Instant at, int digits) {
  return at < origin ? "−" + qString(roundedDuration(origin - at, digits))
                     : qString(roundedDuration(at - origin, digits));
}

// With as few digits as tell it from the label before. Where that takes too many to read at a
// glance, it is the time since that one.
QString axisLabel(Instant origin, Instant at, std::optional<Instant> last) {
  constexpr int kUsualDigits = 3;
  constexpr int kMostDigits = 4;
  for (int digits = kUsualDigits; digits <= kMostDigits; ++digits) {
    const QString label = roundedSince(origin, at, digits);
    if (!last || label != roundedSince(origin, *last, digits)) return label;
  }
  return "+" + qString(roundedDuration(at - *last, 2));
}

void drawFolds(DrawList& list, const Ruler& ruler, const QRectF& box, Instant until) {
  const std::vector<Instant>& moments = ruler.scale->moments();
  const double em = list.lineHeight();
  double free = box.left() + em / 2;
  for (std::size_t i = 0; i + 1 < moments.size() && moments[i + 1] <= until; ++i) {
    if (!ruler.scale->isFoldedAfter(i)) continue;
    const double middle = (ruler.x(moments[i]) + ruler.x(moments[i + 1])) / 2;
    if (middle < free || middle > box.right() - em / 2) continue;
    drawFoldMark(list, {middle, box.bottom()}, em * 0.55, list.colours.faint);
    free = middle + em;
  }
}

}  // namespace

void drawFoldMark(DrawList& list, QPointF centre, double height, const QColor& colour) {
  const QPointF slant(height * 0.2, -height / 2);
  const QPointF apart(2.2, 0);
  list.line(DrawList::Shape::Kind::line, centre - slant, centre + slant, list.colours.paper, 4);
  for (const QPointF& middle : {centre - apart, centre + apart})
    list.line(DrawList::Shape::Kind::line, middle - slant, middle + slant, colour, 1.3);
}

void drawTimeAxis(DrawList& list, const Ruler& ruler, const QRectF& box, Instant origin,
                  Instant until) {
  const double em = list.lineHeight();
  const bool folded = ruler.scale->mode() == TimeMode::folded;
  const std::vector<Instant> times =
      folded ? ruler.scale->moments()
             : roundTimes(origin, ruler.timeAt(box.left()), ruler.timeAt(box.right()));
  list.line(DrawList::Shape::Kind::line, box.bottomLeft(), box.bottomRight(), list.colours.faint);
  double free = box.left();
  std::optional<Instant> last;
  for (const Instant at : times) {
    const double x = ruler.x(at);
    if (at > until || x > box.right()) break;
    if (x < free || at < ruler.scale->moments().front()) continue;
    const QString text = axisLabel(origin, at, last);
    const QRectF words = list.textBox(text, {x + 3, box.top() + em * 0.6});
    // The first click is what the others count from, so none before it takes its room.
    if (words.right() > box.right() || (at < origin && words.right() + em > ruler.x(origin)))
      continue;
    list.line(DrawList::Shape::Kind::line, {x, words.top() + 2}, {x, box.bottom()},
              list.colours.faint);
    list.text(text, {words.left(), words.center().y()}, list.colours.ink);
    free = words.right() + em;
    last = at;
  }
  drawFolds(list, ruler, box, until);
}

}  // namespace idemsim
