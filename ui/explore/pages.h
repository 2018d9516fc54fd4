#pragma once

// The tabs of the Explore view.

#include <QWidget>

#include "simulation/replay/layer_worth.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// The runs of the present record with each layer removed, made when first asked for.
struct Removals {
  std::weak_ptr<const RunRecord> of;
  std::vector<Removal> runs;
  Text failure;
  Job job;
};

QWidget* makeTimelinePage(Workspace& workspace);
QWidget* makeRowsPage(Workspace& workspace);
QWidget* makeOutcomesPage(Workspace& workspace);
QWidget* makeLayersPage(Workspace& workspace, Removals& removals);
QWidget* makeComparePage(Workspace& workspace);

// Content that scrolls when it is taller than its tab.
QWidget* scrollingPage(QLayout* content);

}  // namespace idemsim
