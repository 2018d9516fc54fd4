#include <sqlite3.h>

#include <QTcpSocket>
#include <list>

#include "simulation/files/staged_file.h"
#include "tests/classroom/hosted_class.h"
#include "tests/support/served_class.h"

namespace idemsim::test {

class ServeTest : public QObject {
  Q_OBJECT

  void start(std::optional<ServedClass>& served,
             const QStringList& arguments = {"--port", "0"}) const {
    served.emplace(IDEMSIM_PROGRAM, qt(folder_->path().string()), arguments);
  }
  // What it said, if it was refused as bad input.
  std::string refusal(const QStringList& arguments) const {
    std::optional<ServedClass> served;
    start(served, arguments);
    return served->process().exitCode() == 2 ? served->said() : "It was not refused.";
  }

  std::optional<ScratchFolder> folder_;

 private Q_SLOTS:
  void init() { folder_.emplace(); }

  void whatWasConfirmedSurvivesAKill() {
    std::optional<ServedClass> served;
    start(served);
    const std::string code = served->code();
    ClassClient instructor{served->port(), served->instructorSecret()};
    instructor.post("lead?" + kStep + "&phase=0");
    ClassClient ada{served->port()};
    ada.join(code, "Ada");
    const std::string answer =
        ada.send("write-handler", scriptForm("write-handler/each-step-guarded.lua"));
    // They are still joining and voting when it dies.
    std::vector<ClassClient> confirmed;
    std::atomic<int> count = 0;
    std::jthread voters([&] {
      for (ClassClient next{ada.port};
           next.join(code, next.secret).status == 200 &&
           next.post("vote?" + kStep + "&half=0&option=2").status == 200;
           next = {ada.port}) {
        confirmed.push_back(next);
        ++count;
      }
    });
    while (count < 20) std::this_thread::yield();
    served->kill();
    voters.join();

    start(served);
    COMPARE_TEXT(served->code(), code);
    for (ClassClient& each : confirmed) {
      each.port = served->port();
      const nlohmann::json state = each.get("state").json();
      QCOMPARE(state["name"], each.secret);
      QCOMPARE(state["page"], "04-locks/2");
      QCOMPARE(state["polls"][0]["vote"], 2);
    }
    ada.port = instructor.port = served->port();
    QCOMPARE(ada.awaitJudgement(answer)["result"], "passed");
    QCOMPARE(instructor.get("invitation").status, 200);
  }

  void whenConnectionsRunOutTheLongestStalledMakesRoom() {
    std::optional<ServedClass> served;
    start(served);
    std::list<QTcpSocket> stalled(520);
    for (QTcpSocket& each : stalled) {
      each.connectToHost("127.0.0.1", static_cast<quint16>(served->port()));
      QVERIFY(each.waitForConnected());
    }
    QCOMPARE(ClassClient{served->port()}.join(served->code(), "Ada").status, 200);
    QVERIFY(stalled.front().waitForDisconnected());
    stalled.back().write("GET / HTTP/1.1\r\n\r\n");
    QVERIFY(stalled.back().waitForReadyRead() &&
            stalled.back().readAll().startsWith("HTTP/1.1 200"));
  }

  void aNewClassPutsTheLastAsideWhole() {
    std::optional<ServedClass> served;
    start(served);
    ClassClient ada{served->port()};
    ada.join(served->code(), "Ada");
    start(served, {"--port", "0", "--new"});
    VERIFY_CONTAINS(served->said(), "The last class is now in class-1.sqlite.");
    ada.port = served->port();
    QCOMPARE(ada.get("state").status, 401);
    QCOMPARE(ClassFile(*folder_ / "class-1.sqlite").attendeeWith(ada.secret)->name, "Ada");
    using std::filesystem::perms;
    QCOMPARE(std::filesystem::status(*folder_ / "class.sqlite").permissions(),
             perms::owner_read | perms::owner_write);
    served->process().terminate();
    QVERIFY(served->process().waitForFinished(120'000));
    QCOMPARE(served->process().exitCode(), 0);
    QVERIFY_THROWS_EXCEPTION(InputInTheWay, StagedFile(*folder_ / "class.sqlite"));
  }

  void whatCannotStartSaysWhyAndChangesNothing() {
    std::optional<ServedClass> running;
    start(running);
    ClassClient{running->port()}.join(running->code(), "Ada");
    const QString port = QString::number(running->port());
    VERIFY_CONTAINS(refusal({"--port", port, "--new"}),
                    "Port " + port.toStdString() + " is in use");
    VERIFY_CONTAINS(refusal({"--port", "0", "--new"}), "Another program is running this class");
    running.reset();
    for (const char* address : {"", "no address"})
      VERIFY_CONTAINS(refusal({"--listen", address}), "is not an address of this computer");
    VERIFY_CONTAINS(refusal({"--port", "65536"}), "--port");
    VERIFY_CONTAINS(refusal({"--port", "0", "--lessons",
                             qt(sourcePath("tests/released/1.0.0/course").string())}),
                    "taught from the built-in lessons");
    COMPARE_TEXT(folder_->listing(), "class.sqlite");
  }

  void aFileOfAnotherKindOrALaterFormatIsLeftAlone() {
    const std::filesystem::path file = *folder_ / "class.sqlite";
    std::ignore = ClassFile(file);
    QCOMPARE(SqliteConnection(file, SQLITE_OPEN_READWRITE).integer("PRAGMA user_version"), 1);
    SqliteConnection(file, SQLITE_OPEN_READWRITE).execute("PRAGMA user_version = 2");
    VERIFY_CONTAINS(refusal({"--port", "0"}), "a newer idemsim");
    for (const std::string& bytes :
         {bytesIn(sourcePath("tests/results/history-1.sqlite")), std::string("format = 1\n")}) {
      std::ofstream(file, std::ios::binary) << bytes;
      VERIFY_CONTAINS(refusal({"--port", "0"}), "is not a class");
      QVERIFY(bytesIn(file) == bytes);
    }
  }
};

IDEMSIM_SUITE(ServeTest)

}  // namespace idemsim::test

#include "serve_test.moc"
