#pragma once

// What the bar charts of a run show, apart from how they are drawn.

#include <QString>
#include <vector>

#include "simulation/replay/layer_worth.h"
#include "simulation/replay/run_record.h"
#include "ui/common/theme.h"

namespace idemsim {

struct Bar {
  QString label;
  std::int64_t count = 0;
  QColor Theme::*tone = &Theme::faint;
  IntentId example = IntentId::none;
  std::size_t run = 0;  // Which of the compared runs it belongs to.
};

struct Bars {
  QString title;
  std::vector<Bar> bars{};
  std::int64_t least = 1;  // The axis reaches at least this far, so that charts can share it.
};

// Those that occurred, the worst first.
Bars outcomeBars(const Metrics& metrics);
// For each effect in order: the intents that had it once, and any that had it too often or never.
Bars effectBars(const Legend& legend, const Metrics& metrics);
// Only those that show harm; none where the outcomes already say as much.
std::vector<Bar> harmedEffectBars(const Legend& legend, const Metrics& metrics);
// For each layer in order: what it passed and caught, and its mistakes by cause.
Bars layerBars(const Legend& legend, const Metrics& metrics);
// The harm with every layer, as run 0, and then with each removed.
Bars removalBars(const Legend& legend, const Metrics& metrics,
                 const std::vector<Removal>& removals);

}  // namespace idemsim
