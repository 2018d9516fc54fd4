// Any intent of any run has an ordered, whole story.

#include <algorithm>
#include <set>

#include "simulation/kernel/require.h"
#include "simulation/replay/layer_worth.h"
#include "simulation/replay/replay.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/settings.h"
#include "simulation/story/first_fault.h"
#include "simulation/story/narration.h"
#include "simulation/story/snapshot.h"
#include "simulation/story/story.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

bool isWholeSentence(const std::string& text) {
  return text.ends_with('.') && text.find('%') == std::string::npos &&
         text.find(" .") == std::string::npos;
}

// `alone` is the intent's trace from a run in which every intent was traced.
std::string flawInStory(const Scenario& scenario, const IntentTrace& alone) {
  const Episode episode = replayIntent(scenario, standardCatalogue(), alone.summary.id);
  const Story story = tellStory(episode);
  if (story.outcome != alone.summary.outcome) return "The replay ends otherwise than the run.";
  if (!isWholeSentence(story.why.english())) return story.why.english();
  if (!std::ranges::binary_search(story.keyMoments, story.deciding)) return "No deciding moment.";
  if (!std::ranges::is_sorted(episode.events, {}, &Event::at)) return "Time goes back.";
  const auto isOwn = [&](const Event& event) { return episode.isOwn(event); };
  if (std::ranges::count_if(episode.events, isOwn) != std::ranges::count_if(alone.events, isOwn))
    return "Events are missing.";
  for (const Event& event : episode.events) {
    if (event.cause >= episode.indexOfEvent(event)) return "An event precedes its cause.";
    const Event* cause = episode.causeOf(event);
    if (cause != nullptr && cause->intent != event.intent) return "A cause is another intent's.";
    if (const std::string told = narrate(episode, event).english(); !isWholeSentence(told))
      return told;
  }
  if (const Event* fault = firstFault(episode)) {
    if (const std::string told = tellFirstFault(episode, *fault).text.english();
        !isWholeSentence(told))
      return told;
  }
  const Snapshot end = snapshotAt(episode, episode.lastIndex(), episode.events.back().at);
  return end.cursors.empty() ? "" : "An execution never ends.";
}

std::string flawInAnyStory(const Scenario& scenario, std::set<Outcome>& seen) {
  for (const IntentTrace& intent : traceEverything(scenario).intents) {
    seen.insert(intent.summary.outcome);
    if (const std::string flaw = flawInStory(scenario, intent); !flaw.empty())
      return "Intent " + std::to_string(indexOf(intent.summary.id)) + ": " + flaw;
  }
  return "";
}

}  // namespace

class WholeStoryTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void inRandomScenarios() {
    std::set<Outcome> seen;
    for (const Scenario& scenario : RandomScenarios(300))
      COMPARE_TEXT(flawInAnyStory(scenario, seen), "");
    QVERIFY(seen.size() >= kOutcomes.size() - 1);
  }

  void inRandomSystems() {
    std::set<Outcome> seen;
    for (const Scenario& scenario : RandomScenarios(500, randomSystem))
      COMPARE_TEXT(flawInAnyStory(scenario, seen), "");
    for (Scenario& scenario : RandomScenarios(60, randomSystem)) {
      scenario = crowded(scenario);
      COMPARE_TEXT(flawInAnyStory(scenario, seen), "");
    }
    if (RandomScenarios::useEverySeed()) QCOMPARE(seen.size(), kOutcomes.size());
  }

  void whereManyIntentsShareKeysWorkersAndRows() {
    std::set<Outcome> seen;
    for (Scenario& scenario : RandomScenarios(80)) {
      scenario = crowded(scenario);
      COMPARE_TEXT(flawInAnyStory(scenario, seen), "");
    }
    QVERIFY(seen.contains(Outcome::blocked) && seen.contains(Outcome::duplicated));
  }

  void inEveryShippedScenarioOfUpTo200Intents() {
    std::set<Outcome> seen;
    for (const char* folder :
         {"resources/scenarios", "resources/studies", "tests/story/inputs", "tests/cases/system"}) {
      for (const std::filesystem::path& path : scenarioFilesIn(folder)) {
        const Scenario scenario = loadScenario(path, standardCatalogue()).scenario;
        if (intentCount(scenario) > 200) continue;
        const std::string flaw = flawInAnyStory(scenario, seen);
        QVERIFY2(flaw.empty(), (path.string() + ": " + flaw).c_str());
      }
    }
    QVERIFY(seen.size() > 4);
  }

  void aTraceOutOfOrderIsRefused() {
    const Episode good = replayIntent(scenarioFrom(""), standardCatalogue(), IntentId{1});
    Episode backwards = good;
    backwards.events.back().at = Instant();
    QVERIFY_THROWS_EXCEPTION(BrokenRule, backwards.requireOrdered());
    Episode uncaused = good;
    uncaused.events[1].cause = EventIndex{2};
    QVERIFY_THROWS_EXCEPTION(BrokenRule, uncaused.requireOrdered());
  }

  void aLayerIsBlamedOnlyIfTheRunWouldDifferWithoutIt() {
    const auto endings = [](const Scenario& scenario) {
      std::vector<std::tuple<Outcome, std::uint32_t, std::uint32_t>> all;
      for (const IntentTrace& intent : traceEverything(scenario).intents)
        all.emplace_back(intent.summary.outcome, intent.summary.writes, intent.summary.charges);
      return all;
    };
    std::set<bool> seen;
    for (const Scenario& scenario : RandomScenarios(600)) {
      const Episode episode =
          replayIntent(scenario, standardCatalogue(), metricsFrom(scenario).worstIntent());
      const Story story = tellStory(episode);
      const auto* judged = episode[story.deciding].as<event::Judged>();
      if (!isHarm(story.outcome) || judged == nullptr || judged->verdict <= Verdict::caught)
        continue;
      const bool same =
          endings(scenario) == endings(withoutLayer(scenario, standardCatalogue(), judged->layer));
      QCOMPARE(qt(story.why.english()).contains("the outcome is the same without"), same);
      seen.insert(same);
    }
    QCOMPARE(seen.size(), 2U);
  }
};

IDEMSIM_SUITE(WholeStoryTest)

}  // namespace idemsim::test

#include "whole_story_test.moc"
