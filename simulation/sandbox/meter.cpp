#include "simulation/sandbox/meter.h"

#include <lua.hpp>

#include <algorithm>
#include <cstring>

#include "simulation/kernel/platform.h"
#include "simulation/kernel/quantities.h"

namespace idemsim {
namespace {

constexpr std::int64_t kMostWorkBetweenSteps = 5'000'000;
constexpr std::int64_t kMostUnfinishedWork = 20'000'000;
constexpr std::int64_t kMostUnfinishedCalls = 2'000'000;
constexpr std::int64_t kWorkOfCall = 20;
constexpr std::int64_t kWorkOfCollection = 1'000'000;
constexpr std::size_t kBytesForOneWork = 64;
constexpr std::size_t kBytesForEachExecution = 2048;
constexpr std::size_t kTextHeader = 32;

}  // namespace

Text Meter::whyStopped() const {
  switch (stop_) {
    case Stop::memory:
      return Text::tr(
                 "The code used more than %1 MiB and was stopped. The likely cause is a table "
                 "that grows without end.")
          .arg(mostBytes_ >> 20U);
    case Stop::text:
      return Text::tr("The code made a text of more than %1 bytes and was stopped.")
          .arg(groupedDigits(kLongestText));
    case Stop::depth:
      return Text::tr(
          "The code called functions too deeply and was stopped. The likely cause is "
          "one that calls itself without end.");
    case Stop::unfinished:
      return Text::tr(
          "The code ran for too long with no intent finishing, and was stopped. The "
          "likely cause is a loop that never ends.");
    default:
      return Text::tr(
                 "The code ran for more than %1 instructions without a step, and was stopped. "
                 "The likely cause is a loop that never ends.")
          .arg(groupedDigits(kMostWorkBetweenSteps));
  }
}

bool Meter::charge(std::int64_t work) {
  work = std::clamp<std::int64_t>(work, 0, kMostUnfinishedWork);
  sinceStep_ += work;
  unfinished_ += work;
  if (sinceStep_ > kMostWorkBetweenSteps) halt(Stop::loop);
  if (unfinished_ > kMostUnfinishedWork) halt(Stop::unfinished);
  return stop_ == Stop::none;
}

bool Meter::chargeCall() {
  sinceStep_ += kWorkOfCall;
  if (++calls_ > kMostUnfinishedCalls) halt(Stop::unfinished);
  return charge(0);
}

// A few instructions can be made to take a thousand times as long as usual, such as comparing long
// texts. The clock stops only a script that is far slower than its count of work allows.
bool Meter::tick() {
  using namespace std::chrono_literals;
  const std::chrono::nanoseconds now = threadTime();
  if (firstTick_ == 0ns) firstTick_ = now;
  if (now - firstTick_ > std::max<std::chrono::nanoseconds>(1s, unfinished_ * 60ns + calls_ * 5us))
    halt(Stop::unfinished);
  if (cancel_ != nullptr && cancel_->stop_requested()) halt(Stop::cancelled);
  return charge(kInstructionsPerTick);
}

bool Meter::allows(std::size_t more, bool isText) {
  if (isText && more > kLongestText + kTextHeader) {
    halt(Stop::text);
    return false;
  }
  const std::size_t most =
      mostBytes_ +
      std::min(static_cast<std::size_t>(executions_) * kBytesForEachExecution, 2 * mostBytes_);
  if (more <= most && bytes_ + more <= most) {
    // Small blocks are paid for by the instructions that make them.
    if (more > 16 * kBytesForOneWork) charge(static_cast<std::int64_t>(more / kBytesForOneWork));
    return true;
  }
  // Lua now collects all its garbage, and asks once more.
  charge(kWorkOfCollection);
  if (stop_ == Stop::loop) stop_ = Stop::memory;
  return false;
}

void* Meter::allocate(void* meter, void* block, std::size_t before, std::size_t after) {
  Meter& self = *static_cast<Meter*>(meter);
  // For a new block, `before` is the type of what it will hold.
  const bool isText = block == nullptr && before == LUA_TSTRING;
  if (block == nullptr) before = 0;
  if (after > before && self.isRunning_ && !self.allows(after, isText)) return nullptr;
  void* made = after == 0 ? nullptr : self.blocks_.take(after);
  if (block != nullptr) {
    if (made != nullptr) std::memcpy(made, block, std::min(before, after));
    self.blocks_.giveBack(block, before);
  }
  self.bytes_ += after - before;
  return made;
}

}  // namespace idemsim
