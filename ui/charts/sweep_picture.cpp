#include "ui/charts/sweep_picture.h"

#include <QApplication>

#include "ui/charts/sweep_charts.h"

namespace idemsim {

QSize sweepPictureSize() {
  // In lines of text, so that a picture keeps its proportions at any text size.
  constexpr QSize kSweepPictureLines(70, 38);
  return kSweepPictureLines * QFontMetrics(QApplication::font()).height();
}

Picture sweepPicture(std::shared_ptr<const Tuning> tuning, const Catalogue& catalogue,
                     std::string mapped) {
  const QSize size = sweepPictureSize();
  const QRect box = QRect(QPoint(), size).marginsRemoved(QMargins() + kSweepMargin);
  return {size, [box, tuning = std::move(tuning), &catalogue,
                 mapped = std::move(mapped)](QPainter& painter) {
            paintSweep(painter, box, *tuning, catalogue, {theme(Shade::light), {}, mapped});
          }};
}

}  // namespace idemsim
