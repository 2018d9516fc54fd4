#include "simulation/classroom/board.h"
#include "tests/classroom/hosted_class.h"

namespace idemsim::test {

class ClassExercisesTest : public HostedClass {
  Q_OBJECT

  const Chapter& chapter(const std::string& name) const {
    return course_->chapters[exerciseNamed(*course_, name)];
  }

 private Q_SLOTS:
  void init() { startClass(); }
  void cleanup() { host_.reset(); }

  void aWrongScriptComesBackWithItsTimelineInEitherLanguage() {
    const ClassClient ada = joined("Ada");
    const std::string id = ada.send("mend-handler", scriptForm("mend-handler/only-the-index.lua"));
    const nlohmann::json cases = ada.awaitJudgement(id)["cases"];
    const auto failed =
        std::ranges::find_if(cases, [](const auto& each) { return each["passed"] == false; });
    QVERIFY(failed != cases.end());
    const std::string call = fmt::format("case?answer={}&case={}", id, failed - cases.begin());
    const nlohmann::json episode = ada.get(call).json();
    QCOMPARE(episode["story"]["outcome"], "Duplicated");
    VERIFY_CONTAINS(episode["story"]["facts"].get<std::string>(), "1 order, 2 charges");
    QCOMPARE(episode["timeline"]["frames"].size(), episode["moments"].size());
    QCOMPARE(ada.get(call + "&language=zh").json()["story"]["outcome"], "重复");
    VERIFY_CONTAINS(ada.get("answer?language=zh&answer=" + id).body, "生效的次数");
  }

  void aMistakeInAScriptHasItsLine() {
    const ClassClient ada = joined("Ada");
    const nlohmann::json answer = ada.awaitJudgement(
        ada.send("mend-handler", {{"script", "function handle(req)\n\nwrit()\nend"}}));
    QCOMPARE(answer["result"], "error");
    QVERIFY2(answer["error"].get<std::string>().starts_with("Line 3: \"writ\" is not known"),
             answer["error"].dump().c_str());
  }

  void ticketsAreJudged() {
    const ClassClient ada = joined("Ada");
    nlohmann::json form;
    for (const SupportTicket& ticket : chapter("support-desk").exercise()->tickets)
      form["tickets"].push_back({{"cause", ticket.stated.cause},
                                 {"order", *ticket.stated.orderExists ? "true" : "false"}});
    QCOMPARE(ada.awaitJudgement(ada.send("support-desk", form))["result"], "passed");
  }

  void aDesignsFieldsFollowItsEdits() {
    const ClassClient ada = joined("Ada");
    const auto keys = [&](const nlohmann::json& form) {
      std::string all;
      for (const nlohmann::json& field : ada.post("form?page=repair-consumer/1", form).json())
        all += field["key"].get<std::string>() + " ";
      return all;
    };
    QVERIFY(keys(editsForm({})).find("unique_index.key") == std::string::npos);
    const nlohmann::json mended =
        editsForm({{"marker.enabled", "false"}, {"unique_index.enabled", "true"}});
    VERIFY_CONTAINS(keys(mended), "unique_index.key");
    QCOMPARE(ada.awaitJudgement(ada.send("repair-consumer", mended))["result"], "passed");
  }

  void everyFieldOfEveryFormTakesItsOwnValue() {
    startClass({.requestsOfEach = {10'000, 1_ms}});
    const ClassClient bo = joined("Bo");
    for (const char* name : {"lock-ttl", "repair-consumer", "design-review", "break-it"}) {
      const std::string call = fmt::format("form?page={}/1", name);
      std::vector<std::pair<std::string, std::string>> opening;
      for (const nlohmann::json& field : bo.post(call, editsForm({})).json()) {
        const std::string key = field["key"];
        if (key.ends_with(".enabled") || field["type"] == "add") opening.emplace_back(key, "true");
      }
      const nlohmann::json fields = bo.post(call, editsForm(opening)).json();
      QVERIFY(fields.is_array() && !fields.empty());
      for (const nlohmann::json& field : fields) {
        if (!field.contains("value")) continue;
        auto edits = opening;
        edits.emplace_back(field["key"], field["value"]);
        const ClassReply reply = bo.post(call, editsForm(edits));
        QVERIFY2(reply.status == 200 && reply.json() == fields,
                 (field.dump() + reply.body).c_str());
      }
    }
  }

  void faultsCanBeAddedAndRemoved() {
    const ClassClient ada = joined("Ada");
    const nlohmann::json answer =
        ada.awaitJudgement(ada.send("break-it", editsForm({{"fault", ""},
                                                           {"fault", ""},
                                                           {"fault.2.kind", "crash"},
                                                           {"fault.2.point", "write"},
                                                           {"fault.1", ""}})));
    const QString text = qt(answer["text"].get<std::string>());
    QCOMPARE(text.count("[[fault]]"), 1);
    QVERIFY(text.contains("crash"));
    QCOMPARE(answer["cases"][0]["hasTimeline"], true);
  }

  void theBoardKeepsAPassAndNamesTheCaseThatStopsMost() {
    const auto sends = [&](const ClassClient& who, const std::string& file) {
      const std::string id = who.send("mend-handler", scriptForm("mend-handler/" + file));
      who.awaitJudgement(id);
      return id;
    };
    const ClassClient ada = joined("Ada");
    sends(ada, "two-guards.lua");
    QCOMPARE(sends(ada, "refuses-all.lua"), sends(ada, "refuses-all.lua"));
    for (const char* name : {"Bo", "Cy"}) sends(joined(name), "start.lua");
    sends(joined("Di"), "refuses-all.lua");
    joined("Ed").post("hint?page=mend-handler/1&count=99");

    const Board board = boardOf(host_->room(), chapter("mend-handler"));
    COMPARE_TEXT(board.summary(LessonLanguage::english).english(),
                 "1 of 5 passed. The case that stops most: Any two faults (2).");
    QCOMPARE(board.rows[0].tries, 2U);
    QCOMPARE(board.rows[4].hints, 3U);
    std::string marks;
    const nlohmann::json exported = instructor().get("marks?format=json").json();
    for (const nlohmann::json& row : exported["marks"])
      marks += fmt::format("{} {} {}; ", row["author"].get<std::string>(),
                           row["result"].get<std::string>(), row["cases_passed"].dump());
    COMPARE_TEXT(marks, "Ada passed 6; Bo failed 4; Cy failed 4; Di failed 0; ");
    const Scenario opened = exampleOf(host_->room(), *board.rows[1].answer).first;
    QVERIFY(metricsFrom(opened).harmed() > 0);
  }
};

IDEMSIM_SUITE(ClassExercisesTest)

}  // namespace idemsim::test

#include "class_exercises_test.moc"
