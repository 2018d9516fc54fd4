#pragma once

#include <QGridLayout>
#include <QLabel>

#include "ui/player/timeline_view.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// Two runs: what was changed, where they first differ, their outcomes, and one intent of each on a
// shared axis.
class ComparePane final : public QWidget {
 public:
  explicit ComparePane(QWidget* parent = nullptr);

  void compare(const Workspace::Viewed& before, const Workspace::Viewed& after);

 private:
  void listOutcomes(const Metrics& before, const Metrics& after);
  void listEffects(const RunRecord& before, const RunRecord& after);

  QLabel* changes_;
  QLabel* parting_;
  QGridLayout* outcomes_;
  TimelineView* timeline_;
};

}  // namespace idemsim
