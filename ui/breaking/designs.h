#pragma once

#include <string>
#include <vector>

#include "simulation/scenario/catalogue.h"

namespace idemsim {

// The matrix's own rows, from resources/designs, each changed as by `--set`. Throws BadInput.
std::vector<Scenario> builtInDesigns(const Catalogue& catalogue,
                                     const std::vector<std::string>& assignments = {});

}  // namespace idemsim
