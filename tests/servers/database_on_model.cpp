#include <fmt/format.h>

#include "tests/servers/database_story.h"
#include "tests/support/scenarios.h"

namespace idemsim::test {
namespace {

// The second runs 50 ms behind, which is less than a round trip: unless something holds it up, its
// write lands between the first's write and the first's commit.
std::string timingOf(First first) {
  const std::string closeBehind = "intent = [{ clicks = ['50ms'] }]\n";
  const auto pausedAt = [&](std::string_view point) {
    return fmt::format("{}fault = [{{ kind = 'pause', point = '{}', nth = 2, for = '1min' }}]",
                       closeBehind, point);
  };
  switch (first) {
    case First::commits_beforehand: return "intent = [{ clicks = ['1min'] }]";
    case First::commits_before_the_version_read: return pausedAt("version_check.read");
    case First::commits_before_the_write: return pausedAt("write");
    case First::commits_during_the_write: return closeBehind;
    case First::rolls_back_during_the_write: break;
  }
  return closeBehind + "fault = [{ kind = 'error', point = 'commit' }]";
}

Scenario scenarioOf(const DatabaseStory& story, SqlDialect dialect) {
  std::vector<std::string> settings{
      "client.tries=1", "client.timeout=1h", "database.latency=100ms",
      dialect == SqlDialect::postgresql ? "database.kind=postgresql" : "database.kind=mysql"};
  const auto setIf = [&](bool wanted, std::initializer_list<const char*> assignments) {
    if (wanted) settings.insert(settings.end(), assignments.begin(), assignments.end());
  };
  setIf(story.ids == RequestIds::different, {"client.request_id=per_click"});
  setIf(story.ids == RequestIds::null, {"client.request_id=none"});
  setIf(!story.autocommit, {"database.commit=after_unlock"});
  setIf(story.selectFirst, {"select_first.enabled=true"});
  setIf(story.uniqueIndex, {"unique_index.enabled=true"});
  setIf(story.readsBackAfresh, {"unique_index.read_back=new_transaction"});
  setIf(story.stateCheck, {"traffic.operation=pay_order", "state_check.enabled=true",
                           "state_check.on_zero_rows=read_status"});
  setIf(story.versionCheck, {"traffic.operation=take_stock", "version_check.enabled=true"});
  return scenarioFrom(timingOf(story.first), settings);
}

}  // namespace

DatabaseEnding playOnModel(const DatabaseStory& story, SqlDialect dialect) {
  const IntentTrace trace = traceEverything(scenarioOf(story, dialect)).intents.front();
  DatabaseEnding ending{.writes = trace.summary.writes};
  for (const Event& event : trace.events) {
    if (event.actor != Actor{Role::service, 2}) continue;
    if (const auto* step = event.as<event::StepLanded>())
      ending.waited |= step->result == StepResult::waiting;
    if (const auto* ended = event.as<event::Ended>()) ending.answer = ended->answer;
  }
  return ending;
}

}  // namespace idemsim::test
