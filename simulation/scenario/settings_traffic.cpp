#include "simulation/scenario/settings.h"

namespace idemsim {
namespace settings {

std::vector<Choice> retryChoices() {
  std::vector<Choice> choices;
  for (const Answer answer : enumeratorsThrough<Answer::rejected>()) {
    choices.push_back({describe(answer).name, describe(answer).label});
  }
  return choices;
}

const Setting<std::string> kTitle({.key = "title",
                                   .label = Text::tr("Title"),
                                   .help = Text::tr("A name for the scenario.")});
const Setting<std::string> kNotes({.key = "notes",
                                   .label = Text::tr("Notes"),
                                   .help = Text::tr("Free text.")});
const Count kSeed({.key = "seed",
                   .label = Text::tr("Seed"),
                   .help = Text::tr("The same seed gives the same run."),
                   .initial = "1",
                   .least = "0"});

namespace traffic {
const Count kIntents(
    {.key = "traffic.intents",
     .label = Text::tr("Intents"),
     .help = Text::tr(
         "How many things people want done, each once. Scripted intents take their place."),
     .initial = "1",
     .least = "1",
     .most = "1000000000"});
const Setting<Arrivals> kArrivals(
    {.key = "traffic.arrivals",
     .label = Text::tr("Arrivals"),
     .help = Text::tr("How intents are spread over time. The first comes at 0."),
     .initial = "poisson",
     .choices = {{"poisson", Text::tr("At random")},
                 {"even", Text::tr("Evenly")},
                 {"burst", Text::tr("All at once")}}});
const Setting<double> kRate({.key = "traffic.rate",
                             .label = Text::tr("Intents a second"),
                             .help = Text::tr("The mean rate of arrivals."),
                             .initial = "200",
                             .least = "0.000001",
                             .most = "1000000000"});
const CountOrWord kUsers(
    {.key = "traffic.users",
     .label = Text::tr("Users"),
     .help = Text::tr("How many users to draw from, or each intent has its own."),
     .initial = "own",
     .least = "1",
     .most = "1000000000",
     .word = {"own", Text::tr("own")},
     .rare = true});
const CountOrWord kItems(
    {.key = "traffic.items",
     .label = Text::tr("Items"),
     .help = Text::tr("How many items to draw from, or each intent has its own."),
     .initial = "own",
     .least = "1",
     .most = "1000000000",
     .word = {"own", Text::tr("own")},
     .rare = true});
const Setting<Operation> kOperation({.key = "traffic.operation",
                                     .label = Text::tr("Operation"),
                                     .help = Text::tr("What the write does."),
                                     .initial = "create_order",
                                     .choices = {{"create_order", Text::tr("Create an order")},
                                                 {"pay_order", Text::tr("Pay an order")},
                                                 {"take_stock", Text::tr("Take stock")},
                                                 {"set_value", Text::tr("Set a value")}}});
const Setting<bool> kNeedsWrite(
    {.key = "traffic.needs_write",
     .label = Text::tr("Needs a write"),
     .help = Text::tr(
         "For handlers that are code. Switch it off if an intent needs only its other effects."),
     .initial = "true",
     .rare = true});
const Setting<std::string> kLuck(
    {.key = "traffic.luck",
     .label = Text::tr("Fixed draws"),
     .help = Text::tr("Draws of the first intent that are not left to chance. An example of rare "
                      "harm is saved with those that bring it about."),
     .rare = true});
}  // namespace traffic

namespace intent {
const Setting<Duration> kAt(
    {.key = "intent.at",
     .label = Text::tr("Page opens at"),
     .help = Text::tr("When the page opens. The first click follows after the time on the page."),
     .initial = "0"});
const Setting<std::vector<Duration>> kClicks(
    {.key = "intent.clicks",
     .label = Text::tr("Clicks again after"),
     .help =
         Text::tr("Times after the first click at which the user clicks again on the same page.")});
const Setting<std::vector<Duration>> kReloads(
    {.key = "intent.reloads",
     .label = Text::tr("Reloads after"),
     .help = Text::tr(
         "Times after the first click at which the user opens a new page and clicks at once.")});
const CountOrWord kUser({.key = "intent.user",
                         .label = Text::tr("User"),
                         .help = Text::tr("Intents with the same number come from the same user."),
                         .initial = "own",
                         .least = "0",
                         .most = "1000000000000000",
                         .word = {"own", Text::tr("own")},
                         .rare = true});
const CountOrWord kItem({.key = "intent.item",
                         .label = Text::tr("Item"),
                         .help = Text::tr("Intents with the same number concern the same item."),
                         .initial = "own",
                         .least = "0",
                         .most = "1000000000000000",
                         .word = {"own", Text::tr("own")},
                         .rare = true});
const Setting<std::string> kRequestId(
    {.key = "intent.request_id",
     .label = Text::tr("Request id"),
     .help = Text::tr("Text that replaces the generated id, whatever the policy."),
     .rare = true});
const Setting<TokenKind> kToken({.key = "intent.token",
                                 .label = Text::tr("Token"),
                                 .help = Text::tr("Which token the page sends."),
                                 .initial = "own",
                                 .choices = {{"own", Text::tr("Its own")},
                                             {"missing", Text::tr("None")},
                                             {"stolen", Text::tr("Another user's")}},
                                 .rare = true});
const Setting<OrderStatus> kOrder(
    {.key = "intent.order",
     .label = Text::tr("Order"),
     .help = Text::tr("The state of the order beforehand. A cancelled one needs no effect."),
     .initial = "unpaid",
     .choices = {{"unpaid", Text::tr("Unpaid")}, {"cancelled", Text::tr("Cancelled")}},
     .rare = true});
const Setting<bool> kMistake(
    {.key = "intent.mistake",
     .label = Text::tr("A caller's mistake"),
     .help = Text::tr("The request should be refused, as when it reuses an id with another body."),
     .initial = "false",
     .rare = true});
}  // namespace intent

namespace client {
const Setting<Delay> kOnPage({.key = "client.on_page",
                              .label = Text::tr("Time on page"),
                              .help = Text::tr("From opening the page to the first click."),
                              .initial = "0",
                              .rare = true});
const Setting<Duration> kTimeout(
    {.key = "client.timeout",
     .label = Text::tr("Timeout"),
     .help = Text::tr("How long a try waits for its answer. Giving up does not stop the work."),
     .initial = "1s",
     .least = "1us",
     .timer = true});
const Count kTries({.key = "client.tries",
                    .label = Text::tr("Tries"),
                    .help = Text::tr("The most requests that one click sends, the first included."),
                    .initial = "3",
                    .least = "1",
                    .most = "1000000000"});
const Setting<EnumSet<Answer>> kRetryOn(
    {.key = "client.retry_on",
     .label = Text::tr("Retry on"),
     .help = Text::tr("The endings of a try that lead to another."),
     .initial = "timeout, busy, error",
     .choices = retryChoices(),
     .rare = true});
const Setting<Duration> kBackoff({.key = "client.backoff",
                                  .label = Text::tr("Backoff"),
                                  .help = Text::tr("The wait before the first retry."),
                                  .initial = "500ms"});
const Setting<BackoffKind> kBackoffKind(
    {.key = "client.backoff_kind",
     .label = Text::tr("Backoff kind"),
     .help = Text::tr("How the wait grows and is randomised from one retry to the next."),
     .initial = "fixed",
     .choices = {{"fixed", Text::tr("Fixed")},
                 {"exponential", Text::tr("Exponential")},
                 {"full_jitter", Text::tr("Full jitter")},
                 {"equal_jitter", Text::tr("Equal jitter")},
                 {"decorrelated", Text::tr("Decorrelated")}},
     .rare = true});
const Setting<Duration> kBackoffCap(
    {.key = "client.backoff_cap",
     .label = Text::tr("Backoff cap"),
     .help = Text::tr("The longest wait. A fixed backoff is not capped."),
     .initial = "1min",
     .rare = true});
const Setting<IdPolicy> kRequestId(
    {.key = "client.request_id",
     .label = Text::tr("Request id"),
     .help = Text::tr(
         "When a new request id is made. Only one that stays the same can reveal a duplicate."),
     .initial = "per_intent",
     .choices = {{"per_intent", Text::tr("Once per intent")},
                 {"per_page", Text::tr("For each page")},
                 {"per_click", Text::tr("For each click")},
                 {"per_try", Text::tr("For each try")},
                 {"server", Text::tr("By the server")},
                 {"none", Text::tr("No id")},
                 {"body_hash", Text::tr("A hash of the body")}}});
const Setting<Chance> kDoubleClick({.key = "client.double_click",
                                    .label = Text::tr("Double click"),
                                    .help = Text::tr("The chance of a second click."),
                                    .initial = "0"});
const Setting<Delay> kClickGap({.key = "client.click_gap",
                                .label = Text::tr("Click gap"),
                                .help = Text::tr("From the first click to the second."),
                                .initial = "50ms",
                                .rare = true});
const Setting<Chance> kResubmit(
    {.key = "client.resubmit",
     .label = Text::tr("Resubmit"),
     .help = Text::tr(
         "The chance that a user who heard no success opens a new page and clicks, one time."),
     .initial = "0",
     .rare = true});
const Setting<Delay> kResubmitAfter({.key = "client.resubmit_after",
                                     .label = Text::tr("Resubmit after"),
                                     .help = Text::tr("How long that user waits first."),
                                     .initial = "3s",
                                     .rare = true});
const Setting<std::vector<Duration>> kSchedule(
    {.key = "client.schedule",
     .label = Text::tr("Schedule"),
     .help = Text::tr("The waits between tries, as a webhook's sender has them. They take the "
                      "place of the tries and the backoff."),
     .rare = true});
}  // namespace client

namespace scheduler {
const Count kInstances({.key = "scheduler.instances",
                        .label = Text::tr("Instances"),
                        .help = Text::tr("How many instances fire each job."),
                        .initial = "2",
                        .least = "1",
                        .most = "1000"});
const Setting<Duration> kSkew(
    {.key = "scheduler.skew",
     .label = Text::tr("Skew"),
     .help = Text::tr("The time between one instance firing and the next."),
     .initial = "50ms"});
}  // namespace scheduler

std::vector<Section> trafficSections() {
  return {
      {"",
       Text::tr("Scenario"),
       Text::tr("What the scenario is called, and its seed."),
       {&kTitle, &kNotes, &kSeed}},
      {"traffic",
       Text::tr("Traffic"),
       Text::tr("Generated intents."),
       {&traffic::kIntents, &traffic::kArrivals, &traffic::kRate, &traffic::kUsers,
        &traffic::kItems, &traffic::kOperation, &traffic::kNeedsWrite, &traffic::kLuck}},
      {"client",
       Text::tr("Client"),
       Text::tr("How people and their browsers click, wait and retry."),
       {&client::kOnPage, &client::kTimeout, &client::kTries, &client::kRetryOn, &client::kBackoff,
        &client::kBackoffKind, &client::kBackoffCap, &client::kSchedule, &client::kRequestId,
        &client::kDoubleClick, &client::kClickGap, &client::kResubmit, &client::kResubmitAfter}},
      {scheduler::kPart,
       Text::tr("Scheduler"),
       Text::tr("Intents are jobs that fire on every instance. Pages, tokens and debounce do not "
                "apply."),
       {&scheduler::kInstances, &scheduler::kSkew},
       true}};
}

}  // namespace settings

std::int64_t intentCount(const Scenario& scenario) {
  return scenario.intents().empty() ? scenario[settings::traffic::kIntents]
                                    : std::ssize(scenario.intents());
}

bool hasSteadyTraffic(const Scenario& scenario) {
  return scenario.intents().empty() && scenario[settings::traffic::kArrivals] != Arrivals::burst;
}

}  // namespace idemsim
