#include <QProcess>
#include <QTemporaryDir>
#include <fstream>

#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class WorkshopCommandsTest : public QObject {
  Q_OBJECT

  // The exit status. What was printed is left in `said_`.
  int statusOf(const QStringList& arguments) {
    QProcess program;
    program.setWorkingDirectory(home_.path());
    program.setProcessChannelMode(QProcess::MergedChannels);
    program.start(IDEMSIM_PROGRAM, arguments);
    program.waitForFinished(-1);
    said_ = program.readAll().toStdString();
    return program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1;
  }
  std::filesystem::path pathTo(const QString& name) const {
    return home_.filePath(name).toStdString();
  }
  QByteArray bytesOf(const QString& name) const {
    QFile file(home_.filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
  }

  QTemporaryDir home_;
  std::string said_;

 private Q_SLOTS:
  void initTestCase() {
    std::filesystem::create_directories(pathTo("top/mine"));
    for (const char* name : {"04-locks.toml", "lock-ttl.toml"})
      std::filesystem::copy(sourcePath("resources/lessons") / name, pathTo("top/mine"));
    for (const char* top : {"top/mine/java", "java"})
      std::filesystem::copy(sourcePath("resources/lessons/java"), pathTo(top),
                            std::filesystem::copy_options::recursive);
    std::ofstream(pathTo("top/mine/course.toml"))
        << "format = 1\ntitle = '<b>Mine</b>'\ncontents = ['04-locks.toml', 'lock-ttl.toml']\n";
  }

  void theBuiltInLessonsPassTheirCheck() {
    QVERIFY2(statusOf({"check", qt(sourcePath("resources/lessons").string())}) == 0, said_.c_str());
    VERIFY_CONTAINS(said_, "design-review.toml: stock");
  }

  void checkFindsACourseOrOneLesson() {
    QCOMPARE(statusOf({"check", "top"}), 0);
    VERIFY_CONTAINS(said_, "7 passed, 0 failed.");
    QByteArray lesson = bytesOf("top/mine/04-locks.toml");
    std::ofstream(pathTo("wrong.toml"))
        << lesson.replace("lock.ttl=1h", "lock.release=never").toStdString();
    QCOMPARE(statusOf({"check", "wrong.toml"}), 1);
    VERIFY_CONTAINS(said_, "After the change: The run answers 1; the lesson says 2.");
    std::ofstream(pathTo("wrong.toml")) << lesson.replace("choices", "choises").toStdString();
    QCOMPARE(statusOf({"check", "wrong.toml"}), 2);
  }

  void markGivesOneTable() {
    std::filesystem::create_directory(pathTo("answers"));
    std::ofstream(pathTo("answers/a.toml")) << "format = 1\n[lock]\nttl = '8s'\n";
    std::ofstream(pathTo("answers/b.toml")) << "format = 1\n[lock]\nttl = '1min'\n";
    std::ofstream(pathTo("answers/c.toml")) << "ttl 8";
    QCOMPARE(
        statusOf({"mark", "lock-ttl", "answers", "--lessons", "top/mine", "--out", "marks.csv"}),
        0);
    VERIFY_CONTAINS(said_, "1 of 3 passed.");
    const std::string table = bytesOf("marks.csv").replace('"', "").toStdString();
    VERIFY_CONTAINS(table, "run_id,exercise,file,variant,result,cases_passed,cases,detail");
    VERIFY_CONTAINS(table, "1,lock-ttl,a.toml,,passed,2,2,");
    VERIFY_CONTAINS(table, "1,lock-ttl,b.toml,,failed,1,2,[The holder crashes]");
    VERIFY_CONTAINS(table, "1,lock-ttl,c.toml,,error,,,c.toml:1");

    QCOMPARE(statusOf({"mark", "lock-tll", "answers"}), 2);
    VERIFY_CONTAINS(said_, "Did you mean \"lock-ttl\"");
    QCOMPARE(statusOf({"mark", "lock-ttl", "nowhere"}), 2);
    QCOMPARE(statusOf({"mark", "lock-ttl", "answers", "--out", "marks.doc"}), 2);
    QCOMPARE(statusOf({"mark", "lock-ttl", "answers", "--runs", "0"}), 2);
  }

  void onlyTheKeyHoldsTheAnswers() {
    QCOMPARE(statusOf({"handout", "--lessons", "top/mine", "handout.html"}), 0);
    QCOMPARE(statusOf({"handout", "--lessons", "top/mine", "--key", "key.html"}), 0);
    const QByteArray handout = bytesOf("handout.html");
    const QByteArray key = bytesOf("key.html");
    for (const char* shared :
         {"Is it stopped?", "Raise the TTL to an hour", "+ if (!redis", "<img", "&lt;b&gt;Mine"})
      QVERIFY2(handout.contains(shared) && key.contains(shared), shared);
    for (const char* secret : {"Answer: No: two orders", "deleted the lock after", "Hint 1", "9s"})
      QVERIFY2(key.contains(secret), secret);
    for (const char* secret : {"Answer: ", "deleted the lock after", "Hint 1"})
      QVERIFY2(!handout.contains(secret), secret);
  }

  void theKeyIsSmallAndAPathIsShorter() {
    QCOMPARE(statusOf({"handout", "--key", "--bilingual", "all.html"}), 0);
    QVERIFY2(bytesOf("all.html").size() < 5'000'000,
             QByteArray::number(bytesOf("all.html").size()));
    QCOMPARE(statusOf({"handout", "--path", "hour", "--bilingual", "hour.html"}), 0);
    for (const char* part : {"A lock is not a memory / 锁不是记忆", "class OrderEndpoint"})
      QVERIFY2(bytesOf("hour.html").contains(part), part);
    QVERIFY(!bytesOf("hour.html").contains("Ways to write a token"));
    QCOMPARE(statusOf({"handout", "--path", "our", "hour.html"}), 2);
    VERIFY_CONTAINS(said_, "Did you mean \"hour\"");
  }

  void theHandoutComesInChineseAndAsPdf() {
    QCOMPARE(statusOf({"handout", "--language", "zh", "zh.html"}), 0);
    for (const char* part : {"锁不是记忆", "设计评审清单", ">误删</td>"})
      QVERIFY2(bytesOf("zh.html").contains(part), part);
    QCOMPARE(statusOf({"handout", "--lessons", "top/mine", "--key", "key.pdf"}), 0);
    QVERIFY(bytesOf("key.pdf").startsWith("%PDF"));
    QCOMPARE(statusOf({"handout", "key.docx"}), 2);
    QCOMPARE(statusOf({"handout", "--lessons", "top/mine", "key.pdf/inside.pdf"}), 4);
  }
};

IDEMSIM_SUITE(WorkshopCommandsTest)

}  // namespace idemsim::test

#include "workshop_commands_test.moc"
