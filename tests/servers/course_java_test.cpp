// The course's Java on a real PostgreSQL: the reference holds, and the lessons' handlers come to
// what their steps say.

#include <fmt/format.h>

#include "simulation/scenario/files.h"
#include "simulation/workshop/code_change.h"
#include "simulation/workshop/course_pages.h"
#include "simulation/workshop/course_reader.h"
#include "simulation/workshop/step_run.h"
#include "tests/servers/java_shop.h"
#include "tests/servers/sides.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class CourseJavaTest : public QObject {
  Q_OBJECT

  std::string ask(const std::string& command) {
    return failingOnException([&] { return shop_->run(command).value_or("killed"); });
  }
  std::string rows() {
    return fmt::format("{} charges, {} orders, {} parcels", shop_->rowsIn("charges"),
                       shop_->rowsIn("orders"), shop_->rowsIn("parcels"));
  }
  std::string rowsOnceSettled() {
    ask("relay");
    ask("consume");
    return rows();
  }

  static constexpr const char* kOrder = "order ann k1 tea";
  static constexpr const char* kOneOfEach = "1 charges, 1 orders, 1 parcels";

  std::unique_ptr<JavaShop> shop_;
  Course course_ = readCourse(DiskFolder(sourcePath("resources/lessons")), standardCatalogue());

 private Q_SLOTS:
  void initTestCase() {
    shop_ = failingOnException([] { return std::make_unique<JavaShop>(); });
  }
  void init() { shop_->startAfresh("reference"); }
  void cleanupTestCase() { shop_.reset(); }

  void aRepeatGetsTheFirstAnswer() {
    COMPARE_TEXT(ask(kOrder), "201 #1");
    shop_->restart();
    COMPARE_TEXT(ask(kOrder), "201 #1");
    COMPARE_TEXT(rowsOnceSettled(), kOneOfEach);
  }

  void anotherKeyOrUserIsAnotherOrder() {
    COMPARE_TEXT(ask(kOrder), "201 #1");
    COMPARE_TEXT(ask("order ann k2 tea"), "201 #2");
    COMPARE_TEXT(ask("order bob k1 tea"), "201 #3");
    COMPARE_TEXT(ask("order annk 1 tea"), "201 #4");
    COMPARE_TEXT(rowsOnceSettled(), "4 charges, 4 orders, 4 parcels");
  }

  void aChangedBodyIsRefusedEvenAfterAKill() {
    COMPARE_TEXT(ask("kill|INSERT INTO orders|order ann k1 tea"), "killed");
    COMPARE_TEXT(ask("order ann k1 cake"), "422");
    COMPARE_TEXT(ask(kOrder), "201 #1");
    COMPARE_TEXT(ask("order ann k1 cake"), "422");
    COMPARE_TEXT(rowsOnceSettled(), kOneOfEach);
  }

  void aBadKeyOrADeclinedCardMakesNothing() {
    COMPARE_TEXT(ask("order ann  tea"), "400");
    COMPARE_TEXT(ask("order ann k1 te\ta"), "400");
    COMPARE_TEXT(ask("order broke k1 tea"), "402");
    COMPARE_TEXT(ask("kill|charge|order broke k1 tea"), "402");
    COMPARE_TEXT(rowsOnceSettled(), "0 charges, 0 orders, 0 parcels");
  }

  void aRequestThatWasClosedForARefundStaysClosed() {
    COMPARE_TEXT(ask("kill|INSERT INTO orders|order ann k1 tea"), "killed");
    shop_->sql("UPDATE requests SET refusal = 410 WHERE order_id IS NULL AND refusal IS NULL");
    COMPARE_TEXT(ask(kOrder), "410");
    COMPARE_TEXT(rowsOnceSettled(), "1 charges, 0 orders, 0 parcels");
  }

  void aMessageThatFailsHoldsUpNoOther() {
    ask(kOrder);
    ask("order ann k2 tea");
    ask("throw|publish|relay");
    QCOMPARE(shop_->rowsIn("messages"), 1);
    shop_->sql("UPDATE outbox SET next_try = now()");
    COMPARE_TEXT(rowsOnceSettled(), "2 charges, 2 orders, 2 parcels");
  }

  void aRepeatAtAnyMomentIsBusyOrAnswered() {
    const std::vector<std::pair<const char*, const char*>> moments{
        {"INSERT INTO requests", "201 #1"}, {"SELECT", "201 #1"},
        {"FOR UPDATE", "201 #1"},           {"charge", "409"},
        {"INSERT INTO orders", "409"},      {"INSERT INTO outbox", "409"},
        {"UPDATE requests", "409"},         {"commit", "201 #1"}};
    for (const auto& [moment, second] : moments) {
      init();
      COMPARE_TEXT(ask(fmt::format("repeat|{}|{}", moment, kOrder)),
                   std::string("201 #1, ") + second);
      COMPARE_TEXT(rowsOnceSettled(), kOneOfEach);
    }
  }

  void manyAtOnceMakeOne() {
    for (int round = 0; round < 5; ++round) {
      init();
      const std::string answers = ask(fmt::format("race|16|{}", kOrder));
      QVERIFY2(answers == "201 #1" || answers == "201 #1, 409", answers.c_str());
      ask("race|4|relay");
      ask("race|4|consume");
      COMPARE_TEXT(rows(), kOneOfEach);
    }
  }

  // The endpoint has six statements, a charge, a commit and its answer. The relay has two
  // statements, a publish and a commit, and the consumer two, a commit and an acknowledgement.
  void aKillBeforeAnyStepIsMadeGood_data() {
    QTest::addColumn<int>("stage");
    QTest::addColumn<int>("steps");
    QTest::newRow("endpoint") << 0 << 9;
    QTest::newRow("relay") << 1 << 5;
    QTest::newRow("consumer") << 2 << 5;
  }
  void aKillBeforeAnyStepIsMadeGood() {
    QFETCH(int, stage);
    QFETCH(int, steps);
    for (int nth = 1; nth <= steps + 1; ++nth) {
      init();
      int place = 0;
      for (const char* command : {kOrder, "relay", "consume"}) {
        if (place++ == stage)
          QCOMPARE(ask(fmt::format("kill nth|{}|{}", nth, command)) == "killed", nth <= steps);
        ask(command);
      }
      QVERIFY(ask(kOrder).starts_with("201 #"));
      COMPARE_TEXT(rows(), kOneOfEach);
      QCOMPARE(shop_->rowsIn("outbox") + shop_->rowsIn("messages"), 0);
    }
  }

  void aLessonsHandlerEndsAsItsStepDoes_data() {
    QTest::addColumn<QString>("step");
    QTest::addColumn<QStringList>("methods");
    QTest::addColumn<QStringList>("calls");
    QTest::addColumn<QString>("table");
    QTest::addColumn<QList<int>>("counts");
    const auto add = [](const char* step, const char* methods, const QStringList& calls,
                        const char* table, const QList<int>& counts) {
      QTest::addRow("%s %s", step, table)
          << step << QString(methods).split(", ") << calls << table << counts;
    };
    const QStringList twice{"", ""};
    const QStringList overlapping{"repeat|work|"};
    const QStringList killedAtTheInsert{"kill|INSERT INTO orders|", ""};
    add("1.2", "Orders plain", overlapping, "orders", {2});
    add("2.2", "Tokens deleteWhenDone, Tokens atomic", overlapping, "orders", {2, 1});
    add("3.6", "Tokens claimForADay", {"kill|work|", ""}, "orders", {0});
    add("3.8", "Tokens claimInMemory, Tokens claim", {"", "restart", ""}, "orders", {2, 1});
    add("4.1", "Locks released, Locks forAnHour", twice, "orders", {2, 2});
    add("5.7", "Locks insideTransaction, Locks aroundTransaction", {"repeat|commit|"}, "orders",
        {2, 1});
    add("6.1", "Orders lookFirst, Orders lookFirstAndIndex", overlapping, "orders", {2, 1});
    add("6.3", "Orders idFromServer", twice, "orders", {2});
    add("6.6", "Orders payThenSave, Orders payWithKey", twice, "charges", {2, 1});
    add("6.6", "Orders payThenSave, Orders payWithKey", twice, "orders", {1, 1});
    add("6.7", "Orders payBehindToken, Orders payWithKey", killedAtTheInsert, "orders", {0, 1});
    add("6.7", "Orders payBehindToken, Orders payWithKey", killedAtTheInsert, "charges", {1, 1});
    add("8.2", "Messages markAndIndex, Locks indexAlone", {"kill|work|", ""}, "orders", {0, 1});
    add("11.1", "Messages writeThenPublish", {"kill|publish|", ""}, "messages", {0});
    add("11.2", "Messages publishInside, Messages outbox", {"kill|commit|"}, "messages", {1, 0});
    add("11.4", "Messages inboxApart, Messages inbox", {"kill|parcels|", ""}, "parcels", {0, 1});
  }
  void aLessonsHandlerEndsAsItsStepDoes() {
    QFETCH(QString, step);
    QFETCH(QStringList, methods);
    QFETCH(QStringList, calls);
    QFETCH(QString, table);
    QFETCH(QList<int>, counts);
    const CoursePage page = partNamed(course_, step.toStdString());
    LessonStep asked = course_.chapters[page.chapter].lesson()->steps[page.part];
    asked.asked = Asked::metric;
    if (table == "orders") asked.metric = "counts.writes";
    if (table == "charges") asked.metric = "counts.charges";
    for (int side = 0; side < methods.size(); ++side) {
      const Showing& showing = side == 0 ? asked.before : asked.after;
      const QStringList name = methods[side].split(' ');
      const auto file =
          sourcePath("resources/lessons/java/lessons") / (name[0] + ".java").toStdString();
      COMPARE_TEXT(methodBody(readTextFile(file), name[1].toStdString()), showing.java);
      shop_->startAfresh("lessons");
      if (showing.java.starts_with("// CREATE"))
        shop_->sql(showing.java.substr(3, showing.java.find('\n') - 3));
      for (const QString& call : calls) {
        if (call == "restart") {
          shop_->restart();
        } else {
          QCOMPARE(ask((call + "lesson " + methods[side]).toStdString()) == "killed",
                   call.startsWith("kill"));
        }
      }
      QCOMPARE(shop_->rowsIn(table.toStdString()), counts[side]);
      QCOMPARE(runStep(asked, showing.scenario, standardCatalogue()).number, counts[side]);
    }
  }

  void readingBackFailsOnlyInsideTheTransaction() {
    shop_->startAfresh("lessons");
    shop_->sql("CREATE UNIQUE INDEX ON orders (user_id, request_id)");
    COMPARE_TEXT(ask("lesson Orders readBackInside"), "200");
    COMPARE_TEXT(ask("lesson Orders readBackInside"), "500");
    COMPARE_TEXT(ask("lesson Orders readBackOutside"), "200");
    QCOMPARE(shop_->rowsIn("orders"), 1);
  }
};

IDEMSIM_SUITE(CourseJavaTest)

}  // namespace idemsim::test

#include "course_java_test.moc"
