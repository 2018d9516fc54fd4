#pragma once

// Changes to what the handlers do: a guard on an effect, an outbox, a transaction, another order.

#include "simulation/search/design_changes.h"

namespace idemsim {

// `whole` is the catalogue of the design.
ChangeGroups stepChangesOf(const Scenario& design, const Catalogue& whole);

}  // namespace idemsim
