#pragma once

// What a timeline shows, in lanes and times but not yet in pixels.

#include <QString>
#include <memory>
#include <vector>

#include "simulation/trace/episode.h"
#include "ui/common/marks.h"

namespace idemsim {

struct Lane {
  QString title;
  QString place{};  // Its node, partition or store.
  QString subtitle{};
  Instant appears{};
  bool heading = false;  // Its title runs across the picture.
  Tone tone = &Theme::ink;
};

struct SceneItem {
  enum class Form : std::uint8_t {
    band,  // Across all the lanes of its episode.
    wait,
    life,
    bar,
    hatched,
    underline,
    call,
    message,
    lost_message,
    mark,
    words,
  };
  // When labels compete for room, the higher stays.
  enum class Weight : std::uint8_t { detail, useful, key, vital };

  Form form = Form::mark;
  std::size_t lane = 0;
  std::size_t toLane = 0;
  Instant from{};
  Instant to{};
  Tone tone = &Theme::ink;
  Glyph glyph = Glyph::dot;
  QString label{};
  Weight weight = Weight::detail;
  QString legend{};
  const Episode* episode = nullptr;
  EventIndex event = EventIndex::none;
};

struct Scene {
  // Puts the episode's lanes below those that are there.
  void add(const std::shared_ptr<const Episode>& episode);
  void addHeading(const QString& title, Tone tone);
  // The first click of its first episode, from which times are counted.
  Instant origin() const {
    return episodes.empty() ? Instant() : episodes.front()->summary.firstClick;
  }

  std::vector<std::shared_ptr<const Episode>> episodes;
  std::vector<Lane> lanes;
  std::vector<SceneItem> items;
  std::vector<Instant> moments;
};

}  // namespace idemsim
