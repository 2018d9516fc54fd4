#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <stop_token>

#include "simulation/kernel/recycler.h"
#include "simulation/kernel/text.h"

namespace idemsim {

// What scripts have used of their limits. Work is counted in Lua's instructions, so the same script
// stops at the same place on any machine.
class Meter {
 public:
  enum class Stop : std::uint8_t { none, loop, unfinished, memory, text, depth, cancelled };

  static constexpr int kInstructionsPerTick = 1000;
  static constexpr std::size_t kLongestText = 4096;

  Stop stop() const { return stop_; }
  Text whyStopped() const;

  void watch(const std::stop_token* cancel) { cancel_ = cancel; }
  void limitMemory(std::size_t bytes) { mostBytes_ = bytes; }
  void stepTaken() { sinceStep_ = 0; }
  void intentFinished() {
    sinceStep_ = unfinished_ = calls_ = 0;
    firstTick_ = {};
  }
  void executionsChanged(std::ptrdiff_t by) { executions_ += by; }
  // Memory is refused only while a script runs, since a refusal needs somewhere to be caught.
  void setRunning(bool isRunning) { isRunning_ = isRunning; }

  // Each is false once the script must stop.
  bool charge(std::int64_t work);
  bool chargeCall();
  bool tick();
  void halt(Stop why) { stop_ = stop_ == Stop::none ? why : stop_; }

  // A lua_Alloc, whose user data is a Meter.
  static void* allocate(void* meter, void* block, std::size_t before, std::size_t after);

 private:
  bool allows(std::size_t more, bool isText);

  Stop stop_ = Stop::none;
  bool isRunning_ = false;
  const std::stop_token* cancel_ = nullptr;
  std::int64_t sinceStep_ = 0;
  std::int64_t unfinished_ = 0;  // Since any intent finished, as are the next two.
  std::int64_t calls_ = 0;
  std::chrono::nanoseconds firstTick_{};
  std::size_t bytes_ = 0;
  std::size_t mostBytes_ = 0;
  Recycler blocks_{std::size_t{4} << 20U};
  std::ptrdiff_t executions_ = 0;
};

}  // namespace idemsim
