#include "simulation/tables/run_schema.h"

namespace idemsim::schema {
namespace {

using enum ColumnType;

constexpr ColumnSpec kIntent{"intent", integer, "The intent's number, from 1."};
constexpr ColumnSpec kActor{
    "actor", text,
    "Who acted, numbered within the intent: click.1, service.2, relay.1, consumer.1."};
constexpr ColumnSpec kAt{"at_ms", real, "When, from the start of the run."};

}  // namespace

const TableSpec kIntents{
    "intents",
    "One row for each thing that was wanted done once.",
    {kIntent,
     {"outcome", text,
      "correct, refused, unconfirmed, failed, false_failure, stale, blocked, partial, "
      "duplicated or lost."},
     {"told", text, "What the caller was told: success, failure or unknown."},
     {"writes", integer, "Committed writes that were effects."},
     {"charges", integer, "Charges at the payment provider."},
     {"requests", integer, "Tries that its clicks sent."},
     {"executions", integer, "Runs of the service's and the consumer's handlers."},
     {"layer", text, "The layer whose mistake bears most on the outcome, if one does."},
     {"cause", text,
      "The cause of that mistake, or else the trouble behind the harm. Empty only with no harm."},
     {"first_click_ms", real, "When it was first submitted, from the start of the run."},
     {"answer_ms", real, "From the first click to the first success, or to the last try's end."},
     {"ended_ms", real, "When nothing of it was left in flight."},
     {"duplicated_effects", text, "The effects that it had too often, separated by spaces."},
     {"missing_effects", text, "The effects that it was due and never had."}}};

const TableSpec kExecutions{
    "executions",
    "One row for each run of the service's or the consumer's handler.",
    {kIntent,
     kActor,
     {"source", text,
      "What set it off: first_click, second_click, reload, resubmit, job_instance, client_retry, "
      "gateway_retry, rpc_retry, network_copy, producer_resend, relay_repeat or redelivery."},
     {"parent", text, "The actor that sent its request or delivery."},
     {"request_id", text, "Ids made for intent 17 start with r17. Empty with no id."},
     {"keys", text, "The keys that layers checked for it, separated by spaces."},
     {"answer", text, "success, busy, rejected, conflict or error. Empty if it crashed."},
     {"crashed", integer, "1 if it crashed, else 0."},
     {"queued_ms", real, "How long it waited for a worker."},
     {"began_ms", real, "When it began, from the start of the run."},
     {"ended_ms", real, "When it ended."},
     {"node", integer, "Which of service.nodes it ran on, from 1."}}};

const TableSpec kVerdicts{
    "verdicts",
    "One row for each time that a layer judged an execution or a click.",
    {kIntent,
     kActor,
     {"layer", text, "The defence, or the name of one of the scenario's own."},
     {"verdict", text, "passed, caught, leaked, wrongful or bypassed."},
     {"action", text, "For a stop: replay, reject, busy or skip."},
     {"cause", text, "Why it leaked or was wrongful."},
     {"key", text, "The key that the layer checked."},
     kAt}};

const TableSpec kEffects{
    "effects",
    "One row for each time that an effect happened: a committed row, or a call to a provider.",
    {kIntent,
     kActor,
     {"effect", text, "write, charge, or the name of one of the scenario's own."},
     {"nth", integer, "Which of the intent's effects of this kind it is, from 1."},
     kAt}};

const TableSpec kEvents{
    "events",
    "Everything that happened, step by step.",
    {kIntent,
     {"event", integer, "Its number within the intent, from 1."},
     {"caused_by", integer, "The number of the event that led to it."},
     {"sequence", integer, "Rises through the run, across intents."},
     kAt,
     kActor,
     {"kind", text,
      "page_opened, clicked, sent, heard, abandoned, began, step_started, "
      "step_landed, fault, ended, "
      "key_changed, row_changed, effect, verdict or message_changed."},
     {"subject", text, "The link, step, effect or layer."},
     {"detail", text, "The reason, result or answer."},
     {"key", text, "The key, row or request id, or a message's partition:offset."}}};

const TableSpec kMetrics{"metrics",
                         "The figures of the whole run.",
                         {{"metric", text, "Its path, as in run --json and [expect]."},
                          {"value", real, "Empty if the metric has no value in this run."},
                          {"unit", text, "count, share, keys, bytes or ms."}}};

}  // namespace idemsim::schema
