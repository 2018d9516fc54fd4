#pragma once

#include <QTreeWidget>

#include "simulation/trace/legend.h"
#include "ui/workspace/playback.h"

namespace idemsim {

// The handlers as configured, with a cursor for each live execution. A click on a step's line goes
// to the next time that step starts.
class CodeView final : public QTreeWidget {
 public:
  explicit CodeView(Playback& playback, QWidget* parent = nullptr);

 private:
  void listCode();
  void placeCursors();
  void goToStep(int line);

  Playback& playback_;
  std::shared_ptr<const Legend> legend_;  // Whose listing is shown.
};

}  // namespace idemsim
