#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <random>

namespace idemsim::test {

// Seeded choices that are the same on every platform, and owe nothing to the engine's own dice.
class Picker {
 public:
  explicit Picker(int seed) : engine_(static_cast<std::uint64_t>(seed)) {}

  // Both ends included.
  std::int64_t between(std::int64_t least, std::int64_t most) {
    return least +
           static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(most - least + 1));
  }
  bool oneIn(std::int64_t times) { return between(1, times) == 1; }

  template <class Range>
  auto from(const Range& options) {
    return *std::next(std::begin(options), between(0, std::ssize(options) - 1));
  }
  template <class T>
  T from(std::initializer_list<T> options) {
    return from<std::initializer_list<T>>(options);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace idemsim::test
