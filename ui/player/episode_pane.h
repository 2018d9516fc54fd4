#pragma once

#include "ui/player/timeline_view.h"
#include "ui/player/transport.h"
#include "ui/player/verdict_strip.h"

namespace idemsim {

// A playback's verdict strip, timeline and transport.
class EpisodePane final : public QWidget {
 public:
  explicit EpisodePane(Playback& playback, QWidget* parent = nullptr);

  TimelineView& timeline() const { return *timeline_; }
  void setControlsVisible(bool visible) { transport_->setControlsVisible(visible); }
  void setMuted(bool muted) { verdict_->setMuted(muted); }

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  Playback& playback_;
  VerdictStrip* verdict_;
  TimelineView* timeline_;
  Transport* transport_;
};

}  // namespace idemsim
