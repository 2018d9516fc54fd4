#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTextEdit>

#include "simulation/scenario/overrides.h"
#include "strategies/catalogue.h"
#include "tests/lessons/own_system_lesson.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/ui/learn_window.h"
#include "ui/handout/lesson_words.h"
#include "ui/handout/markdown.h"
#include "ui/lessons/brief_pane.h"
#include "ui/lessons/learn_state.h"
#include "ui/lessons/option_button.h"
#include "ui/player/map_view.h"
#include "ui/window/main_window.h"

namespace idemsim::test {

class LearnViewTest : public LearnWindow {
  Q_OBJECT

  std::size_t optionsMarkedRight() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        window_->findChildren<QAbstractButton*>(), [](QAbstractButton* button) {
          const auto* option = dynamic_cast<OptionButton*>(button);
          return option != nullptr && option->objectName().startsWith("option") &&
                 option->standing() == OptionButton::Standing::right;
        }));
  }

  void verifyNothingIsGivenAway() const {
    QCOMPARE(wordsOf("reveal") + wordsOf("feedback") + wordsOf("change"), "");
    QCOMPARE(optionsMarkedRight(), 0U);
    QVERIFY(step().playback().isConcealed());
    for (const QLabel* label : window_->findChildren<QLabel*>()) {
      if (label->objectName() == "outcome" || label->objectName() == "why")
        QCOMPARE(label->text(), "");
      if (label->objectName() == "brief")
        QVERIFY(label->text() != briefVerdict(*step().before()->episode));
    }
    if (step().aspect() == Aspect::map) {
      const DrawList map = dynamic_cast<MapView&>(find<QWidget>("map")).drawing().list;
      QCOMPARE(std::ranges::count(map.shapes, theme().bad, &DrawList::Shape::colour), 0);
    } else if (step().step().comparesDesigns()) {
      QCOMPARE(find<QTableWidget>().item(0, 1)->text(), "?");
    }
    QVERIFY(window_->findChild<QWidget*>("lesson_chart") == nullptr);
  }

  // The suite also runs with the display scaled, so sizes are in the projector's own pixels.
  QSize projector() const { return QSize(1366, 768) / window_->devicePixelRatio(); }
  double projectedPixels(const QWidget& widget) const {
    return QFontInfo(widget.font()).pixelSize() * window_->devicePixelRatio();
  }

  void verifyButtonsHoldTheirWords() const {
    for (const QPushButton* button : window_->findChildren<QPushButton*>()) {
      if (button->isVisible())
        QVERIFY2(button->width() > button->fontMetrics().horizontalAdvance(button->text()),
                 qPrintable(button->text()));
    }
  }

  void verifyEverythingFits() const {
    verifyButtonsHoldTheirWords();
    const QByteArray where =
        (chapterHeading(state().chapter()) +
         QString(", part %1, phase %2").arg(state().part() + 1).arg(indexOf(step().phase())))
            .toUtf8();
    QCOMPARE(window_->size(), projector());
    for (const QAbstractScrollArea* area : window_->findChildren<QAbstractScrollArea*>()) {
      if (!area->isVisible()) continue;
      QVERIFY2(!area->horizontalScrollBar()->isVisible(), where);
      QVERIFY2(!area->verticalScrollBar()->isVisible(), where);
      QVERIFY2(projectedPixels(*area) >= (area->objectName() == "lesson_change" ? 16 : 20), where);
    }
    for (const QLabel* label : window_->findChildren<QLabel*>()) {
      if (!label->isVisible() || label->text().isEmpty()) continue;
      QVERIFY2(projectedPixels(*label) >= 20, qPrintable(label->text()));
      QVERIFY2(!label->text().contains("**"), qPrintable(label->text()));
    }
  }

  // With only a clicker's one key, as far as the next step.
  void walkStep() const {
    const LessonStep& lesson = step().step();
    press(Qt::Key_A);
    QVERIFY(step().prediction() == 0U);
    for (int presses = 0; step().phase() == Phase::predict; ++presses) {
      QVERIFY(presses <= 6);
      verifyNothingIsGivenAway();
      if (presses <= 2) verifyEverythingFits();
      press(Qt::Key_PageDown);
    }
    QCOMPARE(wordsOf("reveal"), saidPlainly(lesson.before.reveal));
    QVERIFY(step().before()->run.agreesWith(lesson.before.stated) && optionsMarkedRight() > 0);
    verifyEverythingFits();
    if (!lesson.hasChange()) return;
    press(Qt::Key_PageDown);
    QCOMPARE(optionsMarkedRight(), 0U);
    QCOMPARE(wordsOf("reveal"), "");
    QVERIFY(lesson.control.empty() || find<QWidget>(qString(lesson.control)).isVisible());
    const bool altersCode = lesson.before.java != lesson.after.java;
    QVERIFY(!altersCode || find<QTextEdit>("lesson_code").isVisible());
    verifyEverythingFits();
    press(Qt::Key_PageDown);
    QCOMPARE(wordsOf("reveal"), saidPlainly(lesson.after.reveal));
    QVERIFY(step().after()->run.agreesWith(lesson.after.stated) && optionsMarkedRight() > 0);
    QVERIFY(!altersCode || find<QTextEdit>("lesson_change").isVisible());
    QCOMPARE(wordsOf("setup"), saidPlainly(lesson.setup));
    verifyEverythingFits();
  }

 private Q_SLOTS:
  void init() { startAfresh(); }
  void cleanup() { closeWindow(); }

  void aClickerPresentsEveryLesson_data() {
    QTest::addColumn<bool>("chinese");
    QTest::newRow("English") << false;
    QTest::newRow("Chinese") << true;
  }
  void aClickerPresentsEveryLesson() {
    QFETCH(bool, chinese);
    launch(chinese ? Language::chinese : Language::english);
    trigger("present");
    // The screen of a test is not a projector's.
    window_->showNormal();
    window_->resize(projector());
    settle();
    for (bool last = false; !last && !QTest::currentTestFailed(); press(Qt::Key_PageDown)) {
      last = state().isAtLastPage();
      verifyButtonsHoldTheirWords();
      if (state().isAtStep()) walkStep();
      if (state().page().kind != CoursePage::Kind::part) verifyEverythingFits();
    }
    for (const Chapter& chapter : state().course()->chapters)
      QCOMPARE(state().progress().isFinished(chapter), chapter.lesson() != nullptr);
  }

  void aStepKeepsItsStateInAnotherLanguageAndCanBeReset() {
    click("next");
    click("option1");
    click("reveal_now");
    QCOMPARE(wordsOf("feedback"), "Not what you predicted.");
    trigger("language");
    QVERIFY(wordsOf("question").contains("订单"));
    QVERIFY(step().phase() == Phase::revealed && find<QAbstractButton>("option1").isChecked());
    click("reset");
    verifyNothingIsGivenAway();
    QVERIFY(!step().prediction());
  }

  void playingStopsShortOfTheAnswer() {
    const std::vector<Chapter>& chapters = state().course()->chapters;
    state().goTo(static_cast<std::size_t>(std::ranges::find(chapters, "05-expiry", &Chapter::id) -
                                          chapters.begin()),
                 3);
    settle();
    Playback& playback = step().playback();
    playback.toEnd();
    // The first execution has finished its work, and has not yet deleted the second's lock.
    QVERIFY(playback.now() > Instant(7_s));
    for (const Event& event : playback.episode()->events) {
      const auto* changed = event.as<event::KeyChanged>();
      if (changed != nullptr && changed->change == KeyChange::deleted)
        QVERIFY(playback.episode()->indexOfEvent(event) > playback.cursor());
    }
  }

  void theLearnersOwnValueIsRunAndCanBeExplored() {
    goTo("01-sources");
    find<QTabBar>("parts").setCurrentIndex(1);
    settle();
    click("reveal_now");
    click("next");
    type("client.timeout", "1.1s");  // Still shorter than the work.
    QCOMPARE(step().after()->run.number, 2.0);
    QCOMPARE(wordsOf("reveal"), "");
    click("explore");
    QVERIFY(!find<QComboBox>("chapters").isVisible());
    COMPARE_TEXT(typedValue(window_->workspace().scenario(), standardCatalogue(), "client.timeout"),
                 "1.1s");
  }

  void whatIsHalfTypedDoesNotFollowToTheNextStep() {
    state().goTo(0, 1);
    settle();
    for (const Qt::Key key : {Qt::Key_R, Qt::Key_PageDown, Qt::Key_PageDown}) press(key);
    auto& line = find<QLineEdit>("client.timeout");
    line.setFocus();
    line.selectAll();
    QTest::keyClicks(&line, "3s");
    press(Qt::Key_PageDown);
    QCOMPARE(state().part(), 2U);
    verifyNothingIsGivenAway();
  }

  void aPathIsFollowedAndRemembered() {
    QVERIFY(wordsOf("intro").contains("idempotent") && find<QWidget>("map").isVisible());
    chooseData("paths", "hour");
    launch();
    QCOMPARE(find<QWidget>("agenda").findChildren<QLabel*>().size(), 7);
    press(Qt::Key_PageDown);
    while (state().isAtStep()) press(Qt::Key_PageDown);
    QVERIFY(wordsOf("takeaway").contains("You cannot stop requests"));
    press(Qt::Key_PageDown);
    COMPARE_TEXT(state().chapter().id, "04-locks");
    press(Qt::Key_PageUp);
    QVERIFY(state().page().kind == CoursePage::Kind::takeaway);
  }

  void theCodeShowsItsChangeInEitherLanguage() {
    state().goToStep("6.6");
    settle();
    const auto code = [&] { return find<QTextEdit>("lesson_code").toPlainText(); };
    QVERIFY(code().contains("payments.charge(null") && !code().contains("charge(key"));
    for (const Qt::Key key : {Qt::Key_R, Qt::Key_PageDown}) press(key);
    QVERIFY(code().contains("- payments.charge(null") && code().contains("+ payments.charge(key"));
    press(Qt::Key_L);
    QVERIFY2(code().contains("-   charge()") && code().contains("+   charge{"), qPrintable(code()));
  }

  void notesAndBothLanguagesFollowTheStep() {
    state().goToStep("4.1");
    settle();
    press(Qt::Key_T);
    QVERIFY(wordsOf("question").contains("Is it stopped?") && wordsOf("question").contains("拦住"));
    press(Qt::Key_S);
    QVERIFY(wordsOf("notes").contains("common design"));
    trigger("present");
    state().goToStep("6.1");
    QVERIFY(wordsOf("notes").contains("check-then-act"));
    trigger("list_keys");
    QVERIFY(std::ranges::count(find<QWidget>("keys").findChildren<QLabel*>(), "Vote",
                               &QLabel::text) == 1);
  }

  void aCourseCanTeachASystemOfItsOwn() {
    const ScratchFolder folder;
    std::ofstream(folder / "course.toml")
        << "format = 1\ntitle = 'Shop'\ncontents = ['one.toml', 'two.toml']\n";
    std::ofstream(folder / "one.toml") << kShopLesson;
    std::ofstream(folder / "two.toml") << kShopExercise;
    state().openFolder(qt((folder / "").string()));
    settle();
    while (step().phase() != Phase::compare) press(Qt::Key_PageDown);
    QCOMPARE(step().after()->run.number, 0);
    click("layer.inbox.enabled");
    QCOMPARE(step().after()->run.number, 1);

    state().goTo(0, 1);
    settle();
    click("reveal_now");
    const auto& designs = find<QTableWidget>("designs");
    QCOMPARE(designs.horizontalHeaderItem(2)->text(), "ship: duplicated");
    QCOMPARE(designs.item(0, 1)->text() + designs.item(1, 1)->text(), "01");
    choosePath("answers-en.html", qt((folder / "key.html").string()));
    VERIFY_CONTAINS(bytesIn(folder / "key.html"), "ship: duplicated");

    goTo("two");
    QCOMPARE(find<QListWidget>("consumer.steps").count(), 2);
    QVERIFY(wordsOf("verdict") != "Passed");
    click("layer.inbox.enabled");
    QCOMPARE(wordsOf("verdict"), "Passed");
  }

  void anInstructorEditsACopyOfTheCourse() {
    const QTemporaryDir home;
    choosePath("copy_course", home.filePath("mine"));
    QCOMPARE(state().folder(), home.filePath("mine"));
    const auto list = [&](const QByteArray& names) {
      QFile file(home.filePath("mine/course.toml"));
      QVERIFY(file.open(QIODevice::WriteOnly));
      file.write("format = 1\ntitle = 'Short'\ncontents = [" + names + "]\n");
    };
    list("'04-locks.toml'");
    trigger("reload_course");
    QCOMPARE(find<QComboBox>("chapters").currentText(), "Lesson 1: A lock is not a memory");
    choosePath("answers-zh.html", home.filePath("key.html"));
    QFile key(home.filePath("key.html"));
    QVERIFY(key.open(QIODevice::ReadOnly) && key.readAll().contains("锁不是记忆"));

    list("'gone.toml'");
    trigger("reload_course");
    QVERIFY(find<QMessageBox>().text().contains("gone.toml"));
    QCOMPARE(state().course()->chapters.size(), 1U);
    launch();
    QCOMPARE(state().course()->chapters.size(), 19U);
    QVERIFY(wordsOf("notice").contains("gone.toml"));
  }

  void markdownCarriesOnlyText() {
    const QString html = markdownHtml("**a** `b` <img src=x> ![c](c.png) [d](d.html)");
    QVERIFY2(html.contains("<b>a</b> <code>b</code> &lt;img src=x&gt;"), qPrintable(html));
    QVERIFY(!html.contains("c.png") && !html.contains("d.html"));
  }
};

IDEMSIM_SUITE(LearnViewTest)

}  // namespace idemsim::test

#include "learn_view_test.moc"
