#include <QTcpSocket>
#include <list>

#include "tests/classroom/hosted_class.h"
#include "tests/results/full_disk.h"

namespace idemsim::test {

class ClassLimitsTest : public HostedClass {
  Q_OBJECT

  QByteArray rawReplyTo(const QByteArray& request) const {
    QTcpSocket socket;
    socket.connectToHost("127.0.0.1", static_cast<quint16>(port()));
    socket.write(request);
    QByteArray reply;
    while (socket.waitForReadyRead()) reply += socket.readAll();
    return reply;
  }

 private Q_SLOTS:
  void init() { startClass(); }
  void cleanup() { host_.reset(); }

  void itListensOnLoopbackAlone() {
    QVERIFY(host_->invitation().isLoopback);
    const std::string listening = fmt::format("0100007F:{:04X} 00000000:0000 0A", port());
    VERIFY_CONTAINS(bytesIn("/proc/net/tcp"), listening);
    host_.reset();
    QVERIFY(bytesIn("/proc/net/tcp").find(listening) == std::string::npos);
  }

  void sizesAreLimited() {
    const ClassClient ada = joined("Ada");
    const auto sendOf = [&](std::size_t bytes) {
      return ada.post("answer?page=mend-handler/1", {{"script", std::string(bytes, ' ')}});
    };
    QCOMPARE(sendOf(16'385).error(), "An answer can have 16,384 bytes at most.");
    QCOMPARE(sendOf(70'000).status, 413);
    QCOMPARE(sendOf(16'384).status, 200);
    for (const std::string& name : {std::string(41, 'a'), std::string(" "), std::string("a\nb")})
      VERIFY_CONTAINS(stranger().join(host_->room().joinCode(), name).error(),
                      "1 to 40 characters");
    joined(QString(40, QChar(0x660E)).toStdString());
  }

  void aRequestWithoutEndIsCutOff() {
    const QByteArray chunk = "8000\r\n" + QByteArray(0x8000, ' ') + "\r\n";
    for (const QByteArray& request :
         {"GET /" + QByteArray(200'000, 'a'),
          "GET / HTTP/1.1\r\n" + QByteArray("A: b\r\n").repeated(40'000),
          "POST /api/join HTTP/1.1\r\nContent-Type: application/json\r\nTransfer-Encoding: "
          "chunked\r\n\r\n" +
              chunk.repeated(8),
          QByteArray("POST /api/join HTTP/1.1\r\nContent-Type: "
                     "application/json\r\nContent-Encoding: gzip\r\n\r\n")})
      QVERIFY2(!rawReplyTo(request).startsWith("HTTP/1.1 2"), request.left(60));
    const QByteArray whole = rawReplyTo("GET / HTTP/1.1\r\n\r\n");
    QVERIFY(whole.startsWith("HTTP/1.1 200"));
    // One that the library had parsed would get parts, or an error.
    for (const QByteArray& range :
         {QByteArray("0-,").repeated(2500) + "0-", QByteArray("nonsense")})
      QCOMPARE(rawReplyTo("GET / HTTP/1.1\r\nrAnge: bytes=" + range + "\r\n\r\n"), whole);
  }

  void oddBodiesAreRefused() {
    const ClassClient ada = joined("Ada");
    for (const std::string& body : std::vector<std::string>{
             "{", "7", "null", "[]", std::string(30'000, '[') + std::string(30'000, ']'),
             R"({"code":1,"script":[],"edits":7,"tickets":[3]})", "\xff"}) {
      for (const char* call : {"join", "answer?page=mend-handler/1", "answer?page=break-it/1",
                               "answer?page=support-desk/1"})
        QCOMPARE(ClassClient::replyOf(
                     ada.connect().Post(std::string("/api/") + call, body, "application/json"))
                     .status,
                 400);
    }
    for (const char* query : {"&half=0&option=3", "&half=2&option=0", "&half=0&option=-1", ""})
      QCOMPARE(ada.post("vote?" + kStep + query).status, 400);
    QCOMPARE(ada.post("hint?count=1&" + kStep).status, 404);
    QCOMPARE(ada.post("vote?page=opening&half=0&option=0").status, 404);
  }

  void attendeesRequestsAndAnswersAreCounted() {
    startClass({.attendees = 2, .answersOfEach = 1, .requestsOfEach = {3, 1_h}});
    const ClassClient ada = joined("Ada");
    const ClassClient bo = joined("Bo");
    QCOMPARE(stranger().join(host_->room().joinCode(), "Cy").error(),
             "The class is full: it takes 2 attendees.");
    ada.send("lock-ttl", editsForm({}));
    QTRY_VERIFY_WITH_TIMEOUT(host_->room().file().unjudgedAnswers().empty(), 120'000);
    QCOMPARE(ada.post("answer?page=lock-ttl/1", editsForm({{"lock.ttl", "9s"}})).error(),
             "An attendee can send 1 answers at most.");
    QCOMPARE(ada.get("state").status, 200);
    QCOMPARE(ada.get("state").status, 429);
    QCOMPARE(bo.get("state").status, 200);
  }

  void stalledConnectionsHoldUpNobody() {
    const ClassClient ada = joined("Ada");
    std::list<QTcpSocket> stalled(60);
    for (QTcpSocket& each : stalled) {
      each.connectToHost("127.0.0.1", static_cast<quint16>(port()));
      each.write("POST /api/vote HTTP/1.1\r\n");
      QVERIFY(each.waitForBytesWritten());
    }
    QCOMPARE(ada.post("vote?" + kStep + "&half=0&option=1").status, 200);
    // It was answered while they still stood.
    QVERIFY(!stalled.front().waitForReadyRead(1));
    QCOMPARE(stalled.front().state(), QTcpSocket::ConnectedState);
  }

  void aSlowScriptHoldsUpNobodyAndIsStopped() {
    // Each execution stays within its allowance, but a search has thousands.
    const nlohmann::json slow{
        {"script", "for i = 1, 5e5 do end\n" +
                       scriptForm("mend-handler/two-guards.lua")["script"].get<std::string>()}};
    startClass({.judging = 1_h});
    ClassClient ada = joined("Ada");
    const std::string id = ada.send("mend-handler", slow);
    QCOMPARE(ada.post("answer?page=lock-ttl/1", editsForm({})).error(),
             "Your last answer is still being judged.");
    const ClassClient bo = joined("Bo");
    const nlohmann::json endless = bo.awaitJudgement(
        bo.send("mend-handler", {{"script", "function handle(req) while true do end end"}}));
    VERIFY_CONTAINS(endless["cases"][0]["words"].get<std::string>(), "a loop that never ends");
    const nlohmann::json hungry{
        {"script",
         "local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(900) .. i end function handle() end"}};
    VERIFY_CONTAINS(bo.awaitJudgement(bo.send("mend-handler", hungry)).dump(), "more than 4 MiB");
    for (const char* name : {"Cy", "Di"}) joined(name).send("mend-handler", slow);
    QCOMPARE(bo.awaitJudgement(bo.send("lock-ttl", editsForm({})))["result"], "failed");
    QCOMPARE(ada.get("answer?answer=" + id).json()["result"], "");

    resumeClass({.judging = 50_ms});
    ada.port = port();
    QCOMPARE(ada.awaitJudgement(id)["error"], "It could not be judged within 50ms.");
  }

  void aFullDiskConfirmsNothingAndSaysSo() {
    const ClassClient ada = joined("Ada");
    const std::string vote = "vote?" + kStep + "&half=0&option=1";
    std::vector<ClassReply> replies;
    {
      const FullDisk full(0);
      replies = {ada.post(vote), ada.post("answer?page=lock-ttl/1", editsForm({}))};
    }
    for (const ClassReply& reply : replies) {
      QCOMPARE(reply.status, 507);
      VERIFY_CONTAINS(reply.error(), "It was not saved");
    }
    VERIFY_CONTAINS(instructor().get("state").json()["desk"]["trouble"].get<std::string>(),
                    "class.sqlite cannot be written: The disk is full");
    QVERIFY(!ada.get("state?" + kStep).json()["polls"][0].contains("vote"));
    QCOMPARE(ada.post(vote).status, 200);
    QVERIFY(host_->room().file().trouble().empty());
  }
};

IDEMSIM_SUITE(ClassLimitsTest)

}  // namespace idemsim::test

#include "class_limits_test.moc"
