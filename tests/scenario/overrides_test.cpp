#include "simulation/scenario/overrides.h"

#include "simulation/kernel/problem.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class OverridesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void anAssignmentMeansWhatTheFileWould() {
    const auto same = [](const std::vector<std::string>& assignments, std::string_view toml) {
      return scenarioFrom("", assignments) == scenarioFrom(toml);
    };
    QVERIFY(same({"lock.ttl=5s"}, "[lock]\nttl = '5s'"));
    QVERIFY(same({"lock.ttl=5s", "lock.enabled=false"}, "[lock]\nenabled = false\nttl = '5s'"));
    QVERIFY(same({"Network.Response-Loss = 5%"}, "network.response_loss = 0.05"));
    QVERIFY(same({"client.retry_on=busy,timeout"}, "client.retry_on = ['timeout', 'busy']"));
    QVERIFY(same({"title=a=b, [c]"}, "title = 'a=b, [c]'"));
    QVERIFY(same({"fault.1.kind=slow", "fault.1.point=work", "fault.1.for=7s"},
                 "[[fault]]\nkind = 'slow'\npoint = 'work'\nfor = '7s'"));
    QVERIFY(same({"service.work={dist=lognormal,p50=1s,p99=2s}", "service.work.p99=9s"},
                 "service.work = { dist = 'lognormal', p50 = '1s', p99 = '9s' }"));
    QVERIFY(same({"expect.intents.min=1", "expect.intents.max=4"},
                 "expect.intents = { min = 1, max = 4 }"));
  }

  void aBadAssignmentSaysWhatWouldDo() {
    using namespace std::string_literals;
    for (const auto& [assignment, advice] : {std::pair("lock.tll=5s"s, R"("lock.ttl"?)"),
                                             {"\0lock.ttl=5s"s, R"(\x00lock.ttl: )"},
                                             {"lock.ttl=\x1b[2J", R"(\x1b[2J)"},
                                             {"lock.ttl", "KEY=VALUE"},
                                             {"lock.ttl=5", "needs a unit"},
                                             {"fault.0.for=1s", "from 1 to 1"},
                                             {"fault.2.for=1s", "from 1 to 1"},
                                             {"service.work.p99=1s", "is fixed"}}) {
      try {
        scenarioFrom("", {assignment});
        QFAIL(advice);
      } catch (const BadInput& bad) {
        VERIFY_CONTAINS(bad.what(), advice);
      }
    }
  }

  void onlyANearNameIsSuggested() {
    for (const auto& [key, meant] : {std::pair("inbox.enabled", ""),
                                     {"mq.enable", ""},
                                     {"lock.colour", ""},
                                     {"x", ""},
                                     {"expect.outcomes.purple", ""},
                                     {"lokc.enabled", "lock.enabled"},
                                     {"lock_ttl", "lock.ttl"},
                                     {"ttl", "lock.ttl"},
                                     {"index.enabled", "unique_index.enabled"},
                                     {"client.time_out", "client.timeout"},
                                     {"fault.1.pont", "fault.1.point"}}) {
      try {
        scenarioFrom("", {std::string(key) + "=1"});
        QFAIL(key);
      } catch (const BadInput& bad) {
        VERIFY_CONTAINS(bad.what(), "is not known here.");
        QCOMPARE(qt(bad.what()).section("Did you mean \"", 1).section('"', 0, 0), meant);
      }
    }
  }

  void aRefusedAssignmentChangesNothing() {
    Scenario scenario;
    for (const char* assignment : {"lock.ttl=5", "fault.1.for=5", "expect.intents=x"}) {
      QVERIFY_THROWS_EXCEPTION(BadInput,
                               applyAssignment(scenario, standardCatalogue(), assignment));
      QVERIFY2(scenario == Scenario(), assignment);
    }
  }

  void everyDefaultCanBeTypedBack() {
    for (const Section& section : standardCatalogue().sections()) {
      if (section.list) continue;
      for (const SettingSpec* setting : section.settings) {
        Scenario scenario;
        applyOverride(scenario, standardCatalogue(), setting->key,
                      typedValue(scenario, standardCatalogue(), setting->key));
        QVERIFY2(scenario.values.isGiven(*setting) && scenario.values.isDefault(*setting),
                 std::string(setting->key).c_str());
      }
    }
  }
};

IDEMSIM_SUITE(OverridesTest)

}  // namespace idemsim::test

#include "overrides_test.moc"
