#pragma once

#include <QMenu>
#include <QPushButton>

#include "ui/export/export_offer.h"
#include "ui/exporter/exporter.h"

namespace idemsim {

// Asked each time the menu opens.
using ExportSource = std::function<ExportOffer()>;

// Offers each format that the result has, and the clipboard. Files are written in the background.
QMenu* exportMenu(Exporter& exporter, const ExportSource& source, QWidget* parent);
// "Export", with that menu.
QPushButton* exportButton(Exporter& exporter, const ExportSource& source);

}  // namespace idemsim
