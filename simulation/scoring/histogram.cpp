#include "simulation/scoring/histogram.h"

#include <algorithm>
#include <bit>

namespace idemsim {

void Histogram::add(Duration duration) {
  constexpr std::uint32_t kFineBits = 7;
  const auto micros = static_cast<std::uint64_t>(duration.micros());
  const auto octave = static_cast<std::uint32_t>(std::bit_width(micros >> kFineBits));
  const std::uint64_t fine = (octave == 0 ? micros : micros >> (octave - 1)) % (1U << kFineBits);
  const std::uint32_t place = octave << kFineBits | static_cast<std::uint32_t>(fine);
  if (place >= buckets_.size()) buckets_.resize(place + 1);
  Bucket& bucket = buckets_[place];
  if (bucket.count++ == 0) used_.insert(std::ranges::lower_bound(used_, place), place);
  bucket.largest = std::max(bucket.largest, duration);
  ++count_;
}

Duration Histogram::percentile(int percent) const {
  std::int64_t rank = std::max<std::int64_t>(1, (count_ * percent + 99) / 100);
  for (const std::uint32_t place : used_) {
    rank -= buckets_[place].count;
    if (rank <= 0) return buckets_[place].largest;
  }
  return {};
}

void Histogram::clear() {
  for (const std::uint32_t place : used_) buckets_[place] = {};
  used_.clear();
  count_ = 0;
}

}  // namespace idemsim
