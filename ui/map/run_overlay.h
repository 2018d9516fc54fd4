#pragma once

#include "simulation/replay/run_record.h"
#include "ui/map/map_overlay.h"

namespace idemsim {

// A whole run as flows. `map` is of the record's scenario.
MapOverlay runOverlay(const SystemMap& map, const RunRecord& record);

// "5 of 1,000,000 intents were harmed."
QString harmHeadline(const Metrics& metrics);

}  // namespace idemsim
