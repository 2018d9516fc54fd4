#pragma once

// The rows of a suite that runs on both databases, each beside the model's kind for it.

#include <map>

#include "tests/servers/database_story.h"
#include "tests/servers/sides.h"

namespace idemsim::test {

using SqlServers = std::map<SqlDialect, std::unique_ptr<SqlServer>>;

inline void addBothSidesOfBothDatabases() {
  QTest::addColumn<SqlDialect>("dialect");
  QTest::addColumn<Side>("side");
  QTest::newRow("postgresql model") << SqlDialect::postgresql << Side::model;
  QTest::newRow("postgresql server") << SqlDialect::postgresql << Side::server;
  QTest::newRow("mysql model") << SqlDialect::mysql << Side::model;
  QTest::newRow("mariadb server") << SqlDialect::mysql << Side::server;
}

inline void startBothDatabases(SqlServers& servers) {
  QVERIFY_THROWS_NO_EXCEPTION(servers[SqlDialect::postgresql] = startPostgresql());
  QVERIFY_THROWS_NO_EXCEPTION(servers[SqlDialect::mysql] = startMariadb());
  for (const auto& [dialect, server] : servers)
    qInfo("%s", server->connect()->run("SELECT version()").value.value().c_str());
}

inline bool onPostgresql() {
  QFETCH_GLOBAL(SqlDialect, dialect);
  return dialect == SqlDialect::postgresql;
}

}  // namespace idemsim::test
