#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <stop_token>

namespace idemsim {

enum class Proceed : std::uint8_t { yes, no };

class Cancelled : public std::exception {
 public:
  const char* what() const noexcept override { return "cancelled"; }
};

// How long work is watched and stopped.
struct Control {
  std::stop_token stop{};
  std::function<void(double shareDone)> progress{};

  void throwIfStopped() const {
    if (stop.stop_requested()) throw Cancelled();
  }
  void report(double shareDone) const {
    throwIfStopped();
    if (progress) progress(shareDone);
  }
  Control withoutProgress() const { return {stop}; }
};

}  // namespace idemsim
