#pragma once

#include <QProcess>
#include <QTemporaryDir>
#include <QUuid>
#include <functional>
#include <string>
#include <vector>

namespace idemsim::test {

inline constexpr const char* kLoopback = "127.0.0.1";

// All different, and free at the time of asking.
std::vector<quint16> freePorts(int count);

// A real server of the test's own, started by launch/NAME.sh in a temporary folder. It is stopped
// and its folder removed even if this destructor never runs.
class ServerProcess {
 public:
  ServerProcess(const std::string& name, const std::vector<std::string>& arguments);
  ~ServerProcess();

  // Calls `connect` until it stops throwing. If the server exits or never answers, prints its log
  // and throws.
  void awaitStart(const std::function<void()>& connect) const;

  // Other users of the machine can reach a loopback port.
  const std::string& password() const { return password_; }
  std::string pathOf(const QString& file) const { return folder_.filePath(file).toStdString(); }
  // Empty if there is no such file yet.
  std::string contentsOf(const QString& file) const;

 private:
  std::string name_;
  std::string password_ = QUuid::createUuid().toString(QUuid::Id128).toStdString();
  QTemporaryDir folder_;
  QProcess keeper_;
};

}  // namespace idemsim::test
