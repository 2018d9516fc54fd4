#pragma once

#include <QTreeWidget>

#include "ui/workspace/playback.h"

namespace idemsim {

// Cache keys, rows, the queue and charges at the cursor. What has just changed is bold and starred.
class StateView final : public QTreeWidget {
 public:
  explicit StateView(Playback& playback, QWidget* parent = nullptr);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void refresh();

  Playback& playback_;
  int widthAtRefresh_ = 0;
};

}  // namespace idemsim
