#include "simulation/scenario/settings.h"

namespace idemsim::settings {

namespace fault {
const Setting<FaultKind> kKind({.key = "fault.kind",
                                .label = Text::tr("Kind"),
                                .help = Text::tr("What goes wrong."),
                                .initial = "drop",
                                .choices = {{"drop", Text::tr("Drop")},
                                            {"delay", Text::tr("Delay")},
                                            {"duplicate", Text::tr("Duplicate")},
                                            {"crash", Text::tr("Crash")},
                                            {"error", Text::tr("Error")},
                                            {"pause", Text::tr("Pause")},
                                            {"slow", Text::tr("Slow")}},
                                .required = true});
const Setting<std::string> kPoint({.key = "fault.point",
                                   .label = Text::tr("Point"),
                                   .help = Text::tr("The link or step where it strikes."),
                                   .initial = "response",
                                   .required = true});
const Count kIntent({.key = "fault.intent",
                     .label = Text::tr("Intent"),
                     .help = Text::tr("The intent that it strikes."),
                     .initial = "1",
                     .least = "1",
                     .most = "1000000000",
                     .rare = true});
const CountOrWord kNth(
    {.key = "fault.nth",
     .label = Text::tr("Which time"),
     .help = Text::tr("It strikes the nth time that anything of this intent reaches the point."),
     .initial = "1",
     .least = "1",
     .most = "1000000000",
     .word = {"all", Text::tr("all")}});
const Setting<Duration> kFor(
    {.key = "fault.for",
     .label = Text::tr("For"),
     .help = Text::tr("The length of a delay, pause or slow work, or the time until a duplicate."),
     .initial = "0"});
}  // namespace fault

namespace incident {
const Setting<IncidentKind> kKind({.key = "incident.kind",
                                   .label = Text::tr("Kind"),
                                   .help = Text::tr("What goes wrong."),
                                   .initial = "cache_down",
                                   .choices = {{"cache_down", Text::tr("Cache down")},
                                               {"cache_wipe", Text::tr("Cache wiped")},
                                               {"cache_failover", Text::tr("Cache failover")},
                                               {"database_stall", Text::tr("Database stall")},
                                               {"network_down", Text::tr("Network down")},
                                               {"kill", Text::tr("All executions killed")},
                                               {"rebalance", Text::tr("Rebalance")}}});
const Setting<Duration> kAt({.key = "incident.at",
                             .label = Text::tr("At"),
                             .help = Text::tr("When it strikes."),
                             .initial = "0"});
const Setting<Duration> kFor({.key = "incident.for",
                              .label = Text::tr("For"),
                              .help = Text::tr("How long an outage or a stall lasts."),
                              .initial = "0"});
const Setting<Duration> kLoseLast(
    {.key = "incident.lose_last",
     .label = Text::tr("Loses the last"),
     .help = Text::tr("A failover undoes the changes of this much time before it."),
     .initial = "0"});
const CountOrWord kNode({.key = "incident.node",
                         .label = Text::tr("Node"),
                         .help = Text::tr("Which node a kill strikes."),
                         .initial = "all",
                         .least = "1",
                         .most = "10000",
                         .word = {"all", Text::tr("all")}});
const DurationOrWord kEvery(
    {.key = "incident.every",
     .label = Text::tr("Happens every"),
     .help = Text::tr(
         "How often it really happens, for figures a day. It still strikes once in a run."),
     .initial = "unknown",
     .least = "1ms",
     .word = {"unknown", Text::tr("unknown")},
     .rare = true});
}  // namespace incident

namespace limits {
const Count kEventsPerIntent(
    {.key = "limits.events_per_intent",
     .label = Text::tr("Events per intent"),
     .help = Text::tr("A run stops when one intent takes more events than this."),
     .initial = "100000",
     .least = "1",
     .most = "1000000000"});
const Count kCodeMemory(
    {.key = "limits.code_memory",
     .label = Text::tr("Memory for code"),
     .help =
         Text::tr("A run stops when its code uses more MiB than this, or stores more in values."),
     .initial = "48",
     .least = "1",
     .most = "48"});
const Count kInFlight(
    {.key = "limits.in_flight",
     .label = Text::tr("Intents in flight"),
     .help = Text::tr("A run stops when more intents than this are unfinished at once."),
     .initial = "200000",
     .least = "1",
     .most = "1000000000"});
const Count kUnfinishedEvents(
    {.key = "limits.unfinished_events",
     .label = Text::tr("Unfinished events"),
     .help = Text::tr(
         "A run stops when its unfinished intents have together taken more events than this."),
     .initial = "50000000",
     .least = "1"});
const Count kPending(
    {.key = "limits.pending",
     .label = Text::tr("Things pending"),
     .help = Text::tr(
         "A run stops when more clicks, messages and executions than this are under way at once."),
     .initial = "1000000",
     .least = "1",
     .most = "1000000000"});
}  // namespace limits

namespace sweep {
const Setting<std::string> kVary(
    {.key = "sweep.vary",
     .label = Text::tr("Vary"),
     .help = Text::tr("A setting and its values: KEY=A,B,C or KEY=FROM..TO:COUNT[:log].")});
const Setting<std::string> kAgainst(
    {.key = "sweep.against",
     .label = Text::tr("Against"),
     .help = Text::tr("A second setting and its values, which make the sweep a map.")});
const Count kRuns({.key = "sweep.runs",
                   .label = Text::tr("Runs"),
                   .help = Text::tr("How often each cell is run, each time with the next seed."),
                   .initial = "10",
                   .least = "1",
                   .most = "10000"});
}  // namespace sweep

std::vector<Section> troubleSections() {
  return {{"intent",
           Text::tr("Scripted intents"),
           Text::tr("Intents written out one by one, in place of generated ones."),
           {&intent::kAt, &intent::kClicks, &intent::kReloads, &intent::kUser, &intent::kItem,
            &intent::kRequestId, &intent::kToken, &intent::kOrder, &intent::kMistake},
           false,
           ListKind::intent},
          {"fault",
           Text::tr("Faults"),
           Text::tr("A fault strikes one intent at a named point, with any seed."),
           {&fault::kKind, &fault::kPoint, &fault::kIntent, &fault::kNth, &fault::kFor},
           false,
           ListKind::fault},
          {"incident",
           Text::tr("Incidents"),
           Text::tr("An incident strikes everything at a time."),
           {&incident::kKind, &incident::kAt, &incident::kFor, &incident::kLoseLast,
            &incident::kNode, &incident::kEvery},
           false,
           ListKind::incident},
          {"limits",
           Text::tr("Limits"),
           Text::tr("Bounds that stop a run which would not end or would fill the memory."),
           {&limits::kEventsPerIntent, &limits::kInFlight, &limits::kUnfinishedEvents,
            &limits::kPending, &limits::kCodeMemory}},
          {sweep::kSection,
           Text::tr("Sweep"),
           Text::tr("The sweep that is saved with the scenario. A single run ignores it."),
           {&sweep::kVary, &sweep::kAgainst, &sweep::kRuns}}};
}

}  // namespace idemsim::settings
