#pragma once

#include "simulation/scenario/catalogue.h"

namespace idemsim {

// Every defence that idemsim has.
const Catalogue& standardCatalogue();

}  // namespace idemsim
