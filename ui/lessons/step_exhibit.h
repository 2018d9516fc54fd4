#pragma once

#include <QWidget>

namespace idemsim {

class StepSession;
class Workspace;

// What the present step has to show in its present phase: its map, its code, a timeline, a chart or
// a table.
QWidget* stepExhibit(Workspace& workspace, StepSession& session);

}  // namespace idemsim
