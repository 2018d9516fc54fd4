#pragma once

// What happened to one intent, event by event. Everything that is shown or told is made from this.

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "simulation/kernel/time.h"
#include "simulation/trace/causes.h"
#include "simulation/trace/keys.h"
#include "simulation/trace/points.h"
#include "simulation/trace/vocabulary.h"

namespace idemsim {

enum class Role : std::uint8_t {
  nobody,
  page,
  click,
  gateway,
  rpc,
  service,
  message,
  consumer,
  relay
};

// The nth of its role within one intent, from 1.
struct Actor {
  Role role = Role::nobody;
  std::uint32_t number = 0;

  bool isExecution() const {
    return role == Role::service || role == Role::consumer || role == Role::relay;
  }
  auto operator<=>(const Actor&) const = default;
};

// An actor of any intent.
struct Author {
  IntentId intent = IntentId::none;
  Actor actor{};

  auto operator<=>(const Author&) const = default;
};

// An event's place in its intent's trace.
enum class EventIndex : std::int32_t { none = -1 };

enum class ClickReason : std::uint8_t { first, again, reload, resubmit, instance };

// Why a request or a delivery was sent.
enum class SendReason : std::uint8_t {
  first,
  after_timeout,
  after_answer,
  after_crash,
  after_rebalance,
};

// What a link carries. Each odd one is the reply to the one before.
enum class Leg : std::uint8_t { request, response, publish, receipt, delivery, ack };

constexpr bool isReply(Leg leg) { return indexOf(leg) % 2 == 1; }

enum class StepResult : std::uint8_t {
  done,
  found,
  absent,
  refused,
  down,
  waiting,
  too_late,
  aborted,   // A read in a transaction that a duplicate key has ended.
  stale,     // A read of a snapshot, since which the row has changed.
  lagging,   // A read of a replica that lacks the row's latest change.
  failed,    // The provider refuses, and does nothing.
  deadlock,  // It would wait for a transaction that waits for its own.
};

enum class KeyChange : std::uint8_t {
  written,
  renewed,
  deleted,
  expired,
  evicted,
  lost,
  restored,
  refused,
  committed,    // These two are of a key that a transaction had changed.
  rolled_back,  // The event shows what is there again; a deadline of 0 stands for nothing.
};

// What a cache entry holds, as far as any defence needs.
struct CacheValue {
  enum class State : std::uint8_t { plain, in_progress, finished };

  std::uint64_t owner = 0;
  State state = State::plain;
  Answer answer = Answer::success;

  bool operator==(const CacheValue&) const = default;
};

enum class EffectState : std::uint8_t { applied, uncommitted, rolled_back, no_change };
enum class MessageState : std::uint8_t {
  stored,
  acknowledged,
  stale_ack,
  ack_undone,
  dead_letter,
  dropped,       // By a consumer that held it and had not begun it.
  returned,      // To the backlog, where it waits for a consumer with room.
  stuck,         // Unacknowledged, and nothing will deliver it again.
  deduplicated,  // A second publish of it was confirmed and not stored.
  committed,     // Its partition's offset has moved past it.
};

// Whether an intent is due its effects, and if not, why.
enum class Due : std::uint8_t {
  once,
  cancelled,
  stolen_token,
  mistaken,
  superseded,  // A newer value was there, and a guard kept it.
};

// Where a message is in a broker that is a log. Both count from 0.
struct LogPlace {
  std::int64_t partition = 0;
  std::int64_t offset = 0;
};

namespace event {

struct PageOpened {};

struct Clicked {
  ClickReason reason;
  std::uint32_t page;
};

struct Sent {
  PointId link;
  Leg leg;
  std::uint32_t nth;
  std::uint32_t attempt;  // Which try or delivery of its sender.
  SendReason reason;
  Answer answer;  // Of a reply.
  bool lost;
  bool copy;
  Instant arrives;     // Or would have.
  Actor caller;        // Who awaits a reply.
  bool reset = false;  // No answer, but the end of a crashed execution's connection.
};

// The end of a try. An answer that nobody waits for any more is `late`.
struct Heard {
  Answer answer;
  bool late;
};

// A hop makes no further try, since its own caller has left.
struct Abandoned {};

struct Began {
  Duration queued;
  Id request;
  Pod pod = Pod::none;
};

struct StepStarted {
  PointId point;
  std::uint32_t nth;
  LineNumber line = LineNumber::none;  // If its handler is code.
};

// The instant at which a step takes effect.
struct StepLanded {
  PointId point;
  StepResult result;
  bool replyLost;
  Instant replyAt;
  Key key;
  bool throws = false;
  bool onReplica = false;
};

struct Struck {
  FaultKind kind;
  PointId point;
  std::uint32_t nth;
  Duration length;
  LineNumber line = LineNumber::none;
};

struct Ended {
  Answer answer;
  bool crashed;
};

struct KeyChanged {
  // Whether the key is there, as `value` and `deadline` show it, after a change at that time.
  bool leavesKeyThere(Instant at) const {
    const bool settles = change == KeyChange::committed || change == KeyChange::rolled_back;
    return change == KeyChange::written || change == KeyChange::restored ||
           (settles && deadline > at);
  }

  Key key;
  KeyChange change;
  bool underHolder;  // The execution that set it is alive and has not released it.
  CacheValue value;
  Instant deadline;
  Author owner;  // Who had set it.
  bool uncommitted = false;
};

struct RowChanged {
  bool isDeletion() const { return key.isText() && value == 0; }

  Key key;
  std::int64_t value;
  EffectState state;
};

struct Effect {
  EffectId effect;
  EffectState state;
  std::uint32_t count;  // The intent's effects of this kind so far.
  Author overNewer{};   // Whose newer value it replaced, if it did.
};

struct Judged {
  // It answered success for work that another execution had, or has yet to do.
  bool promisesEarly() const {
    return verdict == Verdict::caught && (action == Action::replay || action == Action::skip) &&
           other.actor.isExecution();
  }

  LayerId layer;
  Verdict verdict;
  Action action;
  Cause cause;
  Key key;
  Author other;  // Who else had a part in it.
  // Of code, which is judged by what it did: the deciding check's line, maker and time.
  LineNumber line = LineNumber::none;
  Actor checker{};
  Instant checkedAt{};
};

struct MessageChanged {
  MessageState state;
  SendReason reason = SendReason::first;  // Why it is to come again.
  std::optional<LogPlace> place{};        // Given when it is stored.
};

}  // namespace event

struct Event {
  using Detail = std::variant<event::PageOpened, event::Clicked, event::Sent, event::Heard,
                              event::Began, event::StepStarted, event::StepLanded, event::Struck,
                              event::Ended, event::KeyChanged, event::RowChanged, event::Effect,
                              event::Judged, event::MessageChanged, event::Abandoned>;

  template <class Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&detail);
  }

  Instant at;
  std::uint64_t order = 0;  // Rises through the run, across intents.
  IntentId intent = IntentId::none;
  Actor actor;
  EventIndex cause = EventIndex::none;
  Detail detail;
};

struct IntentSummary {
  IntentId id = IntentId::none;
  Outcome outcome = Outcome::correct;
  Told told = Told::unknown;
  Due due = Due::once;
  std::optional<LayerId> layer;  // Whose mistake bears most on the outcome, if any does.
  // Of that mistake, or else the trouble behind the harm. Null with no harm.
  Cause cause = nullptr;
  Cause trouble = nullptr;  // What went wrong before any layer did, if anything.
  bool sharedAKey = false;  // It used a key or a row that another intent could use.
  std::uint32_t requests = 0;
  std::uint32_t executions = 0;
  std::uint32_t writes = 0;
  std::uint32_t charges = 0;
  EnumSet<EffectId> duplicated{};
  EnumSet<EffectId> missing{};
  Instant firstClick;
  Duration answerTime;
  Instant end;
};

struct IntentTrace {
  IntentSummary summary;
  std::vector<Event> events;

  const Event* causeOf(const Event& event) const {
    return event.cause == EventIndex::none ? nullptr : &events[indexOf(event.cause)];
  }
};

}  // namespace idemsim
