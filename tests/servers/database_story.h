#pragma once

// Two executions of one handler meet in the database. The story is told from the second's side.

#include <cstdint>

#include "simulation/trace/vocabulary.h"
#include "tests/servers/sql_server.h"

namespace idemsim::test {

enum class SqlDialect : std::uint8_t { postgresql, mysql };

// What the first execution does, and when in the course of the second.
enum class First : std::uint8_t {
  commits_beforehand,
  commits_before_the_version_read,
  commits_before_the_write,
  commits_during_the_write,
  rolls_back_during_the_write,
};

enum class RequestIds : std::uint8_t { same, different, null };

struct DatabaseStory {
  First first;
  RequestIds ids = RequestIds::same;
  bool autocommit = false;
  bool selectFirst = false;
  bool uniqueIndex = false;
  bool readsBackAfresh = false;
  bool stateCheck = false;
  bool versionCheck = false;
};

struct DatabaseEnding {
  bool waited = false;
  Answer answer = Answer::timeout;
  std::int64_t writes = 0;  // Committed, by both.

  bool operator==(const DatabaseEnding&) const = default;
};

DatabaseEnding playOnModel(const DatabaseStory& story, SqlDialect dialect);
DatabaseEnding playOnServer(const DatabaseStory& story, const SqlServer& server);

}  // namespace idemsim::test
