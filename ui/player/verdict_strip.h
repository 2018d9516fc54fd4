#pragma once

#include <QFrame>
#include <QLabel>

#include "ui/workspace/playback.h"

namespace idemsim {

// The intent's class, what is in the database, what the caller was told, and why. It is hidden
// while the playback is concealed.
class VerdictStrip final : public QFrame {
 public:
  explicit VerdictStrip(Playback& playback, QWidget* parent = nullptr);

 private:
  void refresh();

  Playback& playback_;
  QLabel* icon_;
  QLabel* outcome_;
  QLabel* facts_;
  QLabel* why_;
};

}  // namespace idemsim
