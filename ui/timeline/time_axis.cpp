#include "ui/timeline/time_axis.h"

#include <cmath>

#include "simulation/kernel/quantities.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

std::vector<Instant> roundTimes(Instant from, Instant to) {
  const double wanted = std::max(1.0, static_cast<double>((to - from).micros()) / 8);
  const double decade = std::pow(10, std::floor(std::log10(wanted)));
  const Duration step = Duration::nearest(decade * (wanted / decade > 2 ? 5 : 2));
  std::vector<Instant> times;
  for (Instant at(step * (from.micros() / step.micros())); at <= to && at != Instant::never();
       at = at + step)
    times.push_back(at);
  return times;
}

void drawFolds(DrawList& list, const Ruler& ruler, const QRectF& box, Instant until) {
  const std::vector<Instant>& moments = ruler.scale->moments();
  const double level = box.bottom() - list.lineHeight() * 0.55;
  double free = box.left();
  for (std::size_t i = 0; i + 1 < moments.size() && moments[i + 1] <= until; ++i) {
    if (!ruler.scale->isFoldedAfter(i)) continue;
    const double middle = (std::max(box.left(), ruler.x(moments[i])) +
                           std::min(box.right(), ruler.x(moments[i + 1]))) /
                          2;
    if (middle < free || ruler.x(moments[i + 1]) < box.left() || ruler.x(moments[i]) > box.right())
      continue;
    const QString text = "// " + qString(roundedDuration(moments[i + 1] - moments[i]));
    for (const QString& words : {text, QString("//")}) {
      const double width = list.textBox(words, {}).width();
      if (middle - width / 2 < free || middle + width / 2 > box.right()) continue;
      list.text(words, {middle - width / 2, level}, list.colours.faint);
      free = middle + width / 2 + 5;
      break;
    }
  }
}

}  // namespace

void drawTimeAxis(DrawList& list, const Ruler& ruler, const QRectF& box, Instant until) {
  const double em = list.lineHeight();
  const bool folded = ruler.scale->mode() == TimeMode::folded;
  const std::vector<Instant> times =
      folded ? ruler.scale->moments()
             : roundTimes(ruler.timeAt(box.left()), ruler.timeAt(box.right()));
  double free = box.left();
  for (const Instant at : times) {
    const double x = ruler.x(at);
    if (at > until || x > box.right()) break;
    if (x < free || at < ruler.scale->moments().front()) continue;
    const QString text = qString(clockTime(at));
    const QRectF words = list.textBox(text, {x + 3, box.top() + em * 0.6});
    if (words.right() > box.right()) continue;
    list.line(DrawList::Shape::Kind::line, {x, words.top() + 2}, {x, words.bottom()},
              list.colours.faint);
    list.text(text, {words.left(), words.center().y()}, list.colours.ink);
    free = words.right() + em * 0.7;
  }
  drawFolds(list, ruler, box, until);
  list.line(DrawList::Shape::Kind::line, box.bottomLeft(), box.bottomRight(), list.colours.rule);
}

}  // namespace idemsim
