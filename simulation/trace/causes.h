#pragma once

#include <string_view>
#include <vector>

#include "simulation/kernel/text.h"

namespace idemsim {

// Why a layer leaked, or stopped what was needed. The sentences take the same arguments:
// %1 who was judged, %2 the layer's noun, %3 who else had a part, %4 the layer's verb.
struct CauseSpec {
  std::string_view name;
  Text label;
  Text whenLeaked{};
  Text whenWrongful{};
};

// A defence may declare causes of its own, so this is no enum. Null stands for none.
using Cause = const CauseSpec*;

namespace cause {
extern const CauseSpec kReleased, kExpired, kForeignUnlock, kRace, kKeyChanged, kKeyShared,
    kOrphaned, kBurnt, kOwnKey, kMissing, kEvicted, kCacheLost, kCacheDown, kUncommitted,
    kNotRecorded, kUnchecked, kOtherNode, kStaleRead;
// Of code alone.
extern const CauseSpec kNoCheck, kIgnored, kEarlyRelease, kTurnedAway, kSwallowed;
// Behind harm that is no layer's mistake. They have no sentences.
extern const CauseSpec kClickedAgain, kFiredTwice, kMessageLost, kMessageCopied, kTooSlow, kCrash,
    kException, kRebalance, kAbortedTransaction, kOldSnapshot, kProviderRefused, kDeadlock,
    kOutOfOrder, kOrderOfSteps;
}  // namespace cause

// Of any layer's mistakes.
const std::vector<Cause>& commonCauses();
// Of harm that is no layer's mistake.
const std::vector<Cause>& troubleCauses();

}  // namespace idemsim
