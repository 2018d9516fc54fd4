#include "ui/player/map_view.h"

#include <QHelpEvent>
#include <QScrollBar>
#include <QToolTip>

#include "ui/common/words.h"
#include "ui/map/intent_overlay.h"
#include "ui/map/run_overlay.h"

namespace idemsim {

MapView::MapView(QWidget* parent) : QAbstractScrollArea(parent) {
  setObjectName("map");
  setAccessibleName(Ui::tr("Map"));
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::StrongFocus);
  setMinimumHeight(fontMetrics().height() * 6);
}

void MapView::display(SystemMap map, MapOverlay fullest) {
  disconnect(following_);
  playback_ = nullptr;
  episode_ = nullptr;
  map_ = std::move(map);
  fullest_ = std::move(fullest);
  layOut();
}

void MapView::showSystem(SystemMap map) {
  MapOverlay bare(map);
  display(std::move(map), std::move(bare));
}

void MapView::showRun(SystemMap map, const RunRecord& record) {
  MapOverlay flows = runOverlay(map, record);
  display(std::move(map), std::move(flows));
}

void MapView::showIntent(SystemMap map, Playback& playback) {
  const Episode& episode = *playback.episode();
  MapOverlay atEnd = intentOverlay(map, episode, {episode.lastIndex()});
  display(std::move(map), std::move(atEnd));
  playback_ = &playback;
  episode_ = playback.episode();
  following_ = connect(&playback, &Playback::moved, viewport(), qOverload<>(&QWidget::update));
}

void MapView::layOut() {
  constexpr int kMostPixels = 22;
  if (map_.stations.empty()) return;
  // By the whole widget, or a scroll bar that came would change the layout that brought it.
  MapRoom room{maximumViewportSize(), font(), std::max(kMostPixels, QFontInfo(font()).pixelSize())};
  // On a scaled screen, smaller text is as large as ever.
  room.leastPixels = std::max(9, qRound(room.leastPixels / devicePixelRatio()));
  layout_ = layOutMap(map_, fullest_, room);
  if (layout_.size.height() > room.size.height()) {
    room.size.rwidth() -= verticalScrollBar()->sizeHint().width();
    layout_ = layOutMap(map_, fullest_, room);
  }
  const QSizeF over = layout_.size - room.size;
  for (const auto& [bar, length] :
       {std::pair(horizontalScrollBar(), over.width()), {verticalScrollBar(), over.height()}}) {
    bar->setRange(0, qCeil(length));
    bar->setSingleStep(qRound(layout_.em));
    bar->setPageStep(qRound(room.size.height()));
  }
  viewport()->update();
}

MapDrawing MapView::drawing() const {
  if (map_.stations.empty()) return {{font(), theme()}};
  const bool follows = playback_ != nullptr && playback_->episode() == episode_;
  MapDrawing drawn = drawMap(map_, layout_,
                             follows ? intentOverlay(map_, *episode_,
                                                     {playback_->cursor(), playback_->towardsNext(),
                                                      playback_->isConcealed()})
                                     : fullest_,
                             theme());
  decorate(drawn);
  return drawn;
}

QPointF MapView::inDrawing(QPointF point) const {
  return point + QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value());
}

void MapView::reveal(const QRectF& box) {
  QScrollBar& bar = *verticalScrollBar();
  const int margin = qRound(layout_.em);
  bar.setValue(
      std::min(qRound(box.top()) - margin,
               std::max(bar.value(), qRound(box.bottom()) + margin - viewport()->height())));
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(viewport());
  painter.fillRect(viewport()->rect(), theme().paper);
  painter.translate(-inDrawing({}));
  drawing().list.paint(painter);
}

void MapView::resizeEvent(QResizeEvent* /*event*/) { layOut(); }

// The arrows belong to whatever plays the episode.
void MapView::keyPressEvent(QKeyEvent* event) { event->ignore(); }

bool MapView::viewportEvent(QEvent* event) {
  const auto* help = dynamic_cast<QHelpEvent*>(event);
  if (help == nullptr || event->type() != QEvent::ToolTip)
    return QAbstractScrollArea::viewportEvent(event);
  const MapDrawing drawn = drawing();
  const MapSubject* subject = drawn.subjectAt(inDrawing(help->pos()));
  QToolTip::showText(help->globalPos(), subject == nullptr ? QString() : plainTip(tipFor(*subject)),
                     this);
  return true;
}

}  // namespace idemsim
