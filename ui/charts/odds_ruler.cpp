#include "ui/charts/odds_ruler.h"

#include <cmath>

#include "simulation/kernel/quantities.h"
#include "ui/charts/value_scale.h"
#include "ui/common/marks.h"
#include "ui/common/words.h"

namespace idemsim {

void paintOddsRuler(QPainter& painter, const QRectF& box, const OddsRuler& ruler,
                    const Theme& colours) {
  constexpr int kPowers = 10;
  const ValueScale scale = ValueScale::logarithmic(std::pow(10, -kPowers), 1);
  const double line = painter.fontMetrics().height();
  const QRectF track(box.left() + line / 2, box.top(), box.width() - line, box.height() - line);
  const auto xOf = [&](double share) { return track.left() + scale.along(share) * track.width(); };
  const double y = track.center().y();

  painter.save();
  painter.setPen(colours.rule);
  painter.drawLine(QLineF(track.left(), y, track.right(), y));
  for (int power = 0; power <= kPowers; ++power) {
    const double share = std::pow(10, -power);
    const bool isNamed = power % 3 == 0;
    painter.setPen(colours.rule);
    painter.drawLine(QLineF(xOf(share), y, xOf(share), isNamed ? track.bottom() : y + 3));
    if (!isNamed) continue;
    const double room = track.width() * 2.8 / kPowers;
    const double left = power == 0 ? box.right() - room : xOf(share) - room / 2;
    paintCaption(painter, {left, track.bottom(), room, line},
                 power == 0 ? Qt::AlignRight : Qt::AlignHCenter,
                 power == 0 ? "100%" : shown(oneInSoMany({share})), colours.faint);
  }

  const double half = track.height() * 0.22;
  const QRectF bar(QPointF(xOf(ruler.share.low), y - half),
                   QPointF(xOf(ruler.share.high), y + half));
  painter.fillRect(bar, colours.tint(ruler.colour, ruler.share.isUnseen() ? 0.2 : 0.45));
  if (ruler.share.mean > 0)
    paintGlyph(painter, Glyph::dot, {xOf(ruler.share.mean), y}, half * 1.3, ruler.colour);
  if (ruler.limit) {
    const double x = xOf(*ruler.limit);
    painter.setPen(QPen(colours.ink, 2));
    painter.drawLine(QLineF(x, track.top() + 1, x, track.bottom() - 1));
  }
  painter.restore();
}

}  // namespace idemsim
