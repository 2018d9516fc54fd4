#pragma once

#include <QProcess>
#include <QTemporaryDir>
#include <memory>
#include <optional>
#include <string>

#include "tests/servers/sql_server.h"

namespace idemsim::test {

// The course's Java, compiled and run beside a real PostgreSQL. java/Trial.java has the commands.
class JavaShop {
 public:
  // Throws if the JDK or a library is missing, or the code has so much as a warning.
  JavaShop();
  ~JavaShop();

  // Empty tables, from the schema in this folder of the course's Java.
  void startAfresh(const std::string& folder);
  // Nothing if the process was killed. The next command starts another.
  std::optional<std::string> run(const std::string& command);
  void restart();

  SqlReply sql(const std::string& statement) { return session_->run(statement); }
  int rowsIn(const std::string& table);

 private:
  QString classPath() const;

  std::unique_ptr<SqlServer> server_ = startPostgresql();
  std::unique_ptr<SqlSession> session_ = server_->connect();
  QTemporaryDir classes_;
  QProcess node_;
};

}  // namespace idemsim::test
