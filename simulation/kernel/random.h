#pragma once

#include <cstdint>
#include <string_view>

namespace idemsim {

enum class Seed : std::uint64_t {};

// What a draw is for. The numbers enter the hash, so new purposes go at the end.
enum class Purpose : std::uint8_t {
  arrival,
  user,
  item,
  on_page,
  double_click,
  click_gap,
  resubmit,
  resubmit_after,
  backoff,
  loss,
  latency,
  reply_latency,
  duplication,
  copy_latency,
  work,
  error,
  crash,
  crash_place,
  pause,
  pause_length,
  node,
  replica_lag,
};

struct Chance {
  double share = 0;
  auto operator<=>(const Chance&) const = default;
};

// The finaliser of SplitMix64: a bijection in which every input bit moves every output bit.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9U;
  x = (x ^ (x >> 27U)) * 0x94d049bb133111ebU;
  return x ^ (x >> 31U);
}

// FNV-1a, because std::hash differs between platforms.
constexpr std::uint64_t hashName(std::string_view name) {
  std::uint64_t hash = 0xcbf29ce484222325U;
  for (const char letter : name) hash = (hash ^ static_cast<std::uint8_t>(letter)) * 0x100000001b3U;
  return hash;
}

// Random draws with no stream: each is a function of what it is about, so adding a layer to a
// design leaves every other draw as it was.
class Dice {
 public:
  constexpr Dice() = default;
  constexpr explicit Dice(Seed seed) : key_(scramble(static_cast<std::uint64_t>(seed) + kGolden)) {}

  // Independent dice for one intent, point or occasion.
  constexpr Dice about(std::uint64_t subject) const {
    Dice narrower;
    narrower.key_ = scramble(key_ + subject * kGolden);
    return narrower;
  }

  // Strictly between 0 and 1.
  constexpr double uniform(Purpose purpose) const {
    const std::uint64_t bits = about(static_cast<std::uint64_t>(purpose) + 1).key_ >> 12U;
    return (static_cast<double>(static_cast<std::int64_t>(bits)) + 0.5) * 0x1p-52;
  }

  constexpr bool happens(Chance chance, Purpose purpose) const {
    return chance.share > 0 && uniform(purpose) < chance.share;
  }

  // From 0 to count - 1.
  constexpr std::int64_t below(std::int64_t count, Purpose purpose) const {
    return static_cast<std::int64_t>(uniform(purpose) * static_cast<double>(count));
  }

 private:
  static constexpr std::uint64_t kGolden = 0x9e3779b97f4a7c15U;

  std::uint64_t key_ = 0;
};

}  // namespace idemsim
