#pragma once

#include <cstdint>
#include <vector>

#include "simulation/kernel/time.h"

namespace idemsim {

// Percentiles of any number of durations in bounded memory. Each answer is a duration that was
// added, at most 1/128 above the exact nearest rank.
class Histogram {
 public:
  void add(Duration duration);
  Duration percentile(int percent) const;
  void clear();

 private:
  struct Bucket {
    std::int64_t count = 0;
    Duration largest;
  };

  std::vector<Bucket> buckets_;
  // Sorted. A run of one intent uses one bucket, and must not pay for thousands.
  std::vector<std::uint32_t> used_;
  std::int64_t count_ = 0;
};

}  // namespace idemsim
