#include "simulation/world/consumer_room.h"

namespace idemsim {

std::optional<ConsumerId> ConsumerRoom::next() const {
  if (!consumers_) return ConsumerId::own;
  const bool allBusy = byLoad_.empty() || byLoad_.begin()->first > 0;
  if (allBusy && std::ssize(held_) < *consumers_) return static_cast<ConsumerId>(held_.size() + 1);
  const auto [held, consumer] = *byLoad_.begin();
  if (prefetch_ && held >= *prefetch_) return std::nullopt;
  return consumer;
}

void ConsumerRoom::add(ConsumerId consumer, std::int64_t deliveries) {
  if (consumer == ConsumerId::own) return;
  if (indexOf(consumer) > held_.size()) held_.resize(indexOf(consumer));
  std::int64_t& held = held_[indexOf(consumer) - 1];
  byLoad_.erase({held, consumer});
  held += deliveries;
  byLoad_.emplace(held, consumer);
}

}  // namespace idemsim
