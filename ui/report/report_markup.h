#pragma once

// The HTML that browsers and Qt's rich text both understand.

#include "ui/report/report.h"

namespace idemsim {

QString titleMarkup(const Report& report);
// A figure comes as an image inside the markup.
QString markupOf(const Report::Part& part);

}  // namespace idemsim
