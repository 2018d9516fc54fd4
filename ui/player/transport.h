#pragma once

#include <QHBoxLayout>
#include <QWidget>

#include "ui/workspace/playback.h"

namespace idemsim {

// The buttons that play an episode, and the present event in words.
class Transport final : public QWidget {
 public:
  // `picture` is what it plays. That gets the focus back, and the words as its description.
  Transport(Playback& playback, QWidget& picture);

  void addControl(QWidget* control);
  // For a presenter with a clicker: the words stay, and the buttons go.
  void setControlsVisible(bool visible) { controls_->setVisible(visible); }

 private:
  void makeControls();

  Playback& playback_;
  QWidget& picture_;
  QWidget* controls_ = new QWidget;
};

}  // namespace idemsim
