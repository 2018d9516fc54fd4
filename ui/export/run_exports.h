#pragma once

#include "ui/export/export_offer.h"
#include "ui/report/review_facts.h"

namespace idemsim {

class Workspace;

// A run, or a comparison if `known.before` is set: tables, trace and report, but no picture.
Exportable reviewedRuns(const ReviewFacts& known, const Catalogue& catalogue, Events events);

// The worst intent's timeline above the outcomes and layers of the whole run.
Picture runPicture(const Scenario& scenario, const Metrics& metrics, const Catalogue& catalogue,
                   const Control& control);

// The pinned run, if there is one, then the present one. None before the first has finished.
std::vector<Scenario> runsOnScreen(const Workspace& workspace);
// Null unless a sweep has run to its end.
std::shared_ptr<const Tuning> finishedSweep(Workspace& workspace);

// What the Explore view exports, with the picture of its present tab if that has one.
ExportOffer exportableOnScreen(Workspace& workspace, std::function<Picture()> picture);

}  // namespace idemsim
