#include "simulation/results/event_fields.h"

#include <fmt/compile.h>

#include <array>

#include "simulation/kernel/overloaded.h"

namespace idemsim {
namespace {

template <auto Last>
using NamesThrough = EnumArray<Last, std::string_view>;

constexpr NamesThrough<Role::consumer> kRoleIds{
    {"", "page", "click", "gateway", "rpc", "service", "message", "consumer"}};
constexpr NamesThrough<IdKind::order> kIdKindIds{
    {"", "user", "item", "request", "token", "message", "page", "order"}};
constexpr NamesThrough<ClickReason::instance> kClickIds{
    {"first_click", "second_click", "reload", "resubmit", "job_instance"}};
constexpr NamesThrough<SendReason::after_rebalance> kSendIds{
    {"first", "after_timeout", "after_answer", "after_crash", "after_rebalance"}};
constexpr NamesThrough<StepResult::too_late> kResultIds{
    {"done", "found", "absent", "refused", "down", "waiting", "too_late"}};
constexpr NamesThrough<FaultKind::slow> kFaultIds{
    {"drop", "delay", "duplicate", "crash", "error", "pause", "slow"}};
constexpr NamesThrough<KeyChange::restored> kKeyChangeIds{
    {"written", "renewed", "deleted", "expired", "evicted", "lost", "restored"}};
constexpr NamesThrough<EffectState::no_change> kEffectStateIds{
    {"applied", "uncommitted", "rolled_back", "no_change"}};
constexpr NamesThrough<MessageState::dead_letter> kMessageStateIds{
    {"stored", "acknowledged", "stale_ack", "ack_undone", "dead_letter"}};

std::string flagged(std::string_view word, bool flag, std::string_view flagWord) {
  return flag ? std::string(word).append(" ").append(flagWord) : std::string(word);
}

bool carriesAnswer(PointId link) {
  return link == PointId::response || link == PointId::gateway_response ||
         link == PointId::rpc_response || link == PointId::publish_ack || link == PointId::ack;
}

std::string_view resendOn(PointId link) {
  switch (link) {
    case PointId::request: return "client_retry";
    case PointId::gateway_request: return "gateway_retry";
    case PointId::rpc_request: return "rpc_retry";
    case PointId::publish: return "producer_resend";
    default: return "redelivery";
  }
}

}  // namespace

std::string actorId(Actor actor) {
  if (actor.role == Role::nobody) return {};
  return fmt::format(FMT_COMPILE("{}_{}"), kRoleIds[actor.role], actor.number);
}

std::string idText(Id id) {
  if (id.isNone()) return {};
  const std::string_view kind = kIdKindIds[id.kind()];
  if (!id.isOwn()) return fmt::format(FMT_COMPILE("{}-{}"), kind, id.number());
  return fmt::format(FMT_COMPILE("{}-{}.{}"), kind, indexOf(id.owner()), id.serial());
}

std::string keyText(const Key& key, const Catalogue& catalogue) {
  if (key.isNone()) return {};
  constexpr std::array<std::string_view, 3> kTables{"orders", "stock", "values"};
  std::string text(key.belongsToLayer() ? catalogue.defence(key.layer()).name
                                        : kTables[indexOf(key.space) - indexOf(KeySpace::orders)]);
  text.append(":").append(idText(key.first));
  if (!key.second.isNone()) text.append(":").append(idText(key.second));
  return text;
}

EventFields fieldsOf(const Event& event, const Catalogue& catalogue) {
  using namespace event;
  const auto point = [&](PointId id) { return catalogue.point(id).name; };
  const auto key = [&](const Key& named) { return keyText(named, catalogue); };
  const Overloaded fields{
      [](const PageOpened& /*page*/) { return EventFields{"page_opened"}; },
      [](const Clicked& click) {
        return EventFields{"clicked", {}, std::string(kClickIds[click.reason])};
      },
      [&](const Sent& sent) {
        const auto what =
            carriesAnswer(sent.link) ? describe(sent.answer).name : kSendIds[sent.reason];
        return EventFields{"sent", point(sent.link),
                           flagged(flagged(what, sent.copy, "copy"), sent.lost, "lost")};
      },
      [](const Heard& heard) {
        return EventFields{"heard", {}, flagged(describe(heard.answer).name, heard.late, "late")};
      },
      [](const Began& began) {
        return EventFields{"began", {}, {}, idText(began.request)};
      },
      [&](const StepStarted& step) {
        return EventFields{"step_started", point(step.point)};
      },
      [&](const StepLanded& step) {
        return EventFields{"step_landed", point(step.point),
                           flagged(kResultIds[step.result], step.replyLost, "reply_lost"),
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
            "key_changed", {}, std::string(kKeyChangeIds[changed.change]), key(changed.key)};
      },
      [&](const RowChanged& row) {
        return EventFields{
            "row_changed", {}, std::string(kEffectStateIds[row.state]), key(row.key)};
      },
      [](const Effect& effect) {
        return EventFields{"effect", effect.kind == EffectKind::write ? "write" : "charge",
                           std::string(kEffectStateIds[effect.state])};
      },
      [&](const Judged& judged) {
        const bool hasCause = judged.cause != nullptr;
        return EventFields{
            "verdict", catalogue.defence(judged.layer).name,
            flagged(describe(judged.verdict).name, hasCause, hasCause ? judged.cause->name : ""),
            key(judged.key)};
      },
      [](const MessageChanged& message) {
        return EventFields{"message_changed", {}, std::string(kMessageStateIds[message.state])};
      }};
  return std::visit(fields, event.detail);
}

std::string_view sourceOf(const Event& began, const IntentTrace& trace) {
  for (const Event* cause = trace.causeOf(began); cause != nullptr; cause = trace.causeOf(*cause)) {
    if (const auto* click = cause->as<event::Clicked>()) return kClickIds[click->reason];
    const auto* sent = cause->as<event::Sent>();
    if (sent == nullptr || carriesAnswer(sent->link)) continue;
    if (sent->copy) return "network_copy";
    if (sent->reason != SendReason::first) return resendOn(sent->link);
  }
  return {};
}

}  // namespace idemsim
