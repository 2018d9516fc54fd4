#include "simulation/scenario/settings.h"

namespace idemsim {
namespace settings {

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
const Setting<Duration> kDedupWindow(
    {.key = "broker.dedup_window",
     .label = Text::tr("Deduplication window"),
     .help = Text::tr(
         "A publish whose message id was stored within this time is confirmed and dropped."),
     .initial = "0",
     .rare = true,
     .timer = true});
const Setting<AckTime> kAck(
    {.key = "broker.ack",
     .label = Text::tr("Acknowledge"),
     .help =
         Text::tr("A message that is acknowledged before its work never comes again, done or not."),
     .initial = "after_work",
     .choices = {{"after_work", Text::tr("After the work")},
                 {"before_work", Text::tr("Before the work")}},
     .rare = true});
const CountOrWord kPartitions(
    {.key = "broker.partitions",
     .label = Text::tr("Partitions"),
     .help = Text::tr("Messages go to a partition by user, and one consumer works through each in "
                      "order. The ack timeout is then the time allowed between polls."),
     .initial = "none",
     .least = "1",
     .most = "10000",
     .word = {"none", Text::tr("none")},
     .rare = true});
const Count kBatch({.key = "broker.batch",
                    .label = Text::tr("Batch"),
                    .help = Text::tr("The most messages that one poll of a partition brings."),
                    .initial = "1",
                    .least = "1",
                    .most = "1000000",
                    .rare = true});
}  // namespace broker

namespace consumer {
const Names kSteps({.key = "consumer.steps",
                    .label = Text::tr("Steps"),
                    .help = Text::tr("What the consumer does, in order. With none listed, it does "
                                     "the part of the business that the service does not.")});
const Setting<std::string> kCode(
    {.key = "consumer.code",
     .label = Text::tr("Code"),
     .help = Text::tr("The handler in Lua, in place of its steps and layers. A \"file\" in place "
                      "of this reads it from beside the scenario."),
     .isCode = true});
const Setting<Delay> kWork(
    {.key = "consumer.work",
     .label = Text::tr("Work"),
     .help = Text::tr("How long its work takes. Unless this is given, as long as the service's."),
     .initial = "200ms",
     .initialFrom = &service::kWork});
}  // namespace consumer

namespace outbox {
const Setting<Duration> kPoll(
    {.key = "outbox.poll",
     .label = Text::tr("Poll"),
     .help = Text::tr("How often the relay looks for messages that are not marked as sent."),
     .initial = "1s",
     .least = "1ms"});
}

std::vector<Section> messagingSections() {
  return {
      {broker::kPart,
       Text::tr("Broker"),
       Text::tr(
           "The service publishes a message and answers success. A consumer does the business."),
       {&broker::kKind, &broker::kAckTimeout, &broker::kMaxDeliveries, &broker::kOnError,
        &broker::kCrashNoticed, &broker::kCommitInterval, &broker::kResendId, &broker::kLatency,
        &broker::kConsumers, &broker::kPrefetch, &broker::kAckLoss, &broker::kPublishAckLoss,
        &broker::kPublishTimeout, &broker::kPublishTries, &broker::kStaleAck, &broker::kDedupWindow,
        &broker::kAck, &broker::kPartitions, &broker::kBatch},
       true},
      {"consumer",
       Text::tr("Consumer"),
       Text::tr("The handler behind the broker."),
       {&consumer::kSteps, &consumer::kCode, &consumer::kWork}},
      {"outbox",
       Text::tr("Outbox"),
       Text::tr("The relay that publishes what an outbox step has stored."),
       {&outbox::kPoll}}};
}

}  // namespace settings

bool canRebalance(const Scenario& scenario) {
  const BrokerKind kind = scenario[settings::broker::kKind];
  return scenario.isOn(settings::broker::kPart) &&
         (kind == BrokerKind::kafka || kind == BrokerKind::rocketmq);
}

}  // namespace idemsim
