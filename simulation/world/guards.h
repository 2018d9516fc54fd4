#pragma once

#include <boost/container/small_vector.hpp>

#include "simulation/plan/defence.h"

namespace idemsim {

// What the guards of one effect said, up to the first that stopped it.
struct GuardRulings {
  struct Entry {
    const Defence* guard = nullptr;
    Ruling ruling{};
  };

  const Defence* refusedBy() const {
    return !all.empty() && all.back().ruling.stops() ? all.back().guard : nullptr;
  }

  boost::container::small_vector<Entry, 4> all;
};

// The rulings count only if the transaction is left with no blocker.
inline GuardRulings askGuards(const std::vector<const Defence*>& guards, const Request& request,
                              std::span<const Grant> grants, Transaction& transaction) {
  GuardRulings rulings;
  for (const Defence* guard : guards) {
    if (const std::optional<Ruling> ruling = guard->guard(request, grants, transaction))
      rulings.all.push_back({guard, *ruling});
    if (rulings.refusedBy() != nullptr) break;
  }
  return rulings;
}

}  // namespace idemsim
