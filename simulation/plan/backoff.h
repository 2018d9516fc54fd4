#pragma once

#include "simulation/scenario/settings.h"

namespace idemsim {

struct Backoff {
  BackoffKind kind;
  Duration base;
  Duration cap;
  std::vector<Duration> schedule{};  // If there is one, it gives every wait.

  // The wait before retry `retry`, from 1. `previous` is the last wait, or `base` before the first.
  Duration before(std::int64_t retry, Duration previous, double uniform) const;
};

Backoff backoffOfClient(const Scenario& scenario);
// The first included. A schedule takes the place of `client.tries`.
std::int64_t triesOfClient(const Scenario& scenario);
// From the first try until the last times out, with the longest waits between them.
Duration patienceOfCaller(const Scenario& scenario);

}  // namespace idemsim
