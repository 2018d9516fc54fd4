#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

namespace idemsim::test {

// The two refusals that a handler is meant to meet. Any other is a plain runtime_error.
struct DuplicateKey : std::runtime_error {
  using runtime_error::runtime_error;
};
struct TransactionAborted : std::runtime_error {
  using runtime_error::runtime_error;
};

struct SqlReply {
  std::int64_t rowsChanged = 0;
  std::optional<std::string> value{};  // The first of the first row.
};

class SqlSession {
 public:
  virtual ~SqlSession() = default;
  virtual SqlReply run(const std::string& statement) = 0;
  // Does not wait for the reply.
  virtual void sendOnly(const std::string& statement) = 0;
  // Without a word to the server, as when the process is killed.
  virtual void dropSocket() = 0;
};

// A real database, at its default isolation level.
class SqlServer {
 public:
  virtual ~SqlServer() = default;
  virtual std::unique_ptr<SqlSession> connect() const = 0;
  // A query for the number of sessions that are waiting for a lock.
  virtual std::string countOfWaiters() const = 0;
  // And one for the number of sessions, its own included.
  virtual std::string countOfSessions() const = 0;
  // With its user and password.
  virtual std::string jdbcUrl() const { throw std::logic_error("no driver is installed for it"); }
};

std::unique_ptr<SqlServer> startPostgresql();
std::unique_ptr<SqlServer> startMariadb();

}  // namespace idemsim::test
