#pragma once

#include <iterator>

#include "simulation/scenario/scenario.h"

namespace idemsim::test {

// A small scenario that can run, crowded with trouble. It is made from the settings table, so a new
// part, defence, fault or incident appears in it unasked.
Scenario randomScenario(int seed);
// The same, with effects and layers of its own, and its steps in any possible order.
Scenario randomSystem(int seed);
// Each of those in turn.
Scenario scenarioOrSystem(int seed);

// The same with more than a dozen intents, which share users, items, workers and consumers.
Scenario crowded(Scenario scenario);
// The same handlers, in a world where nothing goes wrong and next to nothing takes time.
Scenario calmCopyOf(const Scenario& scenario);

// The scenarios of seeds 1 to `count`. A test that leaves the loop early, as a failed check does,
// prints the one that it had reached, ready to save and open. Under the sanitizers, which are ten
// times slower, IDEMSIM_FEWER_SEEDS makes it a quarter as many.
class RandomScenarios {
 public:
  explicit RandomScenarios(int count, Scenario (*make)(int seed) = randomScenario);
  RandomScenarios(const RandomScenarios&) = delete;
  RandomScenarios& operator=(const RandomScenarios&) = delete;
  ~RandomScenarios();

  // How much the seeds cover between them can be asked only of them all.
  static bool useEverySeed();

  struct Iterator {
    Scenario& operator*() const { return all->current_ = all->make_(all->seed_); }
    void operator++() const { ++all->seed_; }
    bool operator==(std::default_sentinel_t /*end*/) const { return all->seed_ > all->count_; }

    RandomScenarios* all;
  };
  Iterator begin() { return {this}; }
  static std::default_sentinel_t end() { return {}; }

 private:
  int count_;
  Scenario (*make_)(int seed);
  int seed_ = 1;
  Scenario current_;
};

}  // namespace idemsim::test
