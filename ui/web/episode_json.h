#pragma once

#include <optional>

#include "simulation/scenario/catalogue.h"
#include "simulation/trace/episode.h"
#include "ui/web/web_json.h"

namespace idemsim {

// Its key moments, each told, and drawn on the timeline and the map. With `lastOpen`, nothing of
// what comes after that event is in it, and nor is the outcome.
WebJson episodeJson(const std::shared_ptr<const Episode>& episode, const Scenario& scenario,
                    const Catalogue& catalogue, std::optional<EventIndex> lastOpen = {});

// The map, with nothing happening on it.
WebJson systemJson(const Scenario& scenario, const Catalogue& catalogue);

}  // namespace idemsim
