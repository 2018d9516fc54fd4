#include <fmt/format.h>

#include <map>

#include "simulation/plan/compile.h"
#include "simulation/replay/as_code.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/validation.h"
#include "simulation/scenario/writer.h"
#include "simulation/search/search_space.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

// All that a buyer, a shop or a provider could tell of each intent.
QString endingsOf(const Scenario& scenario) {
  std::map<IntentId, std::string> endings;
  const auto namesOf = [&](EnumSet<EffectId> effects) {
    std::string names;
    const Catalogue& whole = standardCatalogue().of(scenario);
    for (const EffectSpec& each : whole.effects()) {
      if (effects.contains(whole.effect(each.name).value_or(EffectId{})))
        names += std::string(each.name) + " ";
    }
    return names;
  };
  const auto note = [&](const IntentSummary& intent, std::vector<Event>& /*events*/) {
    endings[intent.id] = fmt::format(
        "{}, told {} after {} us; {} requests, {} executions, {} writes, {} charges, twice: {}; "
        "never: {}\n",
        describe(intent.outcome).name, describe(intent.told).name, intent.answerTime.micros(),
        intent.requests, intent.executions, intent.writes, intent.charges,
        namesOf(intent.duplicated), namesOf(intent.missing));
    return Proceed::yes;
  };
  runScenario(scenario, standardCatalogue(), {.onIntent = note});
  std::string all;
  for (const auto& [intent, ending] : endings) all += ending;
  return qt(all);
}

// Code has one verdict, at its first effect or its return, where each layer has its own. So of an
// intent left undone, one may say that it was blocked and the other that it failed.
enum class Blaming : std::uint8_t { alike, may_differ };

// Under no disturbance, and then every `stride`th that search would try. Empty if there is none.
std::string firstDifference(const Scenario& design, std::size_t stride, Blaming blaming,
                            std::int64_t& compared) {
  const Catalogue& catalogue = standardCatalogue();
  const SearchSpace space(design, catalogue, {});
  Workbench bench;
  const Disturbances singles = space.next({}, bench);
  std::vector<Disturbances> trials{{}};
  for (std::size_t i = static_cast<std::size_t>(compared) % stride; i < singles.size(); i += stride)
    trials.push_back({singles[i]});
  const Scenario script = asCode(space.base(), catalogue);
  for (const Disturbances& trial : trials) {
    if (space.attempt(trial, bench).cutShort) continue;
    const Scenario built = disturbed(space.base(), trial, catalogue);
    const bool isAtLayer =
        !trial.empty() && trial[0].isFault() && indexOf(trial[0].point) >= worldPoints().size();
    const Scenario coded =
        isAtLayer ? asCode(built, catalogue) : disturbed(script, trial, catalogue);
    ++compared;
    const auto told = [&](const Scenario& scenario) {
      QString endings = endingsOf(scenario);
      return (blaming == Blaming::alike ? endings : endings.replace("blocked", "failed"))
          .toStdString();
    };
    if (told(built) == told(coded)) continue;
    return describe(trial, space.base(), catalogue).english() + "\n" + told(built) + told(coded) +
           writeScenario(coded, catalogue);
  }
  return {};
}

}  // namespace

class TwinsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void everyPresetAndItsScriptEndAlikeUnderEverySingleFault() {
    std::int64_t compared = 0;
    for (const char* folder : {"resources/designs", "resources/scenarios"}) {
      for (const std::filesystem::path& path : scenarioFilesIn(folder)) {
        const Scenario design = loadScenario(path, standardCatalogue()).scenario;
        if (hasCode(design)) continue;
        const std::string difference = firstDifference(design, 1, Blaming::alike, compared);
        QVERIFY2(difference.empty(), (path.string() + "\n" + difference).c_str());
      }
    }
    QVERIFY(compared > 5000);
  }

  void soDoRandomDesigns() {
    std::int64_t compared = 0;
    for (const Scenario& design : RandomScenarios(300, scenarioOrSystem)) {
      const std::string difference = firstDifference(design, 29, Blaming::may_differ, compared);
      QVERIFY2(difference.empty(), difference.c_str());
    }
    QVERIFY(compared > 500);
  }

  void theScriptIsWhatTheListingShows() {
    for (const Scenario& design : RandomScenarios(300, scenarioOrSystem)) {
      const Scenario coded = asCode(undisturbed(design, standardCatalogue()), standardCatalogue());
      QVERIFY(conflictsIn(coded, standardCatalogue()).empty());
      const auto before =
          compile(undisturbed(design, standardCatalogue()), standardCatalogue()).legend;
      const auto after = compile(coded, standardCatalogue()).legend;
      for (const Role role : {Role::service, Role::consumer})
        COMPARE_TEXT(scriptOf(*after, role), scriptOf(*before, role));
      QVERIFY(parseScenario(writeScenario(coded, standardCatalogue()), "", standardCatalogue())
                  .scenario == coded);
    }
  }

  // The lock makes the first such call, in the service.
  void aFaultMovesToTheCallThatTakesItsStepsPlace() {
    const Scenario coded = asCode(scenarioFrom(R"(
        fault = [{ kind = "crash", point = "marker.claim" }]
        broker = {}
        marker = {}
        lock = {}
        expect = { layers.lock.passed = 1, outcomes.correct = 1 })"),
                                  standardCatalogue());
    QCOMPARE(coded.faults().size(), 1U);
    COMPARE_TEXT(coded.faults()[0][settings::fault::kPoint], "cache.set_if_absent");
    QVERIFY(coded.faults()[0][settings::fault::kNth] == 2);
    QCOMPARE(coded.goals.size(), 1U);
    COMPARE_TEXT(shortcomings(coded), "");
  }
};

IDEMSIM_SUITE(TwinsTest)

}  // namespace idemsim::test

#include "twins_test.moc"
