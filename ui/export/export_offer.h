#pragma once

#include <variant>

#include "ui/common/words.h"
#include "ui/export/exportable.h"

namespace idemsim {

struct NothingToExport {
  QString why;
};

// What a view has on screen at one moment. Later changes to the view do not reach it.
using ExportOffer = std::variant<Exportable, NothingToExport>;

inline NothingToExport noResultsYet() { return {Ui::tr("There are no results yet.")}; }

}  // namespace idemsim
