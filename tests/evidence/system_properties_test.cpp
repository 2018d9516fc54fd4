// What holds for any system that a user can describe, tried on random ones.

#include <map>
#include <set>

#include "simulation/plan/compile.h"
#include "simulation/scenario/outline.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/rewrite.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/validation.h"
#include "simulation/scenario/writer.h"
#include "simulation/story/narration.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

// Every event of every intent, in words.
std::string wholeRunOf(const Scenario& scenario) {
  const std::shared_ptr<const Legend> legend = compile(scenario, standardCatalogue()).legend;
  TracedRun run = traceEverything(scenario);
  std::string text = everyMetric(run.metrics);
  for (IntentTrace& intent : run.intents) {
    const Episode episode{legend, intent.summary, {}, std::move(intent.events)};
    for (const Event& event : episode.events)
      text += std::to_string(event.at.micros()) + narrate(episode, event).english() + "\n";
  }
  return text;
}

// The order that the manual gives, written without asking the outline.
Scenario withUsualStepsListed(Scenario scenario) {
  const auto chosen = [&](std::string_view key, const char* choice) {
    return scenario.values.valueOf(*standardCatalogue().setting(key)) == Value(std::string(choice));
  };
  const bool hasBroker = scenario.isOn("broker");
  const bool locksInConsumer = hasBroker && chosen("lock.place", "consumer");
  std::vector<std::string> service{"token", "result_cache", "record"};
  if (chosen("result_cache.position", "before_token")) std::swap(service[0], service[1]);
  std::vector<std::string> consumer{"marker"};
  std::vector<std::string>& business = hasBroker ? consumer : service;
  if (chosen("database.commit", "after_unlock")) business.emplace_back("transaction");
  (locksInConsumer ? consumer : service).emplace_back("lock");
  business.insert(business.end(), {"select_first", "work"});
  if (scenario.isOn("payment")) business.emplace_back("charge");
  business.emplace_back("write");
  if (hasBroker) service.emplace_back("publish");
  scenario.values.set(settings::service::kSteps, service);
  if (hasBroker) scenario.values.set(settings::consumer::kSteps, consumer);
  return scenario;
}

// A row may be found only once it is committed, or by the execution that is writing it.
std::string readOfUncommittedRow(const Scenario& scenario, const IntentTrace& intent,
                                 int& rollBacks) {
  const std::shared_ptr<const Legend> legend = compile(scenario, standardCatalogue()).legend;
  std::set<Key> committed;
  std::set<std::pair<Key, Actor>> pending;
  for (const Event& event : intent.events) {
    std::optional<std::pair<Key, EffectState>> change;
    if (const auto* row = event.as<event::RowChanged>()) change = {row->key, row->state};
    if (const auto* key = event.as<event::KeyChanged>()) {
      change = {key->key, key->uncommitted ? EffectState::uncommitted : EffectState::applied};
      if (key->change == KeyChange::rolled_back) change->second = EffectState::rolled_back;
      if (key->change == KeyChange::expired) change.reset();
    }
    if (change && change->second == EffectState::applied) committed.insert(change->first);
    if (change && change->second == EffectState::uncommitted)
      pending.emplace(change->first, event.actor);
    if (change && change->second == EffectState::rolled_back) {
      pending.erase({change->first, event.actor});
      ++rollBacks;
    }
    const auto* step = event.as<event::StepLanded>();
    if (step != nullptr && step->result == StepResult::found && step->key.isOwn() &&
        legend->pointStores[step->point] == StoreId::database && !committed.contains(step->key) &&
        !pending.contains({step->key, event.actor}))
      return legend->nameOf(step->key);
  }
  return "";
}

// Each write in a transaction is committed or rolled back, and only the first of those counts.
bool settlesEveryWriteOnce(const IntentTrace& intent) {
  std::map<std::pair<Actor, EffectId>, std::vector<EffectState>> histories;
  for (const Event& event : intent.events) {
    if (const auto* effect = event.as<event::Effect>())
      histories[{event.actor, effect->effect}].push_back(effect->state);
  }
  return std::ranges::all_of(histories, [](const auto& entry) {
    const std::vector<EffectState>& states = entry.second;
    return states.size() == (states.front() == EffectState::uncommitted ? 2U : 1U) &&
           states.back() != EffectState::uncommitted;
  });
}

}  // namespace

class SystemPropertiesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theRandomSystemsArePossibleAndVaried() {
    std::set<std::vector<std::string>> lists;
    for (const Scenario& scenario : RandomScenarios(500, randomSystem)) {
      const std::vector<Problem> conflicts = conflictsIn(scenario, standardCatalogue());
      COMPARE_TEXT(conflicts.empty() ? "" : conflicts.front().located().english(), "");
      lists.insert(scenario[settings::service::kSteps]);
    }
    if (RandomScenarios::useEverySeed()) QVERIFY(lists.size() > 400);
  }

  void writingOutTheUsualStepsChangesNothing() {
    for (const Scenario& scenario : RandomScenarios(400))
      COMPARE_TEXT(wholeRunOf(withUsualStepsListed(scenario)), wholeRunOf(scenario));
  }

  void norDoesItForAFileOfTheFirstRelease() {
    int files = 0;
    for (const char* folder :
         {"tests/cases/core", "tests/cases/variants", "tests/released/1.0.0/examples"}) {
      for (const std::filesystem::path& path : scenarioFilesIn(folder)) {
        const Scenario scenario = loadScenario(path, standardCatalogue()).scenario;
        if (intentCount(scenario) > 200) continue;
        COMPARE_TEXT(wholeRunOf(withUsualStepsListed(scenario)), wholeRunOf(scenario));
        ++files;
      }
    }
    QVERIFY(files > 50);
  }

  void eachGivesTheSameBytesAgainAndFromItsSavedFile() {
    for (const Scenario& scenario : RandomScenarios(300, randomSystem)) {
      const std::string saved = writeScenario(scenario, standardCatalogue());
      COMPARE_TEXT(wholeRunOf(parseScenario(saved, "", standardCatalogue()).scenario),
                   wholeRunOf(scenario));
    }
  }

  void anyOneCanBeEditedIntoAnother() {
    std::string text = "format = 1 # Kept.\n";
    for (const Scenario& scenario : RandomScenarios(40, randomSystem)) {
      text = rewriteScenario(text, scenario, standardCatalogue());
      VERIFY_CONTAINS(text, "# Kept.");
      COMPARE_TEXT(everyMetric(metricsFrom(parseScenario(text, "", standardCatalogue()).scenario)),
                   everyMetric(metricsFrom(scenario)));
    }
  }

  void withNoFaultAndNoRepeatEveryIntentIsCorrect() {
    for (Scenario& scenario : RandomScenarios(1500, randomSystem)) {
      scenario = calmCopyOf(scenario);
      scenario.switchPart("scheduler", false);
      scenario.values.set(settings::traffic::kIntents, 5);
      // A token in a consumer must still be alive when the relay has looked.
      scenario.values.set(settings::outbox::kPoll, 1_ms);
      if (!conflictsIn(scenario, standardCatalogue()).empty()) continue;
      QCOMPARE(metricsFrom(scenario).outcomes[Outcome::correct].count, 5);
    }
  }

  void aRolledBackWriteIsNeverSeen() {
    int rollBacks = 0;
    for (const Scenario& scenario : RandomScenarios(1500, randomSystem)) {
      for (const IntentTrace& intent : traceEverything(scenario).intents) {
        COMPARE_TEXT(readOfUncommittedRow(scenario, intent, rollBacks), "");
        QVERIFY(settlesEveryWriteOnce(intent));
      }
    }
    QVERIFY(rollBacks > 100);
  }

  void everyCommittedOutboxRowIsPublishedAndNoOther() {
    int relayed = 0;
    for (const Scenario& scenario : RandomScenarios(1500, randomSystem)) {
      if (std::ranges::count(scenario[settings::service::kSteps], kOutboxStep) == 0 ||
          std::ranges::count(scenario[settings::service::kSteps], kPublishStep) > 0)
        continue;
      for (const IntentTrace& intent : traceEverything(scenario).intents) {
        std::array<std::set<Key>, 2> byValue;
        std::size_t stored = 0;
        for (const Event& event : intent.events) {
          const auto* row = event.as<event::RowChanged>();
          if (row != nullptr && row->key.space == KeySpace::outbox &&
              row->state == EffectState::applied)
            byValue.at(static_cast<std::size_t>(row->value)).insert(row->key);
          const auto* message = event.as<event::MessageChanged>();
          if (message != nullptr && message->state == MessageState::stored) ++stored;
        }
        QVERIFY(byValue[0] == byValue[1]);
        QVERIFY(byValue[0].empty() ? stored == 0 : stored >= byValue[0].size());
        relayed += byValue[0].empty() ? 0 : 1;
      }
    }
    if (RandomScenarios::useEverySeed()) QVERIFY(relayed > 500);
  }
};

IDEMSIM_SUITE(SystemPropertiesTest)

}  // namespace idemsim::test

#include "system_properties_test.moc"
