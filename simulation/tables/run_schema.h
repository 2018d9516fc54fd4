#pragma once

#include "simulation/tables/table.h"

namespace idemsim::schema {

extern const TableSpec kIntents, kExecutions, kVerdicts, kEffects, kEvents, kMetrics;

}  // namespace idemsim::schema
