#pragma once

#include <compare>
#include <cstdint>
#include <limits>

namespace idemsim {

// A length of simulated time in whole microseconds. Never negative; arithmetic saturates.
class Duration {
 public:
  constexpr Duration() = default;

  static constexpr Duration forever() { return Duration(kMost); }
  static constexpr Duration fromMicros(std::int64_t micros) {
    return Duration(micros < 0 ? 0 : micros);
  }
  static constexpr Duration nearest(double micros) {
    if (!(micros > 0)) return {};
    if (micros >= static_cast<double>(kMost)) return forever();
    const auto whole = static_cast<std::int64_t>(micros);
    return Duration(whole + static_cast<std::int64_t>(micros - static_cast<double>(whole) >= 0.5));
  }

  constexpr std::int64_t micros() const { return micros_; }
  constexpr double millis() const { return static_cast<double>(micros_) / 1e3; }
  constexpr double seconds() const { return static_cast<double>(micros_) / 1e6; }
  constexpr bool isZero() const { return micros_ == 0; }

  constexpr Duration operator+(Duration other) const {
    return Duration(other.micros_ > kMost - micros_ ? kMost : micros_ + other.micros_);
  }
  constexpr Duration operator-(Duration other) const { return fromMicros(micros_ - other.micros_); }
  constexpr Duration operator*(std::int64_t times) const {
    return times > 0 && micros_ > kMost / times ? forever() : fromMicros(micros_ * times);
  }
  constexpr Duration operator/(std::int64_t parts) const { return Duration(micros_ / parts); }
  constexpr Duration scaled(double factor) const {
    return nearest(static_cast<double>(micros_) * factor);
  }
  constexpr auto operator<=>(const Duration&) const = default;

 private:
  static constexpr std::int64_t kMost = std::numeric_limits<std::int64_t>::max();
  constexpr explicit Duration(std::int64_t micros) : micros_(micros) {}

  std::int64_t micros_ = 0;
};

// A moment of a run.
class Instant {
 public:
  constexpr Instant() = default;
  constexpr explicit Instant(Duration sinceStart) : sinceStart_(sinceStart) {}

  static constexpr Instant never() { return Instant(Duration::forever()); }

  constexpr Duration sinceStart() const { return sinceStart_; }
  constexpr std::int64_t micros() const { return sinceStart_.micros(); }

  constexpr Instant operator+(Duration later) const { return Instant(sinceStart_ + later); }
  constexpr Instant operator-(Duration earlier) const { return Instant(sinceStart_ - earlier); }
  constexpr Duration operator-(Instant earlier) const { return sinceStart_ - earlier.sinceStart_; }
  constexpr auto operator<=>(const Instant&) const = default;

 private:
  Duration sinceStart_;
};

constexpr Duration operator""_us(unsigned long long n) {
  return Duration::fromMicros(static_cast<std::int64_t>(n));
}
constexpr Duration operator""_ms(unsigned long long n) { return operator""_us(n) * 1000; }
constexpr Duration operator""_s(unsigned long long n) { return operator""_ms(n) * 1000; }
constexpr Duration operator""_min(unsigned long long n) { return operator""_s(n) * 60; }
constexpr Duration operator""_h(unsigned long long n) { return operator""_min(n) * 60; }

}  // namespace idemsim
