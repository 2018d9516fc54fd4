#include "simulation/scoring/histogram.h"

#include <algorithm>
#include <bit>

namespace idemsim {

void Histogram::add(Duration duration) {
  const auto micros = static_cast<std::uint64_t>(duration.micros());
  const auto width = static_cast<std::size_t>(std::bit_width(micros >> kFineBits));
  std::unique_ptr<Octave>& octave = octaves_[width];
  if (!octave) octave = std::make_unique<Octave>();
  Bucket& bucket = (*octave)[(width == 0 ? micros : micros >> (width - 1)) % octave->size()];
  ++bucket.count;
  bucket.largest = std::max(bucket.largest, duration);
  ++count_;
}

Duration Histogram::percentile(int percent) const {
  std::int64_t rank = std::max<std::int64_t>(1, (count_ * percent + 99) / 100);
  for (const std::unique_ptr<Octave>& octave : octaves_) {
    if (!octave) continue;
    for (const Bucket& bucket : *octave) {
      rank -= bucket.count;
      if (rank <= 0) return bucket.largest;
    }
  }
  return {};
}

}  // namespace idemsim
