#pragma once

// Finding the events of an episode's own intent, in their order.

#include <vector>

#include "simulation/trace/episode.h"

namespace idemsim {

using Events = std::vector<const Event*>;

// `wanted` takes the event and its `Kind`.
template <class Kind, class Wanted>
Events ownEvents(const Episode& episode, const Wanted& wanted) {
  Events found;
  for (const Event& event : episode.events) {
    if (episode.isOwn(event) && event.as<Kind>() != nullptr && wanted(event, *event.as<Kind>()))
      found.push_back(&event);
  }
  return found;
}

inline Events verdictsIn(const Episode& episode, Verdict verdict) {
  return ownEvents<event::Judged>(episode, [&](const Event&, const event::Judged& judged) {
    return judged.verdict == verdict;
  });
}

// Only those that were applied.
inline Events effectsIn(const Episode& episode, EffectId kind) {
  return ownEvents<event::Effect>(episode, [&](const Event&, const event::Effect& effect) {
    return effect.effect == kind && effect.state == EffectState::applied;
  });
}

inline Events effectsIn(const Episode& episode) {
  return ownEvents<event::Effect>(episode, [](const Event&, const event::Effect& effect) {
    return effect.state == EffectState::applied;
  });
}

// The write if there was one, else the last effect, else null.
inline const Event* mainEffectIn(const Episode& episode) {
  if (const Events writes = effectsIn(episode, EffectId::write); !writes.empty())
    return writes.front();
  const Events all = effectsIn(episode);
  return all.empty() ? nullptr : all.back();
}

}  // namespace idemsim
