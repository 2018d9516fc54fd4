#include <QTableView>

#include "tests/support/suite.h"
#include "tests/ui/driven_window.h"
#include "ui/charts/activity_chart.h"
#include "ui/charts/bar_chart.h"
#include "ui/history/history_store.h"

namespace idemsim::test {

class SystemResultsTest : public QObject {
  Q_OBJECT

  // Intent 2's relay publishes twice. The inbox saves the parcel, and nothing saves the email.
  static constexpr const char* kShop =
      "traffic.intents = 3\nservice.steps = ['write', 'outbox']\nbroker = {}\n"
      "consumer.steps = ['email', 'ship']\neffect.email.at = 'outside'\neffect.ship.at = "
      "'database'\n"
      "layer.inbox = { kind = 'unique_index', on = 'ship' }\n"
      "names = { email = '<i>receipt', inbox = 'Seen %1', write = 'order' }\n"
      "fault = [{ kind = 'crash', point = 'outbox.mark', intent = 2 }]\n";
  // The same effect and layer, at other places in the catalogue.
  static constexpr const char* kOtherShop =
      "traffic.intents = 3\nservice.steps = ['write', 'outbox']\nbroker = {}\n"
      "consumer.steps = ['audit', 'email']\neffect.audit.at = 'database'\neffect.email.at = "
      "'outside'\n"
      "layer.a_key = { kind = 'provider_key', on = 'email' }\n"
      "fault = [{ kind = 'crash', point = 'outbox.mark', intent = 2 }]\n";

  struct Shop : DrivenWindow {
    Shop() { open(kShop); }
    void open(const char* toml) {
      workspace().open(Document::untitled(scenarioFrom(toml)));
      settle();
    }
    QStringList bars(const char* name) {
      QStringList all;
      for (const Bar& bar : find<BarChart>(name).bars().bars)
        all << bar.label + " " + QString::number(bar.count);
      return all;
    }
    QStringList rows(const char* name) {
      const auto& table = find<QTableView>(name);
      QStringList all;
      for (int row = 0; row < table.model()->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < table.model()->columnCount(); ++column) {
          if (!table.isColumnHidden(column))
            cells << table.model()->index(row, column).data().toString();
        }
        all << cells.join('|');
      }
      return all;
    }
  };

 private Q_SLOTS:
  void chartsCountEachEffectAndOwnLayer() {
    Shop shop;
    shop.turnTo(ExploreTab::outcomes);
    QCOMPARE(shop.bars("effects"), (QStringList{"order: once 3", "<i>receipt: once 2",
                                                "<i>receipt: duplicated 1", "ship: once 3"}));
    shop.turnTo(ExploreTab::layers);
    QCOMPARE(shop.bars("layers"), (QStringList{"Seen %1: arrived 4", "Seen %1: caught 1"}));
    QTRY_VERIFY(shop.window().findChild<QWidget*>("removals")->isVisible());
    QVERIFY(shop.bars("removals").contains("Without the Seen %1, ship: duplicated 1"));
    shop.open("");
    shop.turnTo(ExploreTab::outcomes);
    QVERIFY(!shop.window().findChild<QWidget*>("effects")->isVisible());
  }

  void activityCountsIntentsWhereEffectsAreTheUsersOwn() {
    // The first of three intents never reaches the service.
    const RunRecord record = recordRun(
        scenarioFrom("traffic.intents = 3\nservice.steps = ['ship']\neffect.ship.at = 'database'\n"
                     "fault = [{ kind = 'drop', point = 'request', nth = 'all' }]"),
        standardCatalogue());
    std::int64_t completed = 0;
    for (const ActivityBin& bin : record.bins) completed += bin.completed;
    QCOMPARE(completed, 2);
    const QByteArray own = pictureSvg(activityPicture(record));
    QVERIFY(own.contains("Intents with every effect") && !own.contains("Writes"));
    QVERIFY(pictureSvg(activityPicture(recordRun(scenarioFrom(""), standardCatalogue())))
                .contains("Writes"));
  }

  void theTableSaysWhichEffectWentWrong() {
    Shop shop;
    shop.turnTo(ExploreTab::intents);
    shop.type("intent_filter", "receipt");
    QCOMPARE(shop.rows("intents").size(), 1);
    VERIFY_CONTAINS(shop.rows("intents").front().toStdString(),
                    "2|Duplicated|success|1|3|<i>receipt||");
  }

  void aComparisonMatchesEffectsByName() {
    Shop shop;
    shop.workspace().openComparison(scenarioFrom(kShop), scenarioFrom(kOtherShop));
    QTRY_VERIFY(shop.workspace().pinned().record != nullptr && !shop.workspace().isStale());
    shop.settle();
    shop.turnTo(ExploreTab::compare);
    QCOMPARE(shop.text("email.duplicated:before") + shop.text("email.duplicated:after"), "10");
    QCOMPARE(shop.text("audit.duplicated:before") + shop.text("audit.duplicated:after"), "–1");
  }

  void historyKeepsAndReopensOwnParts() {
    QFile::remove(HistoryStore::path());
    Shop shop;
    QVERIFY(shop.states().history.keep(EntryKind::run));
    shop.open("");
    shop.window().showView("history");
    QTRY_VERIFY(shop.rows("keptFigures").contains("Seen %1: caught|1"));
    QVERIFY(shop.rows("keptFigures").contains("<i>receipt: duplicated (share)|33.3%"));
    shop.click("openKept");
    QVERIFY(shop.workspace().scenario() == scenarioFrom(kShop));
    QCOMPARE(shop.count(Outcome::duplicated), 1);
  }
};

IDEMSIM_SUITE(SystemResultsTest)

}  // namespace idemsim::test

#include "system_results_test.moc"
