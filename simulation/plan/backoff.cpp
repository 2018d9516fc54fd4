#include "simulation/plan/backoff.h"

#include <algorithm>

#include "simulation/kernel/quantities.h"

namespace idemsim {

Duration Backoff::before(std::int64_t retry, Duration previous, double uniform) const {
  if (!schedule.empty()) return schedule.at(static_cast<std::size_t>(retry - 1));
  constexpr std::int64_t kMostDoublings = 62;
  const Duration grown =
      std::min(cap, base * (std::int64_t{1} << std::min(retry - 1, kMostDoublings)));
  switch (kind) {
    case BackoffKind::fixed: break;
    case BackoffKind::exponential: return grown;
    case BackoffKind::full_jitter: return grown.scaled(uniform);
    case BackoffKind::equal_jitter: return grown.scaled((1 + uniform) / 2);
    case BackoffKind::decorrelated:
      return std::min(cap, base + (previous * 3 - base).scaled(uniform));
  }
  return base;
}

Backoff backoffOfClient(const Scenario& scenario) {
  using namespace settings::client;
  return {scenario[kBackoffKind], scenario[kBackoff], scenario[kBackoffCap], scenario[kSchedule]};
}

std::int64_t triesOfClient(const Scenario& scenario) {
  const std::int64_t waits = std::ssize(scenario[settings::client::kSchedule]);
  return waits > 0 ? waits + 1 : scenario[settings::client::kTries];
}

Duration patienceOfCaller(const Scenario& scenario) {
  constexpr std::int64_t kMostRetriesCounted = 1000;
  const Backoff backoff = backoffOfClient(scenario);
  const std::int64_t retries = std::min(triesOfClient(scenario) - 1, kMostRetriesCounted);
  const Duration timeout = scenario[settings::client::kTimeout];
  Duration total = timeout;
  Duration wait = backoff.base;
  for (std::int64_t retry = 1; retry <= retries; ++retry) {
    wait = backoff.before(retry, wait, 1);
    total = std::min(total + wait + timeout, kLongestDuration);
  }
  return std::min(total, kLongestDuration);
}

}  // namespace idemsim
