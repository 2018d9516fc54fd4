#pragma once

#include <filesystem>
#include <vector>

#include "simulation/world/run.h"

namespace idemsim {

// Streams the scenarios' runs in Chrome's trace event format, which Perfetto opens: a process for
// each intent and a thread for each of its actors. Throws WriteFailed, LimitPassed or Cancelled.
void exportChromeTrace(const std::filesystem::path& path, const std::vector<Scenario>& scenarios,
                       const Catalogue& catalogue, const Control& control = {});

}  // namespace idemsim
