// One class from start to end, on the installed program, away from the sources.

#include <fmt/format.h>

#include <optional>

#include "tests/results/scratch_folder.h"
#include "tests/servers/browser.h"
#include "tests/servers/patience.h"
#include "tests/support/json_compare.h"
#include "tests/support/scenarios.h"
#include "tests/support/served_class.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class ClassInBrowserTest : public QObject {
  Q_OBJECT

  static inline const std::string kEnter = "\uE007";
  static inline const std::string kLeft = "\uE012";
  static inline const std::string kOddName = "<img src=x onerror=alert(1)>";
  static constexpr const char* kBackground = "getComputedStyle(document.body).backgroundColor";

  QString program() const { return qt((home_ / "bin/idemsim").string()); }
  QString outputOf(const QString& name, const QStringList& arguments) const {
    QProcess process;
    process.setWorkingDirectory(qt(home_.path().string()));
    process.start(name, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
      throw std::runtime_error((name + " failed: " + process.readAllStandardError()).toStdString());
    return process.readAllStandardOutput();
  }
  std::string downloaded(const std::string& name) const {
    waitUntil(name + " is downloaded", [&] { return !bytesIn(home_ / name).empty(); });
    return bytesIn(home_ / name);
  }

  ScratchFolder home_;
  std::optional<ServedClass> served_;
  std::optional<ChromeDriver> driver_;
  std::optional<Browser> instructor_;
  std::optional<Browser> ada_;
  std::optional<Browser> phone_;
  std::optional<Browser> late_;

 private Q_SLOTS:
  void initTestCase() {
    QCOMPARE(outputOf("cmake", {"--install", IDEMSIM_BUILD_DIR, "--prefix", "."}).isEmpty(), false);
    served_.emplace(program(), qt(home_.path().string()), QStringList{"--port", "0"});
    driver_.emplace();
    instructor_.emplace(*driver_, kLaptop, home_.path().string());
    ada_.emplace(*driver_, kLaptop, home_.path().string());
    phone_.emplace(*driver_, kPhone);
  }

  void cleanup() {
    for (const std::optional<Browser>* each : {&instructor_, &ada_, &phone_, &late_}) {
      if (*each) COMPARE_TEXT((*each)->faults(), "");
    }
  }

  void theRoomJoinsByTheQrCodeOrByTyping() {
    instructor_->open(served_->address() + "/#teach=" + served_->instructorSecret());
    instructor_->awaitText("#join-code", served_->code());
    QCOMPARE(instructor_->evaluate("location.hash"), "");
    instructor_->savePicture((home_ / "projector.png").string());
    phone_->open(outputOf("zbarimg", {"--quiet", "--raw", "--nodbus", "projector.png"})
                     .trimmed()
                     .toStdString());
    phone_->click("#language");
    phone_->awaitText("h1", "加入课堂");
    phone_->type("#name", "小明" + kEnter);
    phone_->awaitText("h1", "幂等");

    ada_->open(served_->address());
    ada_->type("#name", "Ada");
    ada_->type("#code", "111111" + kEnter);
    ada_->awaitText("#problem", "code");
    ada_->type("#code", served_->code() + kEnter);
    instructor_->awaitText("#joined", "Joined: 2");
  }

  void aVoteOutlastsAReloadAndADroppedNetwork() {
    instructor_->choose("#pages", "04-locks/2");
    ada_->awaitText("h1", "4.2");
    ada_->press("c");
    ada_->awaitText("#vote-status", "Your vote is saved");
    ada_->reload();
    QCOMPARE(ada_->textOf(".option[aria-pressed=true] .words"), "2");

    phone_->awaitText("h1", "4.2");
    phone_->setOffline(true);
    phone_->click("#option-1");
    phone_->awaitText("#notice", "连不上");
    phone_->awaitText("#vote-status", "还没有保存");
    phone_->setOffline(false);
    phone_->awaitText("#vote-status", "已保存");
    instructor_->awaitText("#vote-status", "2 of 2 voted");
  }

  void theTimelineIsSteppedByKeyAndHidesItsEnd() {
    const std::string later = ada_->textOf(".moment");
    ada_->press(kLeft);
    QVERIFY(ada_->textOf(".moment") != later);
    VERIFY_CONTAINS(ada_->textOf(".film"), "What happens next is hidden.");
    ada_->click("#pictures-1");
    VERIFY_CONTAINS(ada_->textOf(".film"), "Cache");
    const nlohmann::json light = ada_->evaluate(kBackground);
    ada_->click("#shade");
    QVERIFY(ada_->evaluate(kBackground) != light);
  }

  void theRevealShowsTheTallyToALateJoinerToo() {
    instructor_->click("#next");
    instructor_->awaitText("#option-1", "✓1Votes: 1");
    ada_->awaitText("#vote-status", "Not what you predicted.");
    phone_->awaitText("#option-2", "1 票");
    late_.emplace(*driver_, kPhone);
    late_->open(served_->address() + "/#" + served_->code());
    late_->type("#name", kOddName + kEnter);
    late_->awaitText("#reveal", "This is what a lock is for.");
  }

  void aWrongScriptGetsItsTimelineAndARightOnePasses() {
    instructor_->choose("#pages", "mend-handler/1");
    ada_->click("#hint");
    ada_->awaitText("#hints", "Hint 1:");
    ada_->click("#check");
    ada_->awaitText("#verdict", "4 of 6 passed.");
    ada_->awaitText(".story", "2 charges");
    VERIFY_CONTAINS(ada_->textOf(".judgement .film"), "Server 2");
    instructor_->awaitText("#board-summary",
                           "0 of 3 passed. The case that stops most: Any two faults (1).");
    ada_->type("#script", bytesIn(sourcePath("resources/lessons/lua/mend-handler/two-guards.lua")));
    ada_->awaitText("#answer-status", "Edited since");
    ada_->click("#check");
    ada_->awaitText("#verdict", "Passed");
  }

  void namesAndCodeStayText() {
    late_->type("#script", "function handle(req) cache.set('" + kOddName +
                               "', 1) return SUCCESS end --</pre></script>");
    late_->click("#check");
    late_->awaitText(".judgement .film", "<img");
    instructor_->click("#open-2");
    instructor_->awaitText("#opened-answer", "--</pre></script>");
    VERIFY_CONTAINS(instructor_->textOf("#board"), kOddName);
    for (const Browser* each : {&*late_, &*instructor_})
      QCOMPARE(each->evaluate("document.images.length"), 0);
    instructor_->click("#nameless");
    instructor_->awaitText("#board", "An attendee");
    QVERIFY(instructor_->textOf("main").find("Ada") == std::string::npos);
  }

  void oneWhoGoesAloneDoesTheOtherKindsOfExercise() {
    phone_->choose("#pages", "lock-ttl/1");
    phone_->type("[id='lock.ttl']", "5" + kEnter);
    phone_->awaitText("[id='lock.ttl-problem']", "单位");
    phone_->type("[id='lock.ttl']", "100ms");
    phone_->reload();  // With the cursor still in the field.
    phone_->click("#check");
    phone_->awaitText("#misses", "持锁重叠");
    phone_->choose("#pages", "break-it/1");
    phone_->click("#add-fault");
    phone_->textOf("[id='fault.1.point']");
    phone_->setOffline(true);
    phone_->choose("[id='fault.1.point']", "request");
    phone_->awaitText("#notice", "连不上");
    phone_->setOffline(false);
    phone_->click("#check");
    phone_->awaitText(".judgement .film", "请求丢失");
    phone_->choose("#pages", "support-desk/1");
    phone_->click("#cause-0 option:nth-child(2)");
    phone_->choose("#order-0", "false");
    phone_->click("#check");
    phone_->awaitText(".judgement .film", "买家");
    phone_->click("#follow");
    phone_->awaitText("h1", "PR");
  }

  void afterAKillEveryoneIsStillThemselves() {
    const QString port = QString::number(served_->port());
    served_->kill();
    ada_->awaitText("#notice", "cannot be reached");
    served_.emplace(program(), qt(home_.path().string()), QStringList{"--port", port});
    instructor_->reload();
    instructor_->awaitText("#board-summary", "1 of 3 passed.");
    instructor_->choose("#pages", "04-locks/2");
    ada_->awaitText(".option[aria-pressed=true] .words", "2");
    QCOMPARE(ada_->textOf("#me"), "Ada");
    QCOMPARE(ada_->textOf("#notice"), "");
  }

  void theMarksAreExportedAndASavedAnswerIsMarkedAlike() {
    instructor_->click("#desk-summary");
    instructor_->click("#marks-csv");
    const QString marks = qt(downloaded("marks.csv"));
    QCOMPARE(marks.count('\n'), 1 + 5);
    QVERIFY2(marks.contains("mend-handler,,,passed,6,6,,Ada"), qUtf8Printable(marks));
    ada_->choose("#pages", "mend-handler/1");
    ada_->awaitText("#verdict", "Passed");
    ada_->click("#save-answer");
    std::filesystem::create_directory(home_ / "in");
    std::ofstream(home_ / "in/1.lua") << downloaded("mend-handler.lua");
    VERIFY_CONTAINS(
        outputOf(program(), {"mark", "--language", "en", "mend-handler", "in"}).toStdString(),
        "1.lua (Ada)  Passed");
  }

  void theOfflineFileNeedsNoNetwork() {
    served_.reset();
    outputOf(program(), {"handout", "--interactive", "course.html"});
    late_->open("file://" + (home_ / "course.html").string());
    late_->setOffline(true);
    late_->choose("#pages", "04-locks/2");
    late_->click("#option-1");
    late_->click("#earlier");
    late_->click("#next");
    late_->awaitText("#vote-status", "You were right.");
    late_->click("#language");
    late_->awaitText("#reveal", "锁");
    late_->choose("#pages", "opening");
    late_->awaitText("h1", "幂等");
    QCOMPARE(late_->evaluate("performance.getEntriesByType('resource').length"), 0);
  }

  void everyScreenOfTheCourseFitsAPhone() {
    // Pressed from within the page, since there are hundreds.
    const nlohmann::json walk = late_->evaluate(R"js((async () => {
      const faults = [];
      let screens = 1;
      for (; nextMove()[1]; ++screens) {
        await nextMove()[1]();
        if (document.documentElement.scrollWidth > innerWidth || byId("notice").textContent ||
            !document.querySelector("h1")) faults.push(app.place);
      }
      return { screens, faults };
    })())js");
    COMPARE_TEXT(walk["faults"].dump(), "[]");
    QVERIFY(walk["screens"] > 300);
  }

  void cleanupTestCase() {
    for (std::optional<Browser>* each : {&instructor_, &ada_, &phone_, &late_}) each->reset();
    driver_.reset();
    served_.reset();
  }
};

IDEMSIM_SUITE(ClassInBrowserTest)

}  // namespace idemsim::test

#include "class_in_browser_test.moc"
