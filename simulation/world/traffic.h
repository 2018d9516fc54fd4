#pragma once

#include <deque>

#include "simulation/world/intent.h"

namespace idemsim {

// Brings intents into the world: the scripted ones, or else generated ones.
class Traffic final : public Alarm {
 public:
  explicit Traffic(World& world) : world_(world) {}

  void start(const Script& script);
  void ring() override;

 private:
  struct Arrival final : Alarm {
    Arrival(Traffic& all, IntentId intentId, const ScriptedIntent& scriptedAs)
        : traffic(all), id(intentId), scripted(scriptedAs) {}
    void ring() override { traffic.arrive(id, scripted); }

    Traffic& traffic;
    IntentId id;
    const ScriptedIntent& scripted;
  };

  void arrive(IntentId id, const ScriptedIntent& scripted);
  void generate();
  Intent& open(IntentId id, Due due);

  World& world_;
  std::deque<Arrival> arrivals_;
  std::int64_t generated_ = 0;
  double nextMicros_ = 0;  // Unrounded, so that rounding does not bend the rate.
};

}  // namespace idemsim
