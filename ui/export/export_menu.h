#pragma once

#include <QMenu>
#include <QPushButton>

#include "ui/export/exportable.h"

namespace idemsim {

class Workspace;

// Asked each time the menu opens; none while there is no result.
using ExportSource = std::function<std::optional<Exportable>()>;

// Offers each format that the result has, and the clipboard. Files are written in the background.
QMenu* exportMenu(Workspace& workspace, const ExportSource& source, QWidget* parent);
// "Export", with that menu.
QPushButton* exportButton(Workspace& workspace, const ExportSource& source);

}  // namespace idemsim
