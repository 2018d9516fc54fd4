#pragma once

#include <string>
#include <string_view>

#include "simulation/scenario/code_files.h"

namespace idemsim {

// The handler that a key such as "service.file" gives a script to, or null.
const HandlerKeys* handlerOfFileKey(std::string_view key);

// As applyAssignment, and "service.file=NAME" takes a handler from one of the files.
void applyAssignmentOrFile(Scenario& scenario, const Catalogue& catalogue,
                           const std::string& assignment, const CodeFiles& files);

}  // namespace idemsim
