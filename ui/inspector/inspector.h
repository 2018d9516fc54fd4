#pragma once

#include <QSplitter>

#include "ui/workspace/playback.h"

namespace idemsim {

// The code, the state and the events, side by side and at the playback's cursor.
class Inspector final : public QSplitter {
 public:
  explicit Inspector(Playback& playback, QWidget* parent = nullptr);
};

}  // namespace idemsim
