#pragma once

// A finished sweep for files, the clipboard and reports. The catalogue must outlive what is
// returned.

#include <memory>
#include <string>

#include "simulation/sweep/recommendation.h"
#include "ui/export/exportable.h"

namespace idemsim {

// The tables, the report, and the charts under the answer and its warnings. `mapped` is as in
// SweepLook.
Exportable exportableSweep(const std::shared_ptr<const Tuning>& tuning, const Catalogue& catalogue,
                           const std::string& mapped = {});

}  // namespace idemsim
