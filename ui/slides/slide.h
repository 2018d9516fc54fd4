#pragma once

#include <memory>

#include "simulation/scenario/catalogue.h"
#include "simulation/trace/episode.h"
#include "ui/common/picture.h"

namespace idemsim {

enum class SlidePicture : std::uint8_t { timeline, map };

// An intent as it is on screen.
struct SlideSource {
  Scenario scenario;
  const Catalogue* catalogue;
  std::shared_ptr<const Episode> episode;
  EventIndex cursor;
  SlidePicture picture = SlidePicture::timeline;
};

inline constexpr QSize kSlideSize(1280, 720);

// The event in words, the picture at it, and the code and the state below.
Picture slideOf(const SlideSource& source);
// One for each key moment.
std::vector<Picture> slideSeriesOf(SlideSource source);

}  // namespace idemsim
