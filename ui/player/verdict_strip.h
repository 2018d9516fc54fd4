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

  // An outcome that does no harm is then shown without its green and its tick.
  void setMuted(bool muted);

 private:
  void refresh();

  Playback& playback_;
  bool muted_ = false;
  QLabel* icon_;
  QLabel* outcome_;
  QLabel* facts_;
  QLabel* why_;
};

}  // namespace idemsim
