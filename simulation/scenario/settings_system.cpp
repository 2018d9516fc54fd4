#include <array>

#include "simulation/scenario/settings.h"

namespace idemsim::settings {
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
const Names kSteps(
    {.key = "service.steps",
     .label = Text::tr("Steps"),
     .help = Text::tr("What the handler does, in order. A layer or a transaction wraps the steps "
                      "after it. With none listed, it does the usual.")});
const Setting<std::string> kCode(
    {.key = "service.code",
     .label = Text::tr("Code"),
     .help = Text::tr("The handler in Lua, in place of its steps and layers. A \"file\" in place "
                      "of this reads it from beside the scenario."),
     .isCode = true});
const Count kNodes(
    {.key = "service.nodes",
     .label = Text::tr("Nodes"),
     .help = Text::tr("How many pods run the handlers. Intent n starts on node n, counting round."),
     .initial = "1",
     .least = "1",
     .most = "10000",
     .rare = true});
const Setting<Routing> kRouting({.key = "service.routing",
                                 .label = Text::tr("Routing"),
                                 .help = Text::tr("Where an intent's further executions go."),
                                 .initial = "round_robin",
                                 .choices = {{"round_robin", Text::tr("To the next node")},
                                             {"sticky", Text::tr("To the same node")},
                                             {"random", Text::tr("To any node")}},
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
const Setting<ReadsFrom> kReads({.key = "database.reads",
                                 .label = Text::tr("Reads go to"),
                                 .help = Text::tr("Where a plain read outside a transaction goes."),
                                 .initial = "primary",
                                 .choices = {{"primary", Text::tr("The primary")},
                                             {"replica", Text::tr("A replica")}},
                                 .rare = true});
const Setting<Delay> kReplicaLag({.key = "database.replica_lag",
                                  .label = Text::tr("Replica lag"),
                                  .help = Text::tr("How long after a commit the replica has it."),
                                  .initial = "100ms",
                                  .rare = true});
}  // namespace database

namespace payment {
const Setting<Delay> kLatency({.key = "payment.latency",
                               .label = Text::tr("Latency"),
                               .help = Text::tr("One way, to the provider."),
                               .initial = "20ms"});
const Setting<Delay> kTakes(
    {.key = "payment.takes",
     .label = Text::tr("Takes"),
     .help = Text::tr("The provider's own time for a call. The effect lands at its end."),
     .initial = "0"});
const DurationOrWord kTimeout(
    {.key = "payment.timeout",
     .label = Text::tr("Timeout"),
     .help = Text::tr("After this long the handler gives up and throws. The effect still lands."),
     .initial = "never",
     .least = "1us",
     .word = {"never", Text::tr("never")},
     .timer = true});
const Setting<Chance> kError(
    {.key = "payment.error",
     .label = Text::tr("Refusal"),
     .help = Text::tr(
         "The chance that the provider refuses, so that nothing lands and the handler throws."),
     .initial = "0"});
}  // namespace payment

namespace effect {
const Setting<EffectPlace> kAt(
    {.key = "effect.at",
     .label = Text::tr("Happens"),
     .help = Text::tr("A row in the database can be rolled back. What is done outside cannot."),
     .initial = "database",
     .choices = {{"database", Text::tr("In the database")}, {"outside", Text::tr("Outside")}},
     .required = true});
}

Setting<KeyStore> keyStore(std::string_view key) {
  return Setting<KeyStore>({.key = key,
                            .label = Text::tr("Kept in"),
                            .help = Text::tr("A row in the database joins an open transaction. A "
                                             "node's memory is its own, and goes with a kill."),
                            .initial = "cache",
                            .choices = {{"cache", Text::tr("The cache")},
                                        {"database", Text::tr("The database")},
                                        {"memory", Text::tr("A node's memory")}},
                            .rare = true});
}

Setting<std::string> guardedEffect(std::string_view key, std::string_view usual) {
  return Setting<std::string>({.key = key,
                               .label = Text::tr("Guards"),
                               .help = Text::tr("The effect that it protects."),
                               .initial = usual,
                               .isName = true,
                               .rare = true});
}

std::vector<Section> systemSections() {
  return {{"network",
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
           Text::tr("The handler. All but the steps, the workers and the noticing of a crash holds "
                    "for a consumer "
                    "too."),
           {&service::kSteps, &service::kCode, &service::kWork, &service::kWorkers,
            &service::kNodes, &service::kRouting, &service::kDeadline, &service::kError,
            &service::kCrash, &service::kCrashNoticed, &service::kPause, &service::kPauseFor}},
          {"cache",
           Text::tr("Cache"),
           Text::tr("Like Redis: a key is alive at its deadline and gone after it."),
           {&cache::kLatency, &cache::kReplyLoss, &cache::kTimeout, &cache::kTries,
            &cache::kCapacity, &cache::kWhenFull, &cache::kWhenDown, &cache::kBytesPerKey}},
          {"database",
           Text::tr("Database"),
           Text::tr("Where the write goes. An uncommitted write is invisible to reads."),
           {&database::kKind, &database::kLatency, &database::kCommit, &database::kReads,
            &database::kReplicaLag}},
          {payment::kPart,
           Text::tr("Payment"),
           Text::tr("A charge at an outside provider before the write. It never rolls back."),
           {&payment::kLatency, &payment::kTakes, &payment::kTimeout, &payment::kError},
           true}};
}

}  // namespace idemsim::settings
