#include "tests/servers/server_process.h"

#include <unistd.h>

#include <QDir>
#include <QFile>
#include <QTcpServer>
#include <iostream>

#include "tests/servers/patience.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

QString launchScript(const std::string& name) {
  return qt(sourcePath("tests/servers/launch/" + name + ".sh").string());
}

}  // namespace

std::vector<quint16> freePorts(int count) {
  std::vector<QTcpServer> holders(static_cast<std::size_t>(count));
  std::vector<quint16> ports;
  for (QTcpServer& holder : holders) {
    if (!holder.listen(QHostAddress::LocalHost)) throw std::runtime_error("no port is free");
    ports.push_back(holder.serverPort());
  }
  return ports;
}

ServerProcess::ServerProcess(const std::string& name, const std::vector<std::string>& arguments)
    : name_(name), folder_(QDir::temp().filePath("idemsim-" + qt(name))) {
  if (!folder_.isValid()) throw std::runtime_error(folder_.errorString().toStdString());

  // Nothing is inherited, so that no setting for the user's own servers reaches this one.
  QProcessEnvironment environment;
  environment.insert("PATH", "/usr/bin:/bin");
  environment.insert("LANG", "C.UTF-8");
  environment.insert("HOME", folder_.path());
  environment.insert("SERVERS", qt(sourcePath("build/servers").string()));
  environment.insert("PASSWORD", qt(password_));
  keeper_.setProcessEnvironment(environment);
  // Out of reach of Ctrl+C, since it has work to do after the test has died.
  keeper_.setChildProcessModifier([] { setsid(); });
  keeper_.setStandardErrorFile(QProcess::nullDevice());

  QStringList words{folder_.path(), launchScript(name)};
  for (const std::string& argument : arguments) words << qt(argument);
  keeper_.start(launchScript("keeper"), words);
  if (!keeper_.waitForStarted()) throw std::runtime_error(keeper_.errorString().toStdString());
}

ServerProcess::~ServerProcess() {
  keeper_.closeWriteChannel();
  keeper_.waitForFinished(-1);
}

void ServerProcess::awaitStart(const std::function<void()>& connect) const {
  for (const QDeadlineTimer patience(kPatience);; QThread::msleep(20)) {
    try {
      return connect();
    } catch (const std::runtime_error& refusal) {
      if (!patience.hasExpired() && !QFile::exists(folder_.filePath("exited"))) continue;
      std::cerr << "The log of " << name_ << ":\n" << contentsOf("log");
      throw std::runtime_error(name_ + " did not start: " + refusal.what());
    }
  }
}

std::string ServerProcess::contentsOf(const QString& file) const {
  QFile opened(folder_.filePath(file));
  return opened.open(QIODevice::ReadOnly) ? opened.readAll().toStdString() : "";
}

}  // namespace idemsim::test
