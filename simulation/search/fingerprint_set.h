#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace idemsim {

// Well-mixed 64-bit hashes in one array: a quarter of the memory of std::unordered_set, which
// matters at tens of millions.
class FingerprintSet {
 public:
  // Whether it is new.
  bool insert(std::uint64_t fingerprint) {
    if (4 * size_ >= 3 * slots_.size()) grow();
    const bool fresh = place(fingerprint == kVacant ? 1 : fingerprint);
    if (fresh) ++size_;
    return fresh;
  }

  bool contains(std::uint64_t fingerprint) const {
    const std::uint64_t stored = fingerprint == kVacant ? 1 : fingerprint;
    return !slots_.empty() && slots_[slotOf(stored)] == stored;
  }

 private:
  static constexpr std::uint64_t kVacant = 0;

  // Where it is, or would go.
  std::size_t slotOf(std::uint64_t fingerprint) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = fingerprint & mask;
    while (slots_[slot] != fingerprint && slots_[slot] != kVacant) slot = (slot + 1) & mask;
    return slot;
  }

  bool place(std::uint64_t fingerprint) {
    return std::exchange(slots_[slotOf(fingerprint)], fingerprint) == kVacant;
  }

  void grow() {
    std::vector<std::uint64_t> old(std::max<std::size_t>(1024, 2 * slots_.size()), kVacant);
    std::swap(old, slots_);
    for (const std::uint64_t each : old) {
      if (each != kVacant) place(each);
    }
  }

  std::vector<std::uint64_t> slots_;  // A power of two of them.
  std::size_t size_ = 0;
};

}  // namespace idemsim
