#pragma once

#include <sys/prctl.h>

#include <QProcess>
#include <QRegularExpression>
#include <csignal>
#include <stdexcept>
#include <string>

namespace idemsim::test {

// `idemsim serve`, running in a folder of the test's, and what it announced.
class ServedClass {
 public:
  ServedClass(const QString& program, const QString& folder, const QStringList& arguments) {
    process_.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    process_.setWorkingDirectory(folder);
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.start(program,
                   QStringList{"serve", "--language", "en", "--class", "class.sqlite"} + arguments);
    while (!said_.contains("Ctrl+C") && process_.waitForReadyRead(120'000))
      said_ += process_.readAll();
    if (!said_.contains("Ctrl+C")) process_.waitForFinished();
  }
  ServedClass(const ServedClass&) = delete;
  ServedClass& operator=(const ServedClass&) = delete;
  ~ServedClass() { kill(); }

  void kill() {
    process_.kill();
    process_.waitForFinished();
  }
  QProcess& process() { return process_; }

  std::string said() const { return said_.toStdString(); }
  int port() const { return std::stoi(announced("127.0.0.1:([0-9]+)")); }
  std::string address() const { return announced("(http:[^#\n]+)\n"); }
  std::string code() const { return announced("Join code: (.+)"); }
  std::string instructorSecret() const { return announced("#teach=(.+)"); }

 private:
  std::string announced(const QString& pattern) const {
    const QRegularExpressionMatch match = QRegularExpression(pattern).match(said_);
    if (!match.hasMatch()) throw std::runtime_error("the class did not start: " + said());
    return match.captured(1).toStdString();
  }

  QProcess process_;
  QString said_;
};

}  // namespace idemsim::test
