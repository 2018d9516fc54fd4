#pragma once

#include <string>

#include "simulation/scenario/catalogue.h"
#include "simulation/scoring/trace.h"

namespace idemsim {

// An intent's own ids carry its number: "u3", "r3.1". Shared ones are spelt out: "item7".
std::string idName(Id id, const Scenario& scenario);
// "lock:u3:item7"
std::string keyName(const Key& key, const Scenario& scenario, const Catalogue& catalogue);

// For tables, in any language: "service.2".
std::string actorCode(Actor actor);
// "Execution 2"
Text actorName(Actor actor);
// With its intent, unless that is `focus`.
Text authorName(Author author, IntentId focus);

// "Delay the response by 2 s"
Text faultName(FaultKind kind, const PointSpec& point, Duration length);
Text clickName(ClickReason reason);

}  // namespace idemsim
