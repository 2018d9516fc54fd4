#pragma once

#include <QLabel>

#include "ui/player/timeline_view.h"

namespace idemsim {

// "Duplicated · 2 orders · told: success"
QString briefVerdict(const Episode& episode);

// A playback for the back of a room: its verdict and why, and all the rest of the height for lanes.
// Nobody can scroll with a clicker, so a timeline with too many lanes gets smaller text.
class BriefPane final : public QWidget {
 public:
  explicit BriefPane(Playback& playback);

  TimelineView& timeline() const { return *timeline_; }
  void hideWords() {
    words_->hide();
    why_->hide();
  }
  // An outcome that does no harm is then shown without its green.
  void setMuted(bool muted);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void refreshWords();
  void fitLanes();

  Playback& playback_;
  bool muted_ = false;
  QLabel* words_;
  QLabel* why_;
  TimelineView* timeline_;
};

}  // namespace idemsim
