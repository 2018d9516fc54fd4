#pragma once

// Adding and removing the effects, layers and parameters that a user declares. Throws BadInput.

#include <string_view>

#include "simulation/scenario/catalogue.h"
#include "simulation/scenario/handler_code.h"

namespace idemsim {

inline constexpr std::size_t kMostOwnEffects = 30;

// It is in the database until its `at` is set, and in no list of steps.
void addOwnEffect(Scenario& scenario, const Catalogue& catalogue, std::string_view name);
// Switched on. A layer of that name and another kind is replaced, and loses its settings.
void addOwnLayer(Scenario& scenario, const Catalogue& catalogue, std::string_view name,
                 std::string_view kind);
// Its type is that of `typed`, unless one is given. One of that name is replaced.
void addParam(Scenario& scenario, const Catalogue& catalogue, std::string_view name,
              std::string_view typed, std::optional<ValueType> type = {});
void removeParam(Scenario& scenario, const Catalogue& catalogue, std::string_view name);
// A duration, or else text.
ValueType typeOfQuotedParam(std::string_view text);

// The handler takes its usual steps again. Faults and goals go if nothing has what they name.
void removeCode(Scenario& scenario, const Catalogue& catalogue, const HandlerKeys& handler);

// With its settings, its word, its places in lists, and the faults and goals that name it.
void removeOwnPart(Scenario& scenario, const Catalogue& catalogue, std::string_view name);

}  // namespace idemsim
