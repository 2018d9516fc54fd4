#include <mariadb/mysql.h>
#include <mariadb/mysqld_error.h>
#include <sys/socket.h>

#include "tests/servers/server_process.h"
#include "tests/servers/sql_server.h"

namespace idemsim::test {
namespace {

class MariadbSession final : public SqlSession {
 public:
  MariadbSession(quint16 port, const std::string& password) {
    if (mysql_real_connect(connection_.get(), kLoopback, "idemsim", password.c_str(), "idemsim",
                           port, nullptr, 0) == nullptr)
      throwError();
  }

  SqlReply run(const std::string& statement) override {
    if (mysql_query(connection_.get(), statement.c_str()) != 0) throwError();
    const std::unique_ptr<MYSQL_RES, void (*)(MYSQL_RES*)> rows(
        mysql_store_result(connection_.get()), mysql_free_result);
    if (!rows)
      return {.rowsChanged = static_cast<std::int64_t>(mysql_affected_rows(connection_.get()))};
    char** const row = mysql_fetch_row(rows.get());
    if (row == nullptr) return {};
    return {.value = row[0]};
  }

  void sendOnly(const std::string& statement) override {
    if (mysql_send_query(connection_.get(), statement.c_str(), statement.size()) != 0) throwError();
  }
  void dropSocket() override { shutdown(mysql_get_socket(connection_.get()), SHUT_RDWR); }

 private:
  [[noreturn]] void throwError() const {
    const char* message = mysql_error(connection_.get());
    if (mysql_errno(connection_.get()) == ER_DUP_ENTRY) throw DuplicateKey(message);
    throw std::runtime_error(message);
  }

  std::unique_ptr<MYSQL, void (*)(MYSQL*)> connection_{mysql_init(nullptr), mysql_close};
};

class MariadbServer final : public SqlServer {
 public:
  MariadbServer() {
    process_.awaitStart([&] { connect(); });
  }

  std::unique_ptr<SqlSession> connect() const override {
    return std::make_unique<MariadbSession>(port_, process_.password());
  }
  std::string countOfWaiters() const override {
    return "SELECT variable_value FROM information_schema.global_status"
           " WHERE variable_name = 'INNODB_ROW_LOCK_CURRENT_WAITS'";
  }
  std::string countOfSessions() const override {
    return "SELECT count(*) FROM information_schema.processlist WHERE user = 'idemsim'";
  }

 private:
  quint16 port_ = freePorts(1).front();
  ServerProcess process_{"mariadb", {std::to_string(port_)}};
};

}  // namespace

std::unique_ptr<SqlServer> startMariadb() { return std::make_unique<MariadbServer>(); }

}  // namespace idemsim::test
