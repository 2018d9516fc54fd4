#pragma once

// A report as strips one line high, or one figure. A page ends only between two of them, and none
// is wider than the page.

#include <functional>
#include <memory>
#include <vector>

#include "ui/report/report.h"

namespace idemsim {

struct Strip {
  double height = 0;
  std::function<void(QPainter&)> paint{};  // From its own top left corner.
  double gapAbove = 0;                     // Left out at the top of a page.
  bool staysWithNext = false;
  // Its table's header, for when it starts a page.
  std::shared_ptr<const std::vector<Strip>> header{};
};
using Strips = std::vector<Strip>;

QFont printedFont(int pixels, QFont::Weight weight = QFont::Normal);

Strips titleStrips(const Report& report, QSizeF page);
Strips stripsOf(const Report::Parts& parts, QSizeF page);

}  // namespace idemsim
