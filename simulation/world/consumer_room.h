#pragma once

#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "simulation/world/parcel.h"

namespace idemsim {

// How many deliveries each consumer holds, as the broker counts them.
class ConsumerRoom {
 public:
  // None stands for no limit.
  ConsumerRoom(std::optional<std::int64_t> consumers, std::optional<std::int64_t> prefetch)
      : consumers_(consumers), prefetch_(prefetch) {}

  // The one that holds least, if it has room.
  std::optional<ConsumerId> next() const;
  void add(ConsumerId consumer, std::int64_t deliveries);

 private:
  std::optional<std::int64_t> consumers_;
  std::optional<std::int64_t> prefetch_;
  std::vector<std::int64_t> held_;  // Of those used so far, from consumer 1.
  std::set<std::pair<std::int64_t, ConsumerId>> byLoad_;
};

}  // namespace idemsim
