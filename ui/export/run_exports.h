#pragma once

#include "ui/export/exportable.h"
#include "ui/report/review_facts.h"

namespace idemsim {

// A run, or a comparison if `known.before` is set: tables, trace and report, but no picture.
Exportable reviewedRuns(const ReviewFacts& known, const Catalogue& catalogue, Events events);

// The worst intent's timeline above the outcomes and layers of the whole run.
Picture runPicture(const Scenario& scenario, const Metrics& metrics, const Catalogue& catalogue,
                   const Control& control);

}  // namespace idemsim
