#include <thread>

#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class RunTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void progressRisesAndAStopCancels() {
    std::stop_source source;
    std::vector<double> shares;
    const RunOptions options{.control = {source.get_token(), [&](double share) {
                                           shares.push_back(share);
                                           if (share > 0.5) source.request_stop();
                                         }}};
    const Scenario scenario = scenarioFrom("[lock]", {"traffic.intents=100000"});
    QVERIFY_THROWS_EXCEPTION(Cancelled, runScenario(scenario, standardCatalogue(), options));
    QVERIFY(std::ranges::is_sorted(shares));
    QVERIFY(shares.back() > 0.5 && shares.back() < 1);
  }

  void onlyTheChosenIntentIsTracedAndTheRunCanEndWithIt() {
    std::vector<bool> hadEvents;
    const RunOptions options{.traces = [](IntentId id) { return id == IntentId{3}; },
                             .onIntent =
                                 [&](const IntentSummary& summary, std::vector<Event>& events) {
                                   hadEvents.push_back(!events.empty());
                                   return summary.id == IntentId{3} ? Proceed::no : Proceed::yes;
                                 }};
    runScenario(scenarioFrom("[lock]", {"traffic.intents=1000"}), standardCatalogue(), options);
    QVERIFY(hadEvents == std::vector({false, false, true}));
  }

  void runsOnOtherThreadsGiveTheSameResults() {
    const Scenario scenario = scenarioFrom("[token]\n[lock]\n[broker]\n[marker]",
                                           {"traffic.intents=20000", "network.response_loss=10%"});
    std::array<std::string, 3> results;
    {
      std::vector<std::jthread> threads;
      threads.reserve(results.size());
      for (std::string& result : results)
        threads.emplace_back([&] { result = everyMetric(metricsFrom(scenario)); });
    }
    for (const std::string& result : results)
      COMPARE_TEXT(result, everyMetric(metricsFrom(scenario)));
  }
};

IDEMSIM_SUITE(RunTest)

}  // namespace idemsim::test

#include "run_test.moc"
