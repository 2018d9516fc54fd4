#include "ui/player/timeline_view.h"

#include <QContextMenuEvent>
#include <QScrollBar>

#include "simulation/kernel/quantities.h"
#include "simulation/story/narration.h"
#include "ui/common/words.h"

namespace idemsim {

TimelineView::TimelineView(Playback* playback, QWidget* parent)
    : PanZoomCanvas(parent), playback_(playback) {
  setObjectName("timeline");
  setAccessibleName(Ui::tr("Timeline"));
  setMinimumHeight(fontMetrics().height() * 8);
  if (playback == nullptr) return;
  connect(playback, &Playback::episodeChanged, this, &TimelineView::followEpisode);
  connect(playback, &Playback::moved, this, &TimelineView::followCursor);
  followEpisode();
}

void TimelineView::followEpisode() {
  Scene scene;
  if (playback_->episode() != nullptr) scene.add(playback_->episode());
  setScene(std::move(scene));
}

void TimelineView::setScene(Scene scene) {
  scene_ = std::move(scene);
  setTimeMode(scale_.mode());
}

void TimelineView::setTimeMode(TimeMode mode) {
  scale_ = TimeScale(scene_.moments, mode);
  fit();
}

void TimelineView::fit() {
  viewport_ = {};
  followCursor();
}

SceneLayout TimelineView::currentLayout() const {
  SceneView view{viewport()->size(), font(), theme(), viewport_,
                 static_cast<double>(verticalScrollBar()->value())};
  if (playback_ != nullptr) {
    view.now = playback_->now();
    view.followed = playback_->episode().get();
    view.cursor = playback_->cursor();
    view.concealed = playback_->isConcealed();
  }
  view.font = fillingFont(scene_, view);
  return layOutScene(scene_, scale_, view);
}

void TimelineView::followCursor() {
  viewport()->update();
  if (scene_.lanes.empty()) return;
  const SceneLayout layout = currentLayout();
  QScrollBar& bar = *verticalScrollBar();
  bar.setRange(0, qCeil(layout.overflow));
  bar.setPageStep(qRound(layout.plot.height()));
  bar.setSingleStep(qRound(layout.laneHeight));
  if (playback_ == nullptr) return;
  viewport_.reveal(scale_.place(playback_->now()));
  const auto item = std::ranges::find(scene_.items, playback_->cursor(), &SceneItem::event);
  if (item == scene_.items.end() || playback_->isConcealed()) return;
  const int top = qRound(static_cast<double>(item->lane) * layout.laneHeight);
  bar.setValue(std::min(top, std::max(bar.value(), top + bar.singleStep() * 2 - bar.pageStep())));
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/) { followCursor(); }

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(viewport());
  if (!scene_.lanes.empty()) currentLayout().list.paint(painter);
}

void TimelineView::zoom(double factor, QPointF at) {
  if (scene_.lanes.empty()) return;
  const Ruler ruler = currentLayout().ruler;
  viewport_.zoomBy(factor, std::clamp((at.x() - ruler.left) / ruler.width, 0.0, 1.0));
  viewport()->update();
}

void TimelineView::pan(QPointF pixels) {
  if (scene_.lanes.empty()) return;
  viewport_.panBy(-pixels.x() / currentLayout().ruler.width);
  verticalScrollBar()->setValue(verticalScrollBar()->value() - qRound(pixels.y()));
  viewport()->update();
}

const SceneItem* TimelineView::itemAt(QPointF at) const {
  const int subject = scene_.lanes.empty() ? -1 : currentLayout().list.subjectAt(at);
  const SceneItem* item = subject < 0 ? nullptr : &scene_.items[static_cast<std::size_t>(subject)];
  return item != nullptr && item->episode != nullptr ? item : nullptr;
}

void TimelineView::pick(QPointF at) {
  if (playback_ == nullptr || playback_->episode() == nullptr) return;
  if (const SceneItem* item = itemAt(at)) return playback_->moveTo(item->event);
  if (playback_->isConcealed()) return;
  const std::vector<Event>& events = playback_->episode()->events;
  const auto later =
      std::ranges::upper_bound(events, currentLayout().ruler.timeAt(at.x()), {}, &Event::at);
  playback_->moveTo(static_cast<EventIndex>(later - events.begin() - 1));
}

QString TimelineView::tipAt(QPointF at) const {
  const SceneItem* item = itemAt(at);
  if (item == nullptr) return {};
  const Event& event = (*item->episode)[item->event];
  return Ui::tr("%1 since the first click, and %2 into the run")
             .arg(sinceFirstClick(item->episode->summary, event.at), qString(clockTime(event.at))) +
         "\n" + shown(narrate(*item->episode, event));
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event) {
  if (!breaker_ || playback_ == nullptr || playback_->episode() == nullptr) return;
  if (event->reason() == QContextMenuEvent::Mouse) {
    const SceneItem* item = itemAt(event->pos());
    if (item == nullptr) return;
    playback_->moveTo(item->event);
  }
  const Episode& episode = *playback_->episode();
  breaker_(episode, episode[playback_->cursor()], event->globalPos());
}

bool playbackKey(Playback& playback, const QKeyEvent& event) {
  switch (event.key()) {
    case Qt::Key_Left:
      if (event.modifiers().testFlag(Qt::ControlModifier)) {
        playback.toCause();
      } else {
        playback.step(-1);
      }
      break;
    case Qt::Key_Right: playback.step(1); break;
    case Qt::Key_PageUp: playback.toPreviousKeyMoment(); break;
    case Qt::Key_PageDown: playback.toNextKeyMoment(); break;
    case Qt::Key_Home: playback.toStart(); break;
    case Qt::Key_End: playback.toEnd(); break;
    case Qt::Key_Space: playback.setPlaying(!playback.isPlaying()); break;
    default: return false;
  }
  return true;
}

}  // namespace idemsim
