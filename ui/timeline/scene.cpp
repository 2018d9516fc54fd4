#include "ui/timeline/scene.h"

#include <algorithm>

#include "ui/common/words.h"
#include "ui/timeline/effect_items.h"
#include "ui/timeline/event_items.h"
#include "ui/timeline/key_bars.h"
#include "ui/timeline/step_items.h"

namespace idemsim {
namespace {

void addIncidents(const Episode& episode, const Lanes& lanes, Scene& scene) {
  const Instant start = episode.events.front().at;
  const Instant end = episode.events.back().at;
  for (const auto& [from, to, name] : episode.legend->incidents) {
    if (from > end || to < start) continue;
    scene.items.push_back({.form = SceneItem::Form::band,
                           .lane = lanes.first(),
                           .toLane = lanes.last(),
                           .from = std::max(from, start),
                           .to = std::min(to, end),
                           .tone = &Theme::caution,
                           .label = shown(name),
                           .weight = SceneItem::Weight::vital});
    scene.moments.insert(scene.moments.end(), {scene.items.back().from, scene.items.back().to});
  }
}

// An empty lane is part of the story, so it says why it is empty.
void addAbsences(const Episode& episode, const Lanes& lanes, std::vector<SceneItem>& items) {
  const auto say = [&](std::size_t lane, const QString& words, Tone tone,
                       SceneItem::Weight weight) {
    items.push_back({.form = SceneItem::Form::words,
                     .lane = lane,
                     .toLane = lane,
                     .from = episode.events.back().at,
                     .to = episode.events.back().at,
                     .tone = tone,
                     .label = words,
                     .weight = weight,
                     .episode = &episode,
                     .event = episode.lastIndex()});
  };
  const auto sayIfUntouched = [&](std::size_t lane, const QString& words) {
    const auto touchesLane = [&](const SceneItem& item) {
      return item.toLane == lane && item.form != SceneItem::Form::band;
    };
    if (std::ranges::none_of(items, touchesLane))
      say(lane, words, &Theme::faint, SceneItem::Weight::key);
  };
  for (const auto& [layer, lane] : lanes.layers()) sayIfUntouched(lane, Ui::tr("never reached"));
  if (lanes.outbox()) sayIfUntouched(*lanes.outbox(), Ui::tr("nothing was written"));
  for (const EffectId effect : episode.legend->effectsInOrder) {
    const auto isIt = [&](const Event& event) {
      const auto* done = event.as<event::Effect>();
      return done != nullptr && done->effect == effect && done->state == EffectState::applied &&
             episode.isOwn(event);
    };
    if (std::ranges::any_of(episode.events, isIt)) continue;
    QString words = episode.legend->effects[effect].store == StoreId::database
                        ? Ui::tr("nothing was written")
                        : Ui::tr("never happened");
    if (!episode.neighbours.empty())
      words = Ui::tr("nothing for intent %1").arg(indexOf(episode.summary.id));
    say(lanes.of(effect), words, isHarm(episode.summary.outcome) ? &Theme::bad : &Theme::faint,
        SceneItem::Weight::vital);
  }
}

}  // namespace

void Scene::add(const std::shared_ptr<const Episode>& episode) {
  episodes.push_back(episode);
  const Lanes own(*episode, lanes);
  addIncidents(*episode, own, *this);
  addKeyBars(*episode, own, items);
  addEventItems(*episode, own, items);
  addStepItems(*episode, own, items);
  addEffectItems(*episode, own, items);
  for (const Event& event : episode->events) {
    moments.push_back(event.at);
    if (const auto* sent = event.as<event::Sent>()) moments.push_back(sent->arrives);
  }
  addAbsences(*episode, own, items);
}

void Scene::addHeading(const QString& title, Tone tone) {
  lanes.push_back({.title = title, .heading = true, .tone = tone});
}

}  // namespace idemsim
