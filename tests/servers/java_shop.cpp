#include "tests/servers/java_shop.h"

#include <QDirIterator>

#include "simulation/scenario/files.h"
#include "tests/servers/patience.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

JavaShop::JavaShop() {
  QStringList arguments{"-Xlint:all,-path", "-Werror", "-d", classes_.path(), "-cp", classPath()};
  for (const char* folder : {"resources/lessons/java", "tests/servers/java"}) {
    for (QDirIterator files(qt(sourcePath(folder).string()), {"*.java"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();)
      arguments << files.next();
  }
  QProcess compiler;
  compiler.setProcessChannelMode(QProcess::MergedChannels);
  compiler.start("javac", arguments);
  if (!compiler.waitForFinished(-1) || compiler.exitCode() != 0)
    throw std::runtime_error("javac failed: " + compiler.readAll().toStdString());
}

JavaShop::~JavaShop() { restart(); }

QString JavaShop::classPath() const {
  QString path = classes_.path();
  for (const char* jar : {"spring3-core", "spring3-beans", "spring3-context", "spring3-jdbc",
                          "spring3-transaction", "spring3-web", "commons-logging", "postgresql"})
    path += QString(":/usr/share/java/%1.jar").arg(jar);
  return path;
}

void JavaShop::startAfresh(const std::string& folder) {
  sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public;"
      "CREATE TABLE charges (id serial, key text UNIQUE);"
      "CREATE TABLE messages (id serial, event_id text, order_id bigint);"
      "CREATE TABLE cache (key text PRIMARY KEY, value text);"
      "INSERT INTO cache VALUES ('token', 'ann')");
  sql(readTextFile(sourcePath("resources/lessons/java") / folder / "schema.sql"));
}

std::optional<std::string> JavaShop::run(const std::string& command) {
  constexpr int kKilled = 9;
  if (node_.state() == QProcess::NotRunning) {
    node_.start("java", {"-XX:TieredStopAtLevel=1", "-cp", classPath(), "trial.Trial"});
    node_.write(QByteArray::fromStdString(server_->jdbcUrl() + "\n"));
  }
  node_.write(QByteArray::fromStdString(command + "\n"));
  waitUntil("Java answers " + command,
            [&] { return node_.canReadLine() || node_.state() == QProcess::NotRunning; });
  if (node_.canReadLine()) return node_.readLine().trimmed().toStdString();
  if (node_.exitCode() != kKilled || node_.exitStatus() != QProcess::NormalExit)
    throw std::runtime_error(command + ": " + node_.readAllStandardError().toStdString());
  waitUntil("the database notices the kill",
            [&] { return sql(server_->countOfSessions()).value == "1"; });
  return std::nullopt;
}

void JavaShop::restart() {
  node_.closeWriteChannel();
  node_.waitForFinished();
}

int JavaShop::rowsIn(const std::string& table) {
  return std::stoi(sql("SELECT count(*) FROM " + table).value.value_or(""));
}

}  // namespace idemsim::test
