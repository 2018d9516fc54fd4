#pragma once

#include "simulation/tables/table.h"

namespace idemsim {

// `intents`, `executions`, `verdicts`, `effects`, `metrics` and perhaps `events`. The scenario runs
// as they stream, so memory does not grow with the run. The catalogue must outlive the source.
TableSource runTables(const Scenario& scenario, const Catalogue& catalogue, bool withEvents);

// `intents` alone, which needs no tracing.
TableSource intentsTable(const Scenario& scenario, const Catalogue& catalogue);

}  // namespace idemsim
