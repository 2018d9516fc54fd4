#include <array>

#include "simulation/scenario/settings.h"

namespace idemsim {
namespace settings {
namespace {

Hop hop(std::string_view part, const std::array<std::string_view, 7>& keys) {
  return {
      part,
      Setting<Duration>({.key = keys[0],
                         .label = Text::tr("Timeout"),
                         .help = Text::tr("How long the hop waits before it gives up on a try."),
                         .initial = "300ms",
                         .least = "1us",
                         .timer = true}),
      Count(
          {.key = keys[1],
           .label = Text::tr("Tries"),
           .help = Text::tr("The most requests that the hop sends for each one that it receives."),
           .initial = "2",
           .least = "1",
           .most = "1000000000"}),
      Setting<EnumSet<Answer>>(
          {.key = keys[2],
           .label = Text::tr("Retry on"),
           .help = Text::tr("The endings of a try that lead to another, at once."),
           .initial = "timeout",
           .choices = retryChoices(),
           .rare = true}),
      Setting<Delay>({.key = keys[3],
                      .label = Text::tr("Latency"),
                      .help = Text::tr("One way, on the link behind the hop."),
                      .initial = "1ms",
                      .rare = true}),
      Setting<Chance>({.key = keys[4],
                       .label = Text::tr("Request loss"),
                       .help = Text::tr("The chance that a request is lost behind the hop."),
                       .initial = "0",
                       .rare = true}),
      Setting<Chance>({.key = keys[5],
                       .label = Text::tr("Response loss"),
                       .help = Text::tr("The chance that a response is lost behind the hop."),
                       .initial = "0",
                       .rare = true}),
      Setting<CallerGone>(
          {.key = keys[6],
           .label = Text::tr("If its caller has left"),
           .help = Text::tr("Whether the hop still retries once its own caller has stopped "
                            "waiting. nginx stops."),
           .initial = "continue",
           .choices = {{"continue", Text::tr("Keep retrying")}, {"stop", Text::tr("Stop")}},
           .rare = true})};
}

Section hopSection(const Hop& settings, const Text& label, const Text& help) {
  return {settings.part,
          label,
          help,
          {&settings.timeout, &settings.tries, &settings.retryOn, &settings.latency,
           &settings.requestLoss, &settings.responseLoss, &settings.onCallerGone},
          true};
}

}  // namespace

const Hop kGateway =
    hop("gateway", {"gateway.timeout", "gateway.tries", "gateway.retry_on", "gateway.latency",
                    "gateway.request_loss", "gateway.response_loss", "gateway.on_caller_gone"});
const Hop kRpc = hop("rpc", {"rpc.timeout", "rpc.tries", "rpc.retry_on", "rpc.latency",
                             "rpc.request_loss", "rpc.response_loss", "rpc.on_caller_gone"});

namespace network {
const Setting<Delay> kLatency({.key = "network.latency",
                               .label = Text::tr("Latency"),
                               .help = Text::tr("One way, on the client's link."),
                               .initial = "10ms"});
const Setting<Chance> kRequestLoss({.key = "network.request_loss",
                                    .label = Text::tr("Request loss"),
                                    .help = Text::tr("The chance that a request never arrives."),
                                    .initial = "0"});
const Setting<Chance> kResponseLoss(
    {.key = "network.response_loss",
     .label = Text::tr("Response loss"),
     .help = Text::tr("The chance that a response never arrives, though the work was done."),
     .initial = "0"});
const Setting<Chance> kDuplication(
    {.key = "network.duplication",
     .label = Text::tr("Duplication"),
     .help = Text::tr("The chance that a request which arrives does so twice."),
     .initial = "0"});
}  // namespace network

namespace service {
const Setting<Delay> kWork({.key = "service.work",
                            .label = Text::tr("Work"),
                            .help = Text::tr("How long the business takes before its write."),
                            .initial = "200ms"});
const CountOrWord kWorkers(
    {.key = "service.workers",
     .label = Text::tr("Workers"),
     .help = Text::tr("How many executions the service runs at once. Other requests queue."),
     .initial = "unlimited",
     .least = "1",
     .most = "1000000000",
     .word = {"unlimited", Text::tr("unlimited")},
     .rare = true});
const DurationOrWord kDeadline(
    {.key = "service.deadline",
     .label = Text::tr("Deadline"),
     .help = Text::tr("Work that is still running this long after its execution began throws."),
     .initial = "none",
     .word = {"none", Text::tr("none")},
     .rare = true,
     .timer = true});
const Setting<Chance> kError({.key = "service.error",
                              .label = Text::tr("Error"),
                              .help = Text::tr("The chance of an exception before the work."),
                              .initial = "0"});
const Setting<Chance> kCrash(
    {.key = "service.crash",
     .label = Text::tr("Crash"),
     .help = Text::tr(
         "The chance that an execution crashes, before any one of its steps, each as likely."),
     .initial = "0"});
const DurationOrWord kCrashNoticed(
    {.key = "service.crash_noticed",
     .label = Text::tr("Crash noticed"),
     .help = Text::tr("How soon after a crash the reset connection gives the caller an error. With "
                      "never, it waits for its timeout."),
     .initial = "never",
     .word = {"never", Text::tr("never")},
     .rare = true});
const Setting<Chance> kPause(
    {.key = "service.pause",
     .label = Text::tr("Pause"),
     .help = Text::tr(
         "The chance of standing still before the write, as in a long garbage collection."),
     .initial = "0",
     .rare = true});
const Setting<Delay> kPauseFor({.key = "service.pause_for",
                                .label = Text::tr("Pause for"),
                                .help = Text::tr("How long such a pause lasts."),
                                .initial = "10s",
                                .rare = true});
}  // namespace service

namespace cache {
const Setting<Delay> kLatency({.key = "cache.latency",
                               .label = Text::tr("Latency"),
                               .help = Text::tr("One way, to the cache."),
                               .initial = "1ms"});
const Setting<Chance> kReplyLoss({.key = "cache.reply_loss",
                                  .label = Text::tr("Reply loss"),
                                  .help = Text::tr("The chance that a command is carried out but "
                                                   "its reply is lost, so that it is sent again."),
                                  .initial = "0"});
const Setting<Duration> kTimeout(
    {.key = "cache.timeout",
     .label = Text::tr("Resend after"),
     .help = Text::tr("From sending a command whose reply is lost to sending it again."),
     .initial = "100ms",
     .rare = true});
const Count kTries(
    {.key = "cache.tries",
     .label = Text::tr("Tries"),
     .help = Text::tr("After this many lost replies, the step finds the cache down."),
     .initial = "3",
     .least = "1",
     .most = "1000000000",
     .rare = true});
const CountOrWord kCapacity({.key = "cache.capacity",
                             .label = Text::tr("Capacity"),
                             .help = Text::tr("How many keys the cache holds, tokens included."),
                             .initial = "unlimited",
                             .least = "1",
                             .word = {"unlimited", Text::tr("unlimited")},
                             .rare = true});
const Setting<WhenFull> kWhenFull(
    {.key = "cache.when_full",
     .label = Text::tr("When full"),
     .help =
         Text::tr("Every set fails, of an existing key too, or the least recently used key goes."),
     .initial = "refuse",
     .choices = {{"refuse", Text::tr("Refuse every set")}, {"evict", Text::tr("Evict old keys")}},
     .rare = true});
const Setting<WhenDown> kWhenDown(
    {.key = "cache.when_down",
     .label = Text::tr("When down"),
     .help = Text::tr("A layer that cannot reach the cache answers with an error, or is bypassed."),
     .initial = "fail_closed",
     .choices = {{"fail_closed", Text::tr("Fail closed")}, {"fail_open", Text::tr("Fail open")}}});
const Count kBytesPerKey({.key = "cache.bytes_per_key",
                          .label = Text::tr("Bytes per key"),
                          .help = Text::tr("The memory that one key takes."),
                          .initial = "150",
                          .least = "1",
                          .most = "1000000000",
                          .rare = true});
}  // namespace cache

namespace database {
const Setting<DatabaseKind> kKind(
    {.key = "database.kind",
     .label = Text::tr("Kind"),
     .help = Text::tr("What a read does inside a transaction. On PostgreSQL it throws after a "
                      "duplicate key. On MySQL it sees the rows as they were at the first read."),
     .initial = "generic",
     .choices = {{"generic", Text::tr("Generic")},
                 {"postgresql", Text::verbatim("PostgreSQL")},
                 {"mysql", Text::verbatim("MySQL")}}});
const Setting<Delay> kLatency({.key = "database.latency",
                               .label = Text::tr("Latency"),
                               .help = Text::tr("One way, to the database."),
                               .initial = "2ms"});
const Setting<CommitTime> kCommit(
    {.key = "database.commit",
     .label = Text::tr("Commit"),
     .help = Text::tr("With the write, or in a transaction that begins before the lock and the "
                      "reads, and commits after the lock is released."),
     .initial = "with_write",
     .choices = {{"with_write", Text::tr("With the write")},
                 {"after_unlock", Text::tr("After unlocking")}}});
}  // namespace database

namespace payment {
const Setting<Delay> kLatency({.key = "payment.latency",
                               .label = Text::tr("Latency"),
                               .help = Text::tr("One way, to the payment provider."),
                               .initial = "20ms"});
}  // namespace payment

namespace broker {
const Setting<BrokerKind> kKind(
    {.key = "broker.kind",
     .label = Text::tr("Kind"),
     .help = Text::tr("Chooses the defaults for redelivery: those of SQS with a redrive policy, a "
                      "RabbitMQ quorum queue, Kafka with auto commit and Spring's limit of tries, "
                      "or a RocketMQ push consumer."),
     .initial = "sqs",
     .choices = {{"sqs", Text::verbatim("SQS")},
                 {"rabbitmq", Text::verbatim("RabbitMQ")},
                 {"kafka", Text::verbatim("Kafka")},
                 {"rocketmq", Text::verbatim("RocketMQ")}}});
const DurationOrWord kAckTimeout(
    {.key = "broker.ack_timeout",
     .label = Text::tr("Ack timeout"),
     .help = Text::tr("A message with no acknowledgement is delivered again this long after its "
                      "latest delivery."),
     .least = "1us",
     .word = {"never", Text::tr("never")},
     .initialBy = {&kKind, {"30s", "30min", "5min", "15min"}},
     .timer = true});
const CountOrWord kMaxDeliveries(
    {.key = "broker.max_deliveries",
     .label = Text::tr("Most deliveries"),
     .help = Text::tr("Past this, the message goes to the dead-letter queue."),
     .least = "1",
     .most = "1000000000",
     .word = {"unlimited", Text::tr("unlimited")},
     .initialBy = {&kKind, {"10", "21", "10", "17"}},
     .rare = true});
const Setting<BrokerOnError> kOnError(
    {.key = "broker.on_error",
     .label = Text::tr("After a failure"),
     .help = Text::tr("When a message comes back after its consumer failed or was busy."),
     .choices = {{"wait", Text::tr("At the ack timeout")},
                 {"requeue", Text::tr("At once")},
                 {"ladder", Text::tr("After growing waits")}},
     .initialBy = {&kKind, {"wait", "requeue", "requeue", "ladder"}},
     .rare = true});
const DurationOrWord kCrashNoticed(
    {.key = "broker.crash_noticed",
     .label = Text::tr("Crash noticed"),
     .help = Text::tr(
         "How soon after a consumer's crash the messages that it held are delivered again."),
     .word = {"never", Text::tr("never")},
     .initialBy = {&kKind, {"never", "0", "45s", "0"}},
     .rare = true});
const Setting<Duration> kCommitInterval(
    {.key = "broker.commit_interval",
     .label = Text::tr("Commit interval"),
     .help = Text::tr("An acknowledgement is committed at the next multiple of this. Until then a "
                      "kill or a rebalance undoes it."),
     .initialBy = {&kKind, {"0", "0", "5s", "5s"}},
     .rare = true});
const Setting<ResendId> kResendId(
    {.key = "broker.resend_id",
     .label = Text::tr("Id of a resend"),
     .help = Text::tr("Whether a message that is published again keeps its message id."),
     .choices = {{"new", Text::tr("New")}, {"same", Text::tr("The same")}},
     .initialBy = {&kKind, {"new", "new", "new", "same"}},
     .rare = true});
const Setting<Delay> kLatency({.key = "broker.latency",
                               .label = Text::tr("Latency"),
                               .help = Text::tr("One way, to or from the broker."),
                               .initial = "5ms",
                               .rare = true});
const CountOrWord kConsumers(
    {.key = "broker.consumers",
     .label = Text::tr("Consumers"),
     .help = Text::tr("How many messages are handled at once. The backlog waits in the broker."),
     .initial = "unlimited",
     .least = "1",
     .most = "1000000000",
     .word = {"unlimited", Text::tr("unlimited")},
     .rare = true});
const CountOrWord kPrefetch(
    {.key = "broker.prefetch",
     .label = Text::tr("Prefetch"),
     .help = Text::tr("How many messages one consumer holds, the one at work included. The ack "
                      "timeout runs for all of them."),
     .initial = "1",
     .least = "1",
     .most = "1000000000",
     .word = {"unlimited", Text::tr("unlimited")},
     .rare = true});
const Setting<Chance> kAckLoss(
    {.key = "broker.ack_loss",
     .label = Text::tr("Ack loss"),
     .help = Text::tr("The chance that a consumer's acknowledgement is lost."),
     .initial = "0"});
const Setting<Chance> kPublishAckLoss(
    {.key = "broker.publish_ack_loss",
     .label = Text::tr("Receipt loss"),
     .help = Text::tr("The chance that the broker's receipt for a publish is lost."),
     .initial = "0",
     .rare = true});
const Setting<Duration> kPublishTimeout(
    {.key = "broker.publish_timeout",
     .label = Text::tr("Publish timeout"),
     .help = Text::tr("How long the service waits for that receipt before it publishes again."),
     .initial = "500ms",
     .least = "1us",
     .rare = true,
     .timer = true});
const Count kPublishTries({.key = "broker.publish_tries",
                           .label = Text::tr("Publish tries"),
                           .help = Text::tr("After this many, the service throws."),
                           .initial = "3",
                           .least = "1",
                           .most = "1000000000",
                           .rare = true});
const Setting<StaleAck> kStaleAck(
    {.key = "broker.stale_ack",
     .label = Text::tr("Stale ack"),
     .help = Text::tr("What becomes of an acknowledgement for a delivery that is not the latest."),
     .initial = "ignored",
     .choices = {{"ignored", Text::tr("Ignored")}, {"honoured", Text::tr("Honoured")}},
     .rare = true});
}  // namespace broker

std::vector<Section> systemSections() {
  return {
      {"network",
       Text::tr("Network"),
       Text::tr("The client's link."),
       {&network::kLatency, &network::kRequestLoss, &network::kResponseLoss,
        &network::kDuplication}},
      hopSection(kGateway, Text::tr("Gateway"),
                 Text::tr("A proxy that retries without the client knowing.")),
      hopSection(kRpc, Text::tr("RPC"),
                 Text::tr("A second retrying hop, just before the service.")),
      {"service",
       Text::tr("Service"),
       Text::tr("The handler. All but the workers and the noticing of a crash holds for a consumer "
                "too."),
       {&service::kWork, &service::kWorkers, &service::kDeadline, &service::kError,
        &service::kCrash, &service::kCrashNoticed, &service::kPause, &service::kPauseFor}},
      {"cache",
       Text::tr("Cache"),
       Text::tr("Like Redis: a key is alive at its deadline and gone after it."),
       {&cache::kLatency, &cache::kReplyLoss, &cache::kTimeout, &cache::kTries, &cache::kCapacity,
        &cache::kWhenFull, &cache::kWhenDown, &cache::kBytesPerKey}},
      {"database",
       Text::tr("Database"),
       Text::tr("Where the write goes. An uncommitted write is invisible to reads."),
       {&database::kKind, &database::kLatency, &database::kCommit}},
      {payment::kPart,
       Text::tr("Payment"),
       Text::tr("A charge at an outside provider before the write. It never rolls back."),
       {&payment::kLatency},
       true},
      {broker::kPart,
       Text::tr("Broker"),
       Text::tr(
           "The service publishes a message and answers success. A consumer does the business."),
       {&broker::kKind, &broker::kAckTimeout, &broker::kMaxDeliveries, &broker::kOnError,
        &broker::kCrashNoticed, &broker::kCommitInterval, &broker::kResendId, &broker::kLatency,
        &broker::kConsumers, &broker::kPrefetch, &broker::kAckLoss, &broker::kPublishAckLoss,
        &broker::kPublishTimeout, &broker::kPublishTries, &broker::kStaleAck},
       true}};
}

}  // namespace settings

bool canRebalance(const Scenario& scenario) {
  const BrokerKind kind = scenario[settings::broker::kKind];
  return scenario.isOn(settings::broker::kPart) &&
         (kind == BrokerKind::kafka || kind == BrokerKind::rocketmq);
}

}  // namespace idemsim
