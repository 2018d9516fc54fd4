#include <postgresql/libpq-fe.h>
#include <sys/socket.h>

#include <cstdlib>

#include "tests/servers/server_process.h"
#include "tests/servers/sql_server.h"

namespace idemsim::test {
namespace {

class PostgresqlSession final : public SqlSession {
 public:
  PostgresqlSession(quint16 port, const std::string& password) {
    // The address and the options are spelt out, or libpq would take them from the environment.
    const std::string target =
        std::string("hostaddr=") + kLoopback + " port=" + std::to_string(port) +
        " dbname=postgres user=idemsim password=" + password +
        " sslmode=disable gssencmode=disable options='-c client_min_messages=error'";
    connection_.reset(PQconnectdb(target.c_str()));
    if (PQstatus(connection_.get()) != CONNECTION_OK)
      throw std::runtime_error(PQerrorMessage(connection_.get()));
  }

  SqlReply run(const std::string& statement) override {
    const std::unique_ptr<PGresult, void (*)(PGresult*)> result(
        PQexec(connection_.get(), statement.c_str()), PQclear);
    const ExecStatusType status = PQresultStatus(result.get());
    if (status == PGRES_COMMAND_OK) return {.rowsChanged = std::atoll(PQcmdTuples(result.get()))};
    if (status != PGRES_TUPLES_OK) throwError(PQresultErrorField(result.get(), PG_DIAG_SQLSTATE));
    if (PQntuples(result.get()) == 0) return {};
    return {.value = PQgetvalue(result.get(), 0, 0)};
  }

  void sendOnly(const std::string& statement) override {
    if (PQsendQuery(connection_.get(), statement.c_str()) == 0) throwError(nullptr);
  }
  void dropSocket() override { shutdown(PQsocket(connection_.get()), SHUT_RDWR); }

 private:
  [[noreturn]] void throwError(const char* sqlState) const {
    const std::string state = sqlState != nullptr ? sqlState : "";
    const char* message = PQerrorMessage(connection_.get());
    if (state == "23505") throw DuplicateKey(message);
    if (state == "25P02") throw TransactionAborted(message);
    throw std::runtime_error(message);
  }

  std::unique_ptr<PGconn, void (*)(PGconn*)> connection_{nullptr, PQfinish};
};

class PostgresqlServer final : public SqlServer {
 public:
  PostgresqlServer() {
    process_.awaitStart([&] { connect(); });
  }

  std::unique_ptr<SqlSession> connect() const override {
    return std::make_unique<PostgresqlSession>(port_, process_.password());
  }
  std::string countOfWaiters() const override {
    return "SELECT count(*) FROM pg_locks WHERE NOT granted";
  }
  std::string countOfSessions() const override {
    return "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend'";
  }
  std::string jdbcUrl() const override {
    return std::string("jdbc:postgresql://") + kLoopback + ":" + std::to_string(port_) +
           "/postgres?sslmode=disable&user=idemsim&password=" + process_.password();
  }

 private:
  quint16 port_ = freePorts(1).front();
  ServerProcess process_{"postgresql", {std::to_string(port_)}};
};

}  // namespace

std::unique_ptr<SqlServer> startPostgresql() { return std::make_unique<PostgresqlServer>(); }

}  // namespace idemsim::test
