#pragma once

#include <bit>
#include <map>

#include "simulation/trace/events.h"
#include "simulation/trace/metrics.h"

namespace idemsim {

// What went along each link and into each handler. A run counts it only when asked, for the map.
struct FlowCounts {
  template <class Other>
  void add(IntentId /*intent*/, Actor /*actor*/, const Other& /*detail*/) {}
  void add(IntentId intent, Actor /*actor*/, const event::Sent& message) {
    sent[message.link].add(intent);
    if (message.lost) lost[message.link].add(intent);
  }
  void add(IntentId intent, Actor actor, const event::Began& /*began*/) {
    begun[actor.role].add(intent);
  }
  void add(IntentId intent, Actor actor, const event::Ended& ended) {
    if (ended.crashed) crashed[actor.role].add(intent);
  }
  void add(const IntentSummary& finished) {
    if (finished.layer) blamed[{*finished.layer, finished.outcome}].add(finished.id);
    if (finished.layer || finished.duplicated.empty()) return;
    const auto effect = static_cast<EffectId>(std::countr_zero(finished.duplicated.bits()));
    HarmTally& harm = unguarded[{effect, finished.cause->name}];
    harm.cause = finished.cause;
    harm.tally.add(finished.id);
  }

  EnumArray<PointId::ack, Tally> sent;
  EnumArray<PointId::ack, Tally> lost;
  EnumArray<Role::relay, Tally> begun;
  EnumArray<Role::relay, Tally> crashed;
  EnumArray<Role::relay, LayerTally> onCode;  // The one layer of code has a gate in each handler.
  // Harmed intents, by the layer whose mistake bears most on the outcome.
  std::map<std::pair<LayerId, Outcome>, Tally> blamed;
  // Duplicates that are no layer's mistake, by one of their effects and the name of their cause.
  std::map<std::pair<EffectId, std::string_view>, HarmTally> unguarded;
};

}  // namespace idemsim
