#include "ui/timeline/scene.h"

#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"
#include "ui/common/words.h"
#include "ui/timeline/event_items.h"
#include "ui/timeline/key_bars.h"

namespace idemsim {
namespace {

void addIncidents(const Episode& episode, const Lanes& lanes, Scene& scene) {
  const Instant start = episode.events.front().at;
  const Instant end = episode.events.back().at;
  for (const Fields& incident : episode.scenario.incidents()) {
    const Instant from(incident[settings::incident::kAt]);
    const Instant to = from + incident[settings::incident::kFor];
    if (from > end || to < start) continue;
    const Text name =
        describeValue(settings::incident::kKind, incident.valueOf(settings::incident::kKind));
    scene.items.push_back({.form = SceneItem::Form::band,
                           .lane = lanes.first(),
                           .toLane = lanes.last(),
                           .from = std::max(from, start),
                           .to = std::min(to, end),
                           .tone = &Theme::bad,
                           .label = shown(name),
                           .weight = SceneItem::Weight::vital});
    scene.moments.insert(scene.moments.end(), {scene.items.back().from, scene.items.back().to});
  }
}

}  // namespace

void Scene::add(const std::shared_ptr<const Episode>& episode) {
  episodes.push_back(episode);
  const Lanes own(*episode, lanes);
  addIncidents(*episode, own, *this);
  addKeyBars(*episode, own, items);
  addEventItems(*episode, own, items);
  for (const Event& event : episode->events) {
    moments.push_back(event.at);
    if (const auto* sent = event.as<event::Sent>()) moments.push_back(sent->arrives);
  }
  if (episode->summary.writes > 0) return;
  const Instant end = episode->events.back().at;
  items.push_back({.form = SceneItem::Form::words,
                   .lane = own.last(),
                   .toLane = own.last(),
                   .from = end,
                   .to = end,
                   .tone = isHarm(episode->summary.outcome) ? &Theme::odd : &Theme::faint,
                   .label = Ui::tr("nothing was written"),
                   .weight = SceneItem::Weight::vital,
                   .episode = episode.get(),
                   .event = episode->lastIndex()});
}

void Scene::addHeading(const QString& title, Tone tone) {
  lanes.push_back({.title = title, .heading = true, .tone = tone});
}

}  // namespace idemsim
