#pragma once

#include <QMenu>

#include "ui/designer/part_selection.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// The menu of all that can be added, which selects what it adds. It deletes itself when it closes.
QMenu* additionMenu(Workspace& workspace, PartSelection& selection, QWidget* parent);

bool canRemove(const Workspace& workspace, const PartId& part);
// Does nothing to a part that cannot be removed.
void removePart(Workspace& workspace, const PartId& part);

}  // namespace idemsim
