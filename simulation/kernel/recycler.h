#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <new>
#include <utility>

namespace idemsim {

// Memory for small objects that come and go by the million, kept by size for the next of them. It
// serves one thread. Under AddressSanitizer it keeps nothing, so that a use after free is seen.
class Recycler {
 public:
  Recycler() = default;
  explicit Recycler(std::size_t mostSpareBytes) : room_(mostSpareBytes / kGrain) {}
  Recycler(const Recycler&) = delete;
  Recycler& operator=(const Recycler&) = delete;
  ~Recycler() {
    for (Spare* spare : spares_) {
      while (spare != nullptr) ::operator delete(std::exchange(spare, spare->next));
    }
  }

  void* take(std::size_t bytes) {
    const std::size_t grains = grainsOf(bytes);
    if (grains >= kSizes || spares_[grains] == nullptr) return ::operator new(grains* kGrain);
    room_ += grains;
    Spare* taken = std::exchange(spares_[grains], spares_[grains]->next);
#ifdef __GNUC__
    __builtin_prefetch(spares_[grains]);  // What a collector gave back has long left the cache.
#endif
    return taken;
  }

  void giveBack(void* memory, std::size_t bytes) {
    const std::size_t grains = grainsOf(bytes);
    if (!kKeeps || grains >= kSizes || grains > room_) return ::operator delete(memory);
    room_ -= grains;
    spares_[grains] = new (memory) Spare{spares_[grains]};
  }

 private:
  struct Spare {
    Spare* next;
  };
  static constexpr std::size_t kGrain = 32;
  static constexpr std::size_t kSizes = 64;
#ifdef __SANITIZE_ADDRESS__
  static constexpr bool kKeeps = false;
#else
  static constexpr bool kKeeps = true;
#endif

  static constexpr std::size_t grainsOf(std::size_t bytes) { return (bytes + kGrain - 1) / kGrain; }

  std::array<Spare*, kSizes> spares_{};
  std::size_t room_ = std::numeric_limits<std::size_t>::max() / 2;  // In grains.
};

}  // namespace idemsim
