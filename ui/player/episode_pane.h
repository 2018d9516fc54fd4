#pragma once

#include <QHBoxLayout>
#include <QWidget>

#include "ui/player/timeline_view.h"

namespace idemsim {

// A playback's verdict strip, timeline and transport, with the present event in words.
class EpisodePane final : public QWidget {
 public:
  explicit EpisodePane(Playback& playback, QWidget* parent = nullptr);

  TimelineView& timeline() const { return *timeline_; }
  // For a presenter with a clicker: the words stay, and the buttons go.
  void setControlsVisible(bool visible) { controls_->setVisible(visible); }

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QWidget* makeControls();

  Playback& playback_;
  TimelineView* timeline_;
  QWidget* controls_;
};

}  // namespace idemsim
