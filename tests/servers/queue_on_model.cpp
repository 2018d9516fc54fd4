#include <fmt/format.h>

#include <algorithm>

#include "tests/servers/queue_story.h"
#include "tests/support/scenarios.h"

namespace idemsim::test {
namespace {

Scenario scenarioOf(const QueueStory& story) {
  std::string toml = "intent = [";
  for (int before = 0; before < story.messages; ++before)
    toml += fmt::format("{{ at = '{}us' }},", (story.publishedEvery * before).micros());
  toml += "]\nfault = [";
  int nth = 0;
  for (const Mishap mishap : story.mishaps) {
    // The model has one way for a consumer to go: a crash.
    std::string fault =
        mishap == Mishap::fails ? "'error', point = 'write'" : "'crash', point = 'write'";
    if (mishap == Mishap::outlasts_the_timeout)
      fault = fmt::format("'slow', point = 'work', for = '{}us'",
                          (story.ackTimeout + story.work).micros());
    toml += fmt::format("{{ kind = {}, nth = {} }},", fault, ++nth);
  }
  toml += "]\nbroker = { kind = 'rabbitmq', consumers = 1 }";

  // What the story leaves at RabbitMQ's default is left at the model's.
  std::vector<std::string> settings{
      fmt::format("service.work={}us", story.work.micros()),
      "broker.prefetch=" + (story.prefetch ? std::to_string(*story.prefetch) : "unlimited")};
  if (story.type == QueueType::classic) settings.emplace_back("broker.max_deliveries=unlimited");
  if (story.ackTimeout != kDefaultAckTimeout)
    settings.push_back(fmt::format("broker.ack_timeout={}us", story.ackTimeout.micros()));
  return scenarioFrom(toml, settings);
}

}  // namespace

QueueEnding playOnModel(const QueueStory& story) {
  const TracedRun run = traceEverything(scenarioOf(story));
  std::vector<Event> events;
  for (const IntentTrace& intent : run.intents)
    events.insert(events.end(), intent.events.begin(), intent.events.end());
  std::ranges::sort(events, {}, &Event::order);

  QueueEnding ending;
  ending.deadLetters = static_cast<int>(metric(run.metrics, "counts.dead_letters"));
  for (const Event& event : events) {
    const auto message = static_cast<int>(event.intent);
    if (event.as<event::Effect>() != nullptr) ending.written.push_back(message);
    const auto* sent = event.as<event::Sent>();
    if (sent == nullptr || sent->link != PointId::delivery) continue;
    ending.delivered.push_back(message);
    ending.deliveredAt.push_back(event.at.sinceStart());
  }
  return ending;
}

}  // namespace idemsim::test
