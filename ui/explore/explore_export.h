#pragma once

#include "ui/experiments/search_state.h"
#include "ui/experiments/tune_state.h"
#include "ui/export/export_offer.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// What the Explore view exports, with the picture of its present tab if that has one.
ExportOffer exportableOnScreen(const Workspace& workspace, const TuneState& sweep,
                               const SearchState& search, Events events,
                               std::function<Picture()> picture);

}  // namespace idemsim
