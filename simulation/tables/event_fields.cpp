#include "simulation/tables/event_fields.h"

#include <fmt/format.h>

#include "simulation/kernel/overloaded.h"

namespace idemsim {
namespace {

template <auto Last>
using NamesThrough = EnumArray<Last, std::string_view>;

constexpr NamesThrough<ClickReason::instance> kClickIds{
    {"first_click", "second_click", "reload", "resubmit", "job_instance"}};
constexpr NamesThrough<SendReason::after_rebalance> kSendIds{
    {"first", "after_timeout", "after_answer", "after_crash", "after_rebalance"}};
constexpr NamesThrough<StepResult::deadlock> kResultIds{{"done", "found", "absent", "refused",
                                                         "down", "waiting", "too_late", "aborted",
                                                         "stale", "lagging", "failed", "deadlock"}};
constexpr NamesThrough<FaultKind::slow> kFaultIds{
    {"drop", "delay", "duplicate", "crash", "error", "pause", "slow"}};
constexpr NamesThrough<KeyChange::rolled_back> kKeyChangeIds{
    {"written", "renewed", "deleted", "expired", "evicted", "lost", "restored", "refused",
     "committed", "rolled_back"}};
constexpr NamesThrough<EffectState::no_change> kEffectStateIds{
    {"applied", "uncommitted", "rolled_back", "no_change"}};
constexpr NamesThrough<MessageState::committed> kMessageStateIds{
    {"stored", "acknowledged", "stale_ack", "ack_undone", "dead_letter", "dropped", "returned",
     "stuck", "deduplicated", "committed"}};

std::string flagged(std::string_view word, bool flag, std::string_view flagWord) {
  return flag ? std::string(word).append(" ").append(flagWord) : std::string(word);
}

std::string_view resendBy(Role sender) {
  switch (sender) {
    case Role::click: return "client_retry";
    case Role::gateway: return "gateway_retry";
    case Role::rpc: return "rpc_retry";
    case Role::service:
    case Role::relay: return "producer_resend";
    default: return "redelivery";
  }
}

}  // namespace

EventFields fieldsOf(const Event& event, const Legend& legend) {
  using namespace event;
  const auto point = [&](PointId id) -> std::string_view { return legend.points[id].name; };
  const auto key = [&](const Key& named) { return legend.nameOf(named); };
  const Overloaded fields{
      [](const PageOpened& /*page*/) { return EventFields{"page_opened"}; },
      [](const Clicked& click) {
        return EventFields{"clicked", {}, std::string(kClickIds[click.reason])};
      },
      [&](const Sent& sent) {
        const auto what = isReply(sent.leg) ? describe(sent.answer).name : kSendIds[sent.reason];
        return EventFields{"sent", point(sent.link),
                           flagged(flagged(flagged(what, sent.reset, "reset"), sent.copy, "copy"),
                                   sent.lost, "lost")};
      },
      [](const Heard& heard) {
        return EventFields{"heard", {}, flagged(describe(heard.answer).name, heard.late, "late")};
      },
      [](const Abandoned& /*hop*/) { return EventFields{"abandoned"}; },
      [&](const Began& began) {
        return EventFields{"began", {}, {}, legend.nameOf(began.request)};
      },
      [&](const StepStarted& step) {
        return EventFields{"step_started", point(step.point)};
      },
      [&](const StepLanded& step) {
        return EventFields{"step_landed", point(step.point),
                           flagged(flagged(kResultIds[step.result], step.onReplica, "replica"),
                                   step.replyLost, "reply_lost"),
                           key(step.key)};
      },
      [&](const Struck& fault) {
        return EventFields{"fault", point(fault.point), std::string(kFaultIds[fault.kind])};
      },
      [](const Ended& end) {
        return EventFields{
            "ended", {}, std::string(end.crashed ? "crashed" : describe(end.answer).name)};
      },
      [&](const KeyChanged& changed) {
        return EventFields{
            "key_changed",
            {},
            flagged(kKeyChangeIds[changed.change], changed.uncommitted, "uncommitted"),
            key(changed.key)};
      },
      [&](const RowChanged& row) {
        return EventFields{
            "row_changed", {}, std::string(kEffectStateIds[row.state]), key(row.key)};
      },
      [&](const Effect& effect) {
        return EventFields{"effect", legend.effects[effect.effect].name,
                           flagged(kEffectStateIds[effect.state],
                                   effect.overNewer.intent != IntentId::none, "over_newer")};
      },
      [&](const Judged& judged) {
        const bool hasCause = judged.cause != nullptr;
        return EventFields{
            "verdict", legend.layers[judged.layer].name,
            flagged(describe(judged.verdict).name, hasCause, hasCause ? judged.cause->name : ""),
            key(judged.key)};
      },
      [](const MessageChanged& message) {
        return EventFields{
            "message_changed",
            {},
            std::string(kMessageStateIds[message.state]),
            message.place ? fmt::format("{}:{}", message.place->partition, message.place->offset)
                          : ""};
      }};
  return std::visit(fields, event.detail);
}

std::string_view sourceOf(const Event& began, const IntentTrace& trace) {
  for (const Event* cause = trace.causeOf(began); cause != nullptr; cause = trace.causeOf(*cause)) {
    if (const auto* click = cause->as<event::Clicked>()) return kClickIds[click->reason];
    if (cause->actor.role == Role::relay && cause->as<event::Ended>() != nullptr)
      return "relay_repeat";
    const auto* sent = cause->as<event::Sent>();
    if (sent == nullptr || isReply(sent->leg)) continue;
    if (sent->copy) return "network_copy";
    if (sent->reason != SendReason::first) return resendBy(cause->actor.role);
  }
  return {};
}

}  // namespace idemsim
