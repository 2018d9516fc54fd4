#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tests/servers/transaction_story.h"
#include "tests/support/scenarios.h"

namespace idemsim::test {
namespace {

// Only a consumer has a marker.
Role handlerOf(const TransactionStory& story) {
  return story.takes("marker") ? Role::consumer : Role::service;
}

std::vector<std::string> settingsOf(const TransactionStory& story, SqlDialect dialect) {
  std::vector<std::string> settings{
      "client.tries=1",
      "client.timeout=1h",
      "database.latency=100ms",
      "expect.intents=1",
      dialect == SqlDialect::postgresql ? "database.kind=postgresql" : "database.kind=mysql",
      fmt::format("{}.steps=[{}]", handlerOf(story) == Role::consumer ? "consumer" : "service",
                  fmt::join(story.steps, ","))};
  const auto setIf = [&](bool wanted, std::initializer_list<const char*> assignments) {
    if (wanted) settings.insert(settings.end(), assignments.begin(), assignments.end());
  };
  setIf(story.takes("ship"), {"effect.ship.at=database"});
  setIf(story.takes("outbox"), {"broker.enabled=true", "consumer.steps=[work]"});
  setIf(story.takes("select_first"), {"select_first.enabled=true"});
  setIf(story.takes("lock"), {"lock.enabled=true", "lock.ttl=1h"});
  setIf(story.takes("record"), {"record.enabled=true", "record.store=database", "record.lease=1h"});
  setIf(story.takes("marker"),
        {"marker.enabled=true", "marker.store=database", "service.steps=[publish]",
         "broker.enabled=true", "broker.max_deliveries=1", "broker.ack_timeout=1h"});
  setIf(story.shipIsUnique,
        {"layer.inbox.kind=unique_index", "layer.inbox.on=ship", "layer.inbox.on_conflict=reject"});
  setIf(story.recordLooksFirst, {"record.claim=check_then_set"});
  setIf(story.lockIsARow, {"lock.store=database"});
  return settings;
}

// The first stands at the point for a minute, in which the relay looks sixty times.
std::string scriptOf(const TransactionStory& story) {
  std::string script;
  if (story.repeat != Repeat::never)
    script = fmt::format("[[intent]]\nclicks = ['{}']\n",
                         story.repeat == Repeat::meanwhile ? "10s" : "10min");
  const auto strike = [&](std::string_view kind) {
    script += fmt::format("[[fault]]\nkind = '{}'\npoint = '{}'\n", kind, story.point);
  };
  strike("pause");
  script += "for = '1min'\n";
  if (story.fate == FateThere::throws) strike("error");
  if (story.fate == FateThere::killed) strike("crash");
  return script;
}

// The statement is sent as the pause ends, and this is half way to the database.
std::string killInFlight(const IntentTrace& undisturbed) {
  const auto paused = std::ranges::find_if(
      undisturbed.events, [](const Event& event) { return event.as<event::Struck>() != nullptr; });
  if (paused == undisturbed.events.end()) throw std::runtime_error("the point is never reached");
  return fmt::format("[[incident]]\nkind = 'kill'\nat = '{}us'\n",
                     (paused->at + 1_min + 50_ms).micros());
}

}  // namespace

TransactionEnding playOnModel(const TransactionStory& story, SqlDialect dialect) {
  const auto traceOf = [&](const std::string& script) {
    const Scenario scenario = scenarioFrom(script, settingsOf(story, dialect));
    if (const std::string unfired = shortcomings(scenario); !unfired.empty())
      throw std::runtime_error(unfired);
    return traceEverything(scenario).intents.front();
  };
  IntentTrace trace = traceOf(scriptOf(story));
  if (story.fate == FateThere::killed_after_sending)
    trace = traceOf(scriptOf(story) + killInFlight(trace));

  TransactionEnding ending;
  for (const Event& event : trace.events) {
    if (const auto* effect = event.as<event::Effect>();
        effect != nullptr && effect->state == EffectState::applied)
      ++(effect->effect == EffectId::write ? ending.orders : ending.parcels);
    if (const auto* message = event.as<event::MessageChanged>();
        message != nullptr && message->state == MessageState::stored && story.takes("outbox"))
      ++ending.relayed;
    if (event.actor != Actor{handlerOf(story), 2}) continue;
    if (const auto* step = event.as<event::StepLanded>())
      ending.waited |= step->result == StepResult::waiting;
    if (const auto* ended = event.as<event::Ended>()) ending.answer = ended->answer;
  }
  return ending;
}

}  // namespace idemsim::test
