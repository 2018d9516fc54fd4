#pragma once

#include <functional>

#include "ui/player/pan_zoom_canvas.h"
#include "ui/timeline/scene_layout.h"
#include "ui/workspace/playback.h"

namespace idemsim {

// Shows a scene: that of a playback, whose cursor it follows and moves, or a fixed one.
class TimelineView final : public PanZoomCanvas {
 public:
  using Breaker = std::function<void(const Episode&, const Event&, QPoint screenPlace)>;

  explicit TimelineView(Playback* playback = nullptr, QWidget* parent = nullptr);

  void setScene(Scene scene);
  void setTimeMode(TimeMode mode);
  // Called on a right-click, or the menu key, at an event.
  void setBreaker(Breaker breaker) { breaker_ = std::move(breaker); }
  void fit() override;

  const Scene& scene() const { return scene_; }
  SceneLayout currentLayout() const;
  const Viewport& shownRange() const { return viewport_; }
  QString tipAt(QPointF at) const override;

 protected:
  void zoom(double factor, QPointF at) override;
  void pan(QPointF pixels) override;
  void pick(QPointF at) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;

 private:
  const SceneItem* itemAt(QPointF at) const;
  void followEpisode();
  void followCursor();

  Playback* playback_;
  Scene scene_;
  TimeScale scale_{{}, TimeMode::folded};
  Viewport viewport_;
  Breaker breaker_;
};

// Left and Right step, PageUp and PageDown go between key moments, Space plays, Ctrl+Left goes to
// the cause, Home and End to either end. False for any other key.
bool playbackKey(Playback& playback, const QKeyEvent& event);

}  // namespace idemsim
