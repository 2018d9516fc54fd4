#include <QSpinBox>
#include <QTableWidget>

#include "simulation/scenario/settings.h"
#include "tests/classroom/hosted_class.h"
#include "tests/ui/learn_window.h"
#include "ui/lessons/option_button.h"

namespace idemsim::test {

class ClassWindowTest : public LearnWindow {
  Q_OBJECT

  ClassHost& host() const { return *state().classState().host(); }
  void begin(const char* button) const {
    click("class_button");
    find<QSpinBox>("class_port").setValue(0);
    click(button);
    click("close_class");
  }
  ClassClient attendee(const std::string& name) const {
    ClassClient client{static_cast<int>(host().port())};
    client.join(host().room().joinCode(), name);
    return client;
  }

 private Q_SLOTS:
  void init() {
    std::filesystem::remove(usualClassFile());
    startAfresh();
  }
  void cleanup() { closeWindow(); }

  void itListensOnlyWhenAskedAndOnLoopbackUnlessTold() {
    press(Qt::Key_K);
    QVERIFY(state().classState().host() == nullptr);
    QCOMPARE(find<QComboBox>("class_address").currentData().toString(), "127.0.0.1");
    click("cancel");
    begin("new_class");
    const ClassClient ada = attendee("Ada");
    click("class_button");
    QCOMPARE(wordsOf("class_code"), qString(host().room().joinCode()));
    QCOMPARE(wordsOf("class_count"), "Joined: 1");
    QVERIFY_THROWS_EXCEPTION(BadInput, state().openFolder({}));
    click("stop_class");
    QCOMPARE(ada.get("state").status, 0);
  }

  void aPortInUseIsSaid() {
    const WebServer other({}, [](const WebRequest&) { return WebResponse(); });
    click("class_button");
    find<QSpinBox>("class_port").setValue(static_cast<int>(other.port()));
    click("new_class");
    QVERIFY(wordsOf("class_problem").contains("is in use"));
    QVERIFY(state().classState().host() == nullptr);
  }

  void theClassFollowsAndTheTallyComesWithTheReveal() {
    begin("new_class");
    state().goToStep("4.2");
    settle();
    const ClassClient ada = attendee("Ada");
    for (const ClassClient& each : {ada, attendee("Bo")})
      each.post("vote?" + kStep + "&half=0&option=2");
    attendee("Cy");
    QTRY_VERIFY(find<QAbstractButton>("class_button").text().endsWith("2 of 3 voted"));
    const auto votes = [this] {
      return dynamic_cast<OptionButton&>(find<QAbstractButton>("option3")).votes();
    };
    QCOMPARE(votes(), 0);
    QCOMPARE(ada.get("page?" + kStep + "&phase=1").status, 403);
    click("reveal_now");
    QCOMPARE(votes(), 2);
    QCOMPARE(ada.get("page?" + kStep + "&phase=1").status, 200);
    step().advance();
    step().compareWith(step().step().before.scenario);
    QCOMPARE(ada.get("page?" + kStep + "&phase=3").status, 403);

    Progress().forget();
    launch();
    begin("resume_class");
    QCOMPARE(idOfPage(*state().course(), state().page()), "04-locks/2");
    QCOMPARE((ClassClient{static_cast<int>(host().port()), ada.secret}.get("state").json()["name"]),
             "Ada");
  }

  void anAnswerOpensInExploreWithOrWithoutItsName() {
    begin("new_class");
    goTo("mend-handler");
    const ClassClient ada = attendee("<b>Ada</b>");
    ada.awaitJudgement(ada.send("mend-handler", scriptForm("mend-handler/start.lua")));
    QTRY_COMPARE(wordsOf("class_line"),
                 "The class: 0 of 1 passed. The case that stops most: Any two faults (1).");
    QCOMPARE(find<QLabel>("class_line").textFormat(), Qt::PlainText);
    for (const char* name : {"<b>Ada</b>", "An attendee"}) {
      window_->showView("learn");
      click("class_button");
      find<QAbstractButton>("nameless").setChecked(name[0] == 'A');
      QCOMPARE(find<QTableWidget>("board").item(0, 0)->text(), name);
      find<QTableWidget>("board").selectRow(0);
      click("explore_attendee");
      COMPARE_TEXT(window_->workspace().scenario()[settings::kTitle], name);
      VERIFY_CONTAINS(window_->workspace().scenario()[settings::service::kCode], "pay:");
    }
  }

  void aSavedAnswerHoldsItsAuthorAndItsExercise() {
    const ScratchFolder folder;
    Progress::setAuthor("Ada");
    goTo("mend-handler");
    const std::string script = exercise().script();
    choosePath("save_answer", qt((folder / "a.lua").string()));
    COMPARE_TEXT(bytesIn(folder / "a.lua"),
                 script + "-- idemsim exercise: mend-handler\n-- idemsim author: Ada\n");
    choosePath("open_answer", qt((folder / "a.lua").string()));
    COMPARE_TEXT(exercise().script(), script);
  }

  void eachComparedDesignShowsItsCode() {
    state().goToStep("9.1");
    settle();
    for (const auto& [design, call] :
         {std::pair(1U, "setIfAbsent"), {3U, "DuplicateKeyException"}}) {
      step().showDesign(design);
      settle();
      QVERIFY2(find<QTextEdit>("lesson_code").toPlainText().contains(call), call);
    }
  }
};

IDEMSIM_SUITE(ClassWindowTest)

}  // namespace idemsim::test

#include "class_window_test.moc"
