#include "simulation/trace/causes.h"

namespace idemsim {
namespace cause {

const CauseSpec kReleased{
    "released", Text::tr("already released"),
    Text::tr("%1 got past %2, because %3 had already let go of it and left no memory behind.")};

const CauseSpec kExpired{"expired", Text::tr("expired"),
                         Text::tr("%1 got past %2, because it had expired since %3 went through."),
                         Text::tr("%1 was turned away, because %2 had expired before it arrived.")};

const CauseSpec kForeignUnlock{
    "foreign_unlock", Text::tr("deleted by a stranger"),
    Text::tr("%1 got past %2, because %3 had deleted it while it belonged to another.")};

const CauseSpec kRace{
    "race", Text::tr("race"),
    Text::tr("%1 got past %2 in a race: %3 was already through, but had not yet left a mark that "
             "the check could see.")};

const CauseSpec kKeyChanged{
    "key_changed", Text::tr("key changed"),
    Text::tr("%1 got past %2, because it came with a different key from %3 and so looked new.")};

const CauseSpec kKeyShared{"key_shared",
                           Text::tr("key shared"),
                           {},
                           Text::tr("%1 of this intent was stopped by %2, because %3 uses the same "
                                    "key, though it is no duplicate.")};

const CauseSpec kOrphaned{
    "orphaned",
    Text::tr("left by a crash"),
    {},
    Text::tr("%1 was stopped by %2, which %3 had %4 before it crashed with the work undone.")};

const CauseSpec kBurnt{
    "burnt",
    Text::tr("left by a failure"),
    {},
    Text::tr("%1 was stopped by %2, which %3 had %4 before it failed with the work undone.")};

const CauseSpec kOwnKey{
    "own_key",
    Text::tr("own key"),
    {},
    Text::tr("%1 was stopped by %2, which %3 had %4 without knowing it: the cache's reply was "
             "lost.")};

const CauseSpec kMissing{"missing",
                         Text::tr("missing"),
                         {},
                         Text::tr("%1 was turned away, because it came without %2.")};

const CauseSpec kEvicted{
    "evicted", Text::tr("evicted"),
    Text::tr("%1 got past %2, because the full cache had evicted it since %3 went through."),
    Text::tr("%1 was turned away, because the full cache had evicted %2.")};

const CauseSpec kCacheLost{
    "cache_lost", Text::tr("cache lost data"),
    Text::tr("%1 got past %2, because the cache had forgotten that %3 went through."),
    Text::tr("%1 was stopped, because the cache had lost its latest changes to %2.")};

const CauseSpec kCacheDown{
    "cache_down", Text::tr("cache down"),
    Text::tr("%1 got past %2, because the cache was down when %3 should have left its mark."),
    Text::tr("%1 was stopped, because the cache that holds %2 was down or full when it was "
             "needed.")};

const CauseSpec kUncommitted{
    "uncommitted", Text::tr("not yet committed"),
    Text::tr(
        "%1 got past %2, because the write of %3 was not yet committed and so was invisible.")};

const CauseSpec kNotRecorded{
    "not_recorded", Text::tr("never recorded"),
    Text::tr("%1 got past %2, because %3 did the work but ended without recording it there.")};

const CauseSpec kUnchecked{
    "unchecked", Text::tr("not its check"),
    Text::tr("%1 should never have been served, but that is not what %2 checks.")};

const CauseSpec kOtherNode{
    "other_node", Text::tr("other node"),
    Text::tr(
        "%1 got past %2, because %3 had run on another node, and each node has its own memory.")};

const CauseSpec kStaleRead{
    "stale_read", Text::tr("stale read"),
    Text::tr("%1 got past %2, because it read a replica that did not yet have the write of %3."),
    Text::tr("%1 was stopped by %2, because it read a replica that was behind.")};

const CauseSpec kNoCheck{"no_check", Text::tr("no check"),
                         Text::tr("Nothing in %2 kept %1 from doing what %3 had already done.")};
const CauseSpec kIgnored{"ignored", Text::tr("mark ignored"),
                         Text::tr("%1 went on, though it found %2 as %3 had left it.")};
const CauseSpec kEarlyRelease{"early_release", Text::tr("released before the commit"),
                              Text::tr("%1 got in, because %3 had let go of %2 before it "
                                       "committed, and its write could not yet be seen.")};
const CauseSpec kTurnedAway{
    "turned_away",
    Text::tr("turned away"),
    {},
    Text::tr("%1 was turned away by %2, though the work was undone and nobody was doing it.")};
const CauseSpec kSwallowed{
    "swallowed",
    Text::tr("exception swallowed"),
    {},
    Text::tr("%1 caught an exception in %2, and answered with the work undone.")};

const CauseSpec kClickedAgain{"clicked_again", Text::tr("clicked again")};
const CauseSpec kFiredTwice{"fired_twice", Text::tr("job fired twice")};
const CauseSpec kMessageLost{"message_lost", Text::tr("message lost")};
const CauseSpec kMessageCopied{"message_copied", Text::tr("message copied")};
const CauseSpec kTooSlow{"too_slow", Text::tr("too slow")};
const CauseSpec kCrash{"crash", Text::tr("crash")};
const CauseSpec kException{"exception", Text::tr("exception")};
const CauseSpec kRebalance{"rebalance", Text::tr("rebalance")};
const CauseSpec kAbortedTransaction{"aborted_transaction", Text::tr("aborted transaction")};
const CauseSpec kOldSnapshot{"old_snapshot", Text::tr("old snapshot")};
const CauseSpec kProviderRefused{"provider_refused", Text::tr("refused by the provider")};
const CauseSpec kDeadlock{"deadlock", Text::tr("deadlock")};
const CauseSpec kOutOfOrder{"out_of_order", Text::tr("out of order")};
const CauseSpec kOrderOfSteps{"order_of_steps", Text::tr("the order of the steps")};

}  // namespace cause

const std::vector<Cause>& troubleCauses() {
  static const std::vector<Cause> kAll{
      &cause::kClickedAgain,  &cause::kFiredTwice,      &cause::kMessageLost,
      &cause::kMessageCopied, &cause::kTooSlow,         &cause::kCrash,
      &cause::kException,     &cause::kRebalance,       &cause::kAbortedTransaction,
      &cause::kOldSnapshot,   &cause::kCacheDown,       &cause::kUnchecked,
      &cause::kStaleRead,     &cause::kProviderRefused, &cause::kDeadlock,
      &cause::kOutOfOrder,    &cause::kOrderOfSteps};
  return kAll;
}

const std::vector<Cause>& commonCauses() {
  static const std::vector<Cause> kAll{
      &cause::kReleased,   &cause::kExpired,     &cause::kForeignUnlock, &cause::kRace,
      &cause::kKeyChanged, &cause::kKeyShared,   &cause::kOrphaned,      &cause::kBurnt,
      &cause::kOwnKey,     &cause::kMissing,     &cause::kEvicted,       &cause::kCacheLost,
      &cause::kCacheDown,  &cause::kUncommitted, &cause::kNotRecorded,   &cause::kUnchecked,
      &cause::kOtherNode,  &cause::kStaleRead};
  return kAll;
}

}  // namespace idemsim
