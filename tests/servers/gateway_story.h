#pragma once

// One request goes through a gateway to a row of backends.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "simulation/trace/vocabulary.h"

namespace idemsim::test {

// A killed process's connection is closed, or reset if it had left something unread.
enum class Backend : std::uint8_t { answers, hangs, throws, dies_closing, dies_resetting };

struct GatewayStory {
  // What becomes of each request that the gateway sends. Later ones are answered.
  std::vector<Backend> backends;
  int tries = 3;
  bool retriesErrors = true;
  std::optional<int> callerLeavesDuringTry{};
  bool ignoresCallerLeaving = false;

  // Unless a backend hangs the timeout is an hour, so that no retry can be put down to it.
  int timeoutSeconds() const {
    for (const Backend backend : backends) {
      if (backend == Backend::hangs) return 2;
    }
    return 3600;
  }
};

struct GatewayEnding {
  std::int64_t requests = 0;       // That reached a backend.
  Answer heard = Answer::timeout;  // By the caller.

  bool operator==(const GatewayEnding&) const = default;
};

GatewayEnding playOnModel(const GatewayStory& story);
GatewayEnding playOnNginx(const GatewayStory& story);
std::string nginxVersion();

}  // namespace idemsim::test
