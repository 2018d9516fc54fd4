#pragma once

#include <string>

#include "simulation/scenario/catalogue.h"

namespace idemsim {

// The original text, edited as little as will make it read as `changed`. Comments, order, spelling,
// byte order mark and line endings stay. If it is empty or unreadable, the file is written afresh.
std::string rewriteScenario(const std::string& originalText, const Scenario& changed,
                            const Catalogue& catalogue);

}  // namespace idemsim
