#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "simulation/kernel/time.h"

namespace idemsim {

// Percentiles of any number of durations in bounded memory. Each answer is a duration that was
// added, at most 1/128 above the exact nearest rank.
class Histogram {
 public:
  void add(Duration duration);
  Duration percentile(int percent) const;

 private:
  static constexpr int kFineBits = 7;

  struct Bucket {
    std::int64_t count = 0;
    Duration largest;
  };
  using Octave = std::array<Bucket, 1U << kFineBits>;

  std::array<std::unique_ptr<Octave>, 64> octaves_;
  std::int64_t count_ = 0;
};

}  // namespace idemsim
