#pragma once

#include <QTableWidget>

#include "ui/handout/shown_step.h"

namespace idemsim {

class Workspace;

// A step's designs against its troubles or metrics. With no result, every cell is covered. With an
// earlier one, the cells that differ say what they were. A cell opens its run in Explore.
QTableWidget* designTable(Workspace& workspace, const LessonStep& step,
                          const std::shared_ptr<const ShownStep>& result,
                          const std::shared_ptr<const ShownStep>& earlier);

}  // namespace idemsim
