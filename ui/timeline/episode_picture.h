#pragma once

#include "simulation/story/story.h"
#include "ui/common/picture.h"
#include "ui/timeline/scene.h"

namespace idemsim {

// "In the database: 2 orders. The caller was told: success."
Text factsOf(const Story& story, const Legend& legend);

enum class Caption : std::uint8_t { none, story };

// The outcome, the facts and why.
Picture captionPicture(const Episode& episode, int width);
// The whole timeline in the light theme and the present language. A picture has at most 200 lanes.
Picture episodePicture(const std::shared_ptr<const Episode>& episode,
                       Caption caption = Caption::story, int width = 1100);
Picture scenePicture(const Scene& scene, int width = 1100);

// Two episodes under headings, with a line where they first differ.
Scene comparisonScene(const std::shared_ptr<const Episode>& before,
                      const std::shared_ptr<const Episode>& after);

}  // namespace idemsim
