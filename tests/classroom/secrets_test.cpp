// Who may see and do what.

#include "tests/classroom/hosted_class.h"

namespace idemsim::test {

class SecretsTest : public HostedClass {
  Q_OBJECT

 private Q_SLOTS:
  void init() { startClass(); }
  void cleanup() { host_.reset(); }

  void aStrangerSeesOnlyTheJoinPage() {
    joined("Ada").send("lock-ttl", editsForm({}));
    for (const std::string& secret :
         {ClassClient::freshSecret(), std::string(), host_->room().joinCode()}) {
      const ClassClient outsider{port(), secret};
      for (const char* call :
           {"contents", "state", "page?page=opening&phase=0", "answer?answer=1",
            "case?answer=1&case=0", "board?page=lock-ttl/1", "invitation", "marks?format=csv"})
        QCOMPARE(outsider.get(call).status, 401);
      for (const char* call : {"vote", "reveal", "hint", "form", "answer", "lead", "pace"})
        QCOMPARE(outsider.post(call).status, 401);
    }
    const std::string page = ClassClient::replyOf(stranger().connect().Get("/")).body;
    VERIFY_CONTAINS(page, "Join the class");
    for (const std::string& secret :
         {host_->room().joinCode(), host_->room().instructorSecret(), course_->title.english})
      QVERIFY2(page.find(secret) == std::string::npos, secret.c_str());
  }

  void guessingIsSlowed() {
    startClass({.wrongCodes = {3, 1_h}});
    for (const char* name : {"a", "b", "c", "d"}) joined(name);  // Right codes cost nothing.
    for (int guess = 0; guess < 3; ++guess) QCOMPARE(stranger().join("111111", "Eve").status, 403);
    // Or the right guess would still stand out.
    QCOMPARE(stranger().join(host_->room().joinCode(), "Eve").status, 429);
  }

  void anAllowanceComesBackWithTimeAndNotWithANewAddress() {
    RateLimit limit({2, 1_s});
    const auto now = RateLimit::Clock::now();
    QVERIFY(limit.take("a", now) && limit.take("a", now) && !limit.take("a", now));
    QVERIFY(limit.take("a", now + std::chrono::seconds(1)) &&
            !limit.take("a", now + std::chrono::seconds(1)));
    int allowed = 0;
    for (int address = 0; address < 5000; ++address)
      allowed += limit.take(std::to_string(address), now) ? 1 : 0;
    QCOMPARE(allowed, 999 + 2);
  }

  void aCodeIsTakenAsPeopleTypeIt() {
    const QString code = qt(host_->room().joinCode()).toLower().insert(3, ' ');
    const ClassClient ada = stranger();
    QCOMPARE(ada.join(" " + code.toStdString(), " Ada ").status, 200);
    QCOMPARE(ada.join(code.toStdString(), "Ada").status, 200);  // Her reply was lost.
    QCOMPARE(stranger().join(code.toStdString(), "ada").status, 409);
    QCOMPARE(host_->room().file().attendees().size(), 1U);
  }

  void nobodySeesAnAnswerBeforeItsReveal() {
    const ClassClient ada = joined("Ada");
    const auto open = [&] {
      std::string phases;
      for (const char phase : {'0', '1', '2', '3'}) {
        if (ada.get("page?" + kStep + "&phase=" + phase).status == 200) phases += phase;
      }
      return phases;
    };
    instructor().get("page?" + kStep + "&phase=3");  // It is now made, and kept.
    QCOMPARE(open(), "0");
    QCOMPARE(ada.post("reveal?" + kStep + "&half=0").status, 403);
    QCOMPARE(ada.post("vote?" + kStep + "&half=1&option=0").status, 403);
    QCOMPARE(ada.get("page?page=04-locks/takeaway&phase=0").status, 403);
    QCOMPARE(joined("Bo").post("vote?" + kStep + "&half=0&option=1").status, 200);
    QVERIFY(!ada.get("state?" + kStep).json()["polls"][0].contains("tally"));
    instructor().post("lead?" + kStep + "&phase=1");
    QCOMPARE(open(), "012");
    QCOMPARE(ada.get("state").json()["polls"][0]["tally"].dump(), "[0,1,0]");
    QCOMPARE(ada.post("vote?" + kStep + "&half=0&option=1").status, 409);
    instructor().post("lead?" + kStep + "&phase=3");
    QCOMPARE(open(), "0123");
    QVERIFY(!ada.get("state").json().contains("desk"));
  }

  void goingAloneRevealsToOneAndNeverTheProjectorsStep() {
    const ClassClient ada = joined("Ada");
    instructor().post("pace?alone=1");
    instructor().post("lead?page=04-locks/1&phase=0");
    QCOMPARE(ada.post("reveal?page=04-locks/1&half=0").status, 403);
    QCOMPARE(ada.post("reveal?" + kStep + "&half=0").status, 200);
    QCOMPARE(ada.get("page?" + kStep + "&phase=1").json()["right"].dump(), "[1]");
    QCOMPARE(ada.post("vote?" + kStep + "&half=0&option=1").status, 409);
    QCOMPARE(joined("Bo").get("page?" + kStep + "&phase=1").status, 403);
  }

  void anExerciseGivesNothingAwayUnasked() {
    const ClassClient ada = joined("Ada");
    const Exercise& exercise =
        *course_->chapters[exerciseNamed(*course_, "mend-handler")].exercise();
    const std::string page = ada.get("page?page=mend-handler/1&phase=0").body;
    VERIFY_CONTAINS(page, "pay:");
    for (const Wording& secret : {exercise.hints.front(), exercise.debrief, exercise.notes})
      QVERIFY(page.find(secret.english.substr(0, 20)) == std::string::npos);
    QVERIFY(page.find(scriptForm("mend-handler/two-guards.lua")["script"].dump()) ==
            std::string::npos);
    QVERIFY(ada.awaitJudgement(
                   ada.send("mend-handler", scriptForm("mend-handler/start.lua")))["debrief"]
                .empty());
    const std::string blank = ada.send("support-desk", nlohmann::json::object());
    QCOMPARE(ada.awaitJudgement(blank)["result"], "failed");
    QCOMPARE(ada.get("case?case=0&answer=" + blank).status, 404);
  }

  void nobodySeesAnothersWork() {
    const ClassClient ada = joined("Ada");
    const ClassClient bo = joined("Bo");
    const std::string id = ada.send("lock-ttl", editsForm({{"lock.ttl", "1234ms"}}));
    ada.awaitJudgement(id);
    for (const std::string& call : {"answer?answer=" + id, "case?case=0&answer=" + id}) {
      QCOMPARE(ada.get(call).status, 200);
      QCOMPARE(instructor().get(call).status, 200);
      QCOMPARE(bo.get(call).status, 404);
    }
    QVERIFY(bo.get("state?page=lock-ttl/1").json()["work"]["answers"].empty());
  }

  void nobodyActsAsTheInstructor() {
    const ClassClient ada = joined("Ada");
    for (const char* call : {"board?page=lock-ttl/1", "invitation", "marks?format=csv"})
      QCOMPARE(ada.get(call).status, 403);
    QCOMPARE(ada.post("lead?" + kStep + "&phase=3").status, 403);
    QCOMPARE(ada.post("pace?alone=1").status, 403);
    QCOMPARE(host_->room().lead(), ClassPlace());
    QVERIFY(!host_->room().isSelfPaced());
  }

  void anotherSitesPageCannotActForAUser() {
    const ClassClient ada = joined("Ada");
    const std::string vote = "/api/vote?" + kStep + "&half=0&option=1";
    const auto from = [&](const std::string& origin, const char* type) {
      return ClassClient::replyOf(ada.connect().Post(vote, {{"Origin", origin}}, "{}", type));
    };
    const std::string own = "http://127.0.0.1:" + std::to_string(port());
    for (const char* other : {"http://other.invalid", "null", "http://127.0.0.1:1"})
      QCOMPARE(from(other, "application/json").status, 403);
    QCOMPARE(from(own, "text/plain").status, 400);  // As a form would send it.
    QVERIFY(!ada.get("state?" + kStep).json()["polls"][0].contains("vote"));
    const ClassReply allowed = from(own, "application/json");
    QCOMPARE(allowed.status, 200);
    QVERIFY(!allowed.headers.contains("Access-Control-Allow-Origin") &&
            !allowed.headers.contains("Set-Cookie"));
    QCOMPARE(allowed.headers.find("X-Frame-Options")->second, "DENY");
  }

  void aFormCanEditOnlyWhatItsExerciseOffers() {
    const ClassClient ada = joined("Ada");
    for (const char* key : {"service.file", "service.code", "client.tries", "layer.mine.kind",
                            "expect.outcomes.correct", "fault"}) {
      const ClassReply reply = ada.post("answer?page=lock-ttl/1", editsForm({{key, "1"}}));
      QCOMPARE(reply.error(), "The exercise does not offer this setting.");
    }
    VERIFY_CONTAINS(ada.post("form?page=lock-ttl/1", editsForm({{"lock.ttl", "5"}})).error(),
                    "unit");
  }

  void namesStayTextInEveryExport() {
    const std::string name = "=1+1,<b>'; DROP TABLE answers --";
    const ClassClient ada = joined(name);
    const nlohmann::json answer = ada.awaitJudgement(ada.send("lock-ttl", editsForm({})));
    VERIFY_CONTAINS(answer["file"]["text"].get<std::string>(),
                    "\n# idemsim author: " + name + "\n");
    VERIFY_CONTAINS(instructor().get("marks?format=csv").body, ",\"'" + name + "\"");
    QCOMPARE(instructor().get("marks?format=json").json()["marks"][0]["author"], name);
    QVERIFY(instructor().get("marks?format=xlsx").body.starts_with("PK"));
    QCOMPARE(instructor().get("marks?format=csv/../x.csv").status, 400);
  }
};

IDEMSIM_SUITE(SecretsTest)

}  // namespace idemsim::test

#include "secrets_test.moc"
