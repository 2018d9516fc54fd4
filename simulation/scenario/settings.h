#pragma once

// The settings of the world. Each defence declares its own beside its code.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/scenario/section.h"
#include "simulation/trace/points.h"
#include "simulation/trace/vocabulary.h"

namespace idemsim {

enum class Arrivals : std::uint8_t { poisson, even, burst };
enum class Operation : std::uint8_t { create_order, pay_order, take_stock, set_value };
enum class TokenKind : std::uint8_t { own, missing, stolen };
enum class BackoffKind : std::uint8_t {
  fixed,
  exponential,
  full_jitter,
  equal_jitter,
  decorrelated
};
enum class IdPolicy : std::uint8_t {
  per_intent,
  per_page,
  per_click,
  per_try,
  server,
  none,
  body_hash
};
enum class CallerGone : std::uint8_t { go_on, stop };
enum class Routing : std::uint8_t { round_robin, sticky, random };
enum class ReadsFrom : std::uint8_t { primary, replica };
enum class EffectPlace : std::uint8_t { database, outside };
enum class KeyStore : std::uint8_t { cache, database, memory };
enum class AckTime : std::uint8_t { after_work, before_work };
enum class WhenFull : std::uint8_t { refuse, evict };
enum class WhenDown : std::uint8_t { fail_closed, fail_open };
enum class DatabaseKind : std::uint8_t { generic, postgresql, mysql };
enum class CommitTime : std::uint8_t { with_write, after_unlock };
enum class BrokerKind : std::uint8_t { sqs, rabbitmq, kafka, rocketmq };
enum class BrokerOnError : std::uint8_t { wait, requeue, ladder };
enum class StaleAck : std::uint8_t { ignored, honoured };
enum class ResendId : std::uint8_t { fresh, same };
enum class IncidentKind : std::uint8_t {
  cache_down,
  cache_wipe,
  cache_failover,
  database_stall,
  network_down,
  kill,
  rebalance,
};

// The scenario format that this version writes.
inline constexpr std::int64_t kFormat = 1;

namespace settings {

using Count = Setting<std::int64_t>;
using CountOrWord = Setting<std::optional<std::int64_t>>;
using DurationOrWord = Setting<std::optional<Duration>>;
using Names = Setting<std::vector<std::string>>;

extern const Setting<std::string> kTitle, kNotes;
extern const Count kSeed;

namespace traffic {
extern const Count kIntents;
extern const Setting<Arrivals> kArrivals;
extern const Setting<double> kRate;
extern const CountOrWord kUsers, kItems;
extern const Setting<Operation> kOperation;
extern const Setting<bool> kNeedsWrite;
extern const Setting<std::string> kLuck;
}  // namespace traffic

namespace intent {
extern const Setting<Duration> kAt;
extern const Setting<std::vector<Duration>> kClicks, kReloads;
extern const CountOrWord kUser, kItem;
extern const Setting<std::string> kRequestId;
extern const Setting<TokenKind> kToken;
extern const Setting<OrderStatus> kOrder;
extern const Setting<bool> kMistake;
}  // namespace intent

namespace client {
extern const Setting<Delay> kOnPage, kClickGap, kResubmitAfter;
extern const Setting<Duration> kTimeout, kBackoff, kBackoffCap;
extern const Count kTries;
extern const Setting<EnumSet<Answer>> kRetryOn;
extern const Setting<BackoffKind> kBackoffKind;
extern const Setting<IdPolicy> kRequestId;
extern const Setting<Chance> kDoubleClick, kResubmit;
extern const Setting<std::vector<Duration>> kSchedule;
}  // namespace client

namespace scheduler {
inline constexpr std::string_view kPart = "scheduler";
extern const Count kInstances;
extern const Setting<Duration> kSkew;
}  // namespace scheduler

namespace network {
extern const Setting<Delay> kLatency;
extern const Setting<Chance> kRequestLoss, kResponseLoss, kDuplication;
}  // namespace network

struct Hop {
  std::string_view part;
  Setting<Duration> timeout;
  Count tries;
  Setting<EnumSet<Answer>> retryOn;
  Setting<Delay> latency;
  Setting<Chance> requestLoss;
  Setting<Chance> responseLoss;
  Setting<CallerGone> onCallerGone;
};
extern const Hop kGateway, kRpc;

namespace service {
extern const Setting<Delay> kWork, kPauseFor;
extern const CountOrWord kWorkers;
extern const DurationOrWord kDeadline, kCrashNoticed;
extern const Setting<Chance> kError, kCrash, kPause;
extern const Names kSteps;
extern const Setting<std::string> kCode;
extern const Count kNodes;
extern const Setting<Routing> kRouting;
}  // namespace service

namespace consumer {
extern const Names kSteps;
extern const Setting<std::string> kCode;
extern const Setting<Delay> kWork;
}  // namespace consumer

namespace outbox {
extern const Setting<Duration> kPoll;
}

namespace cache {
extern const Setting<Delay> kLatency;
extern const Setting<Chance> kReplyLoss;
extern const Setting<Duration> kTimeout;
extern const Count kTries, kBytesPerKey;
extern const CountOrWord kCapacity;
extern const Setting<WhenFull> kWhenFull;
extern const Setting<WhenDown> kWhenDown;
}  // namespace cache

namespace database {
extern const Setting<Delay> kLatency;
extern const Setting<DatabaseKind> kKind;
extern const Setting<CommitTime> kCommit;
extern const Setting<ReadsFrom> kReads;
extern const Setting<Delay> kReplicaLag;
}  // namespace database

namespace payment {
inline constexpr std::string_view kPart = "payment";
extern const Setting<Delay> kLatency, kTakes;
extern const DurationOrWord kTimeout;
extern const Setting<Chance> kError;
}  // namespace payment

// Each `[effect.NAME]` has copies of this and of the payment's settings.
namespace effect {
extern const Setting<EffectPlace> kAt;
}

// What several defences declare alike. `key` must outlive the setting.
Setting<KeyStore> keyStore(std::string_view key);
Setting<std::string> guardedEffect(std::string_view key, std::string_view usual);

namespace broker {
inline constexpr std::string_view kPart = "broker";
extern const Setting<BrokerKind> kKind;
extern const Setting<Delay> kLatency;
extern const CountOrWord kConsumers, kPrefetch, kMaxDeliveries;
extern const Setting<Chance> kAckLoss, kPublishAckLoss;
extern const Setting<Duration> kPublishTimeout, kCommitInterval;
extern const Count kPublishTries;
extern const Setting<StaleAck> kStaleAck;
extern const Setting<BrokerOnError> kOnError;
extern const DurationOrWord kAckTimeout, kCrashNoticed;
extern const Setting<ResendId> kResendId;
extern const Setting<Duration> kDedupWindow;
extern const Setting<AckTime> kAck;
extern const CountOrWord kPartitions;
extern const Count kBatch;
}  // namespace broker

namespace fault {
extern const Setting<FaultKind> kKind;
extern const Setting<std::string> kPoint;
extern const Count kIntent;
extern const CountOrWord kNth;
extern const Setting<Duration> kFor;
}  // namespace fault

namespace incident {
extern const Setting<IncidentKind> kKind;
extern const Setting<Duration> kAt, kFor, kLoseLast;
extern const CountOrWord kNode;
extern const DurationOrWord kEvery;
}  // namespace incident

namespace limits {
extern const Count kEventsPerIntent, kInFlight, kUnfinishedEvents, kPending, kCodeMemory;
}

// A saved sweep. A single run takes no notice of it.
namespace sweep {
inline constexpr std::string_view kSection = "sweep";
extern const Setting<std::string> kVary, kAgainst;
extern const Count kRuns;
}  // namespace sweep

// The answers that a caller may retry on, in the order of Answer.
std::vector<Choice> retryChoices();

std::vector<Section> trafficSections();
std::vector<Section> systemSections();
std::vector<Section> messagingSections();
std::vector<Section> troubleSections();

}  // namespace settings

// Scripted intents, or else as many as `[traffic]` generates.
std::int64_t intentCount(const Scenario& scenario);
// Whether intents keep coming at `traffic.rate`, so that "a day" and a steady state mean something.
bool hasSteadyTraffic(const Scenario& scenario);
// Whether there is a broker whose consumers form a group, which can lose a member.
bool canRebalance(const Scenario& scenario);

}  // namespace idemsim
