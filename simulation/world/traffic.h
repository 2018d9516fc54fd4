#pragma once

#include <deque>

#include "simulation/world/intent.h"

namespace idemsim {

// Brings intents into the world: the scripted ones, or else generated ones.
class Traffic final : public Alarm {
 public:
  Traffic(World& world, const Scenario& scenario);

  void schedule();
  void ring() override;

 private:
  struct Scripted final : Alarm {
    Scripted(Traffic& all, IntentId intentId, Id scriptedId)
        : traffic(all), id(intentId), requestId(scriptedId) {}
    void ring() override { traffic.arrive(*this); }

    Traffic& traffic;
    IntentId id;
    Id requestId;
  };

  void arrive(const Scripted& scripted);
  void generate();
  Intent& open(IntentId id, Due due);

  World& world_;
  const Scenario& scenario_;
  std::deque<Scripted> scripted_;
  std::int64_t total_;
  Arrivals arrivals_;
  double meanGapMicros_;
  std::optional<std::int64_t> users_;
  std::optional<std::int64_t> items_;
  std::int64_t generated_ = 0;
  double nextMicros_ = 0;  // Unrounded, so that rounding does not bend the rate.
};

}  // namespace idemsim
