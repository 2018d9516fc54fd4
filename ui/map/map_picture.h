#pragma once

#include "simulation/replay/run_record.h"
#include "simulation/trace/episode.h"
#include "ui/common/picture.h"
#include "ui/timeline/episode_picture.h"

namespace idemsim {

// In the light theme and the present language, and as tall as the system needs.
Picture runMapPicture(const RunRecord& record, Caption caption = Caption::story, int width = 1100);
// By default at the intent's end. `scenario` is the episode's.
Picture intentMapPicture(const Scenario& scenario, const Catalogue& catalogue,
                         const Episode& episode, std::optional<EventIndex> cursor = {},
                         Caption caption = Caption::story, int width = 1100);
// Of its one intent if it has no more, and else of its flows.
Picture mapPicture(const RunRecord& record, Caption caption = Caption::story, int width = 1100);

}  // namespace idemsim
