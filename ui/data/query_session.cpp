#include "ui/data/query_session.h"

#include "ui/common/words.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

QuerySession::QuerySession(Workspace& workspace)
    : sql(qString(exampleQueries().front().sql)), workspace_(workspace) {
  connect(&job_, &Job::cancelled, this, [this] { fail(Text::tr("The query was stopped.")); });
}

void QuerySession::fail(const Text& why) {
  error_ = why;
  Q_EMIT answered();
}

bool QuerySession::isStale() const { return runs_ != runsOnScreen(workspace_); }

void QuerySession::run() {
  error_ = {};
  if (workspace_.record() == nullptr) return;
  if (database_ != nullptr && !isStale() && builtWith_ == events) {
    query();
    return;
  }
  database_ = nullptr;
  runs_ = runsOnScreen(workspace_);
  builtWith_ = events;
  answer_ = {};
  const Catalogue& catalogue = workspace_.catalogue();
  job_.start(
      [tables = exportableRuns(runs_, catalogue, events).tables,
       &catalogue](const Control& control) {
        return std::make_shared<const ResultDatabase>(tables, catalogue, control);
      },
      [this](std::shared_ptr<const ResultDatabase> built) {
        database_ = std::move(built);
        columns_ =
            database_->query("SELECT table_name, column_name, type, meaning FROM dictionary");
        query();
      },
      [this](const Text& why) { fail(why); });
  Q_EMIT answered();
}

void QuerySession::query() {
  job_.start([database = database_, text = sql.toStdString()](
                 const Control& control) { return database->query(text, control); },
             [this](QueryResult answer) {
               answer_ = std::move(answer);
               Q_EMIT answered();
             },
             [this](const Text& why) { fail(why); });
}

}  // namespace idemsim
