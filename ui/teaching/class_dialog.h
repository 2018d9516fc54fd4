#pragma once

#include <QDialog>

#include "ui/teaching/class_state.h"

namespace idemsim {

class Exporter;
class Workspace;

// The running class on the projector: how to join, and the board. It closes when the class stops.
QDialog* classDialog(ClassState& state, Workspace& workspace, Exporter& exporter, QWidget* parent);

// "K7M2QX · 12 of 20 voted"
QString classHeadline(ClassHost& host);

}  // namespace idemsim
