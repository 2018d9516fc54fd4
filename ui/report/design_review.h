#pragma once

#include "ui/report/report.h"
#include "ui/report/review_facts.h"

namespace idemsim {

// The report for a design review, in the present language. Its charts need the GUI thread.
Report designReview(const ReviewFacts& facts, const Catalogue& catalogue);

}  // namespace idemsim
