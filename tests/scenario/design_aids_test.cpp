#include "simulation/scenario/conflict_fixes.h"
#include "simulation/scenario/idle_settings.h"
#include "simulation/scenario/validation.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim {

class DesignAidsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  // Each takes the value that it has in another random scenario.
  void anIdleSettingChangesNoResult() {
    std::set<const SettingSpec*> tried;
    int seed = 1000;
    for (const Scenario& scenario : test::RandomScenarios(240, test::scenarioOrSystem)) {
      const Catalogue& whole = standardCatalogue().of(scenario);
      const Scenario other = test::randomScenario(++seed);
      Scenario changed = scenario;
      for (const auto& [setting, why] : idleSettings(scenario, whole, outlineOf(scenario, whole))) {
        if (other.values.valueOf(*setting) != scenario.values.valueOf(*setting))
          tried.insert(setting);
        changed.values.setValue(*setting, other.values.valueOf(*setting));
      }
      COMPARE_TEXT(test::everyMetric(test::metricsFrom(changed)),
                   test::everyMetric(test::metricsFrom(scenario)));
    }
    QVERIFY2(tried.size() >= 12, qPrintable(QString::number(tried.size())));
  }

  void anUnmetNeedOffersItsFix_data() {
    QTest::addColumn<QString>("toml");
    QTest::addColumn<QString>("part");
    QTest::addColumn<QString>("fix");
    const auto row = [](const char* part, const char* fix, const char* toml = "") {
      QTest::addRow("%s %s", part, toml) << toml << part << fix;
    };
    row("marker", "Add “Broker”");
    row("provider_key", "Add “Payment”");
    row("fencing", "Add “Lock”");
    row("state_check", "Operation");
    row("version_check", "Operation");
    row("fencing", "Lock: Place", "lock = {}\nbroker = {}");
    row("broker", "Add “publish”", "service.steps = ['write']");
  }
  void anUnmetNeedOffersItsFix() {
    const QFETCH(QString, toml);
    const QFETCH(QString, part);
    const QFETCH(QString, fix);
    Scenario scenario = test::scenarioFrom(toml.toStdString());
    QVERIFY(fixesFor(scenario, standardCatalogue()).empty());
    scenario.switchPart(part.toStdString(), true);
    const std::vector<ConflictFix> fixes = fixesFor(scenario, standardCatalogue());
    QVERIFY(fixes.size() >= 2);
    VERIFY_CONTAINS(fixes.front().label.english(), fix.toStdString());
    for (const ConflictFix& each : fixes)
      QVERIFY(conflictsIn(each.scenario, standardCatalogue()).empty());
  }
};

IDEMSIM_SUITE(DesignAidsTest)

}  // namespace idemsim

#include "design_aids_test.moc"
