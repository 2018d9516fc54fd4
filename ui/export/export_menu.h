#pragma once

#include <QMenu>
#include <QPushButton>

#include "ui/export/export_offer.h"

namespace idemsim {

class Workspace;

// Asked each time the menu opens.
using ExportSource = std::function<ExportOffer()>;

// Offers each format that the result has, and the clipboard. Files are written in the background.
QMenu* exportMenu(Workspace& workspace, const ExportSource& source, QWidget* parent);
// "Export", with that menu.
QPushButton* exportButton(Workspace& workspace, const ExportSource& source);

}  // namespace idemsim
