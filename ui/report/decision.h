#pragma once

// What a design review concludes: its first page, and a workbook's first sheet.

#include "ui/report/report.h"
#include "ui/report/review_facts.h"

namespace idemsim {

// A report with nothing but its front, in the present language. Any thread may make it.
Report decisionOn(const ReviewFacts& facts);

// What a repair does to the user's traffic, what it leaves, and what it brings.
Text resultOf(const Repair& repair);

}  // namespace idemsim
