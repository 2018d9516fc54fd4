#include "ui/data/query_session.h"

#include "ui/common/words.h"
#include "ui/export/run_exports.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

QuerySession::QuerySession(Workspace& workspace)
    : sql(qString(exampleQueries().front().sql)), workspace_(workspace) {
  // Whatever ends a job with no answer and no failure has cancelled it.
  connect(&job_, &Job::changed, this, [this] {
    if (job_.isRunning() || !std::exchange(awaited_, false)) return;
    error_ = Text::tr("The query was stopped.");
    Q_EMIT answered();
  });
  connect(&job_, &Job::failed, this, [this](const Text& message) {
    awaited_ = false;
    error_ = message;
    Q_EMIT answered();
  });
}

bool QuerySession::isStale() const { return runs_ != runsOnScreen(workspace_); }

void QuerySession::run() {
  error_ = {};
  if (workspace_.record() == nullptr) return;
  awaited_ = true;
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
        query();
      });
  Q_EMIT answered();
}

void QuerySession::query() {
  job_.start([database = database_, text = sql.toStdString()](
                 const Control& control) { return database->query(text, control); },
             [this](QueryResult answer) {
               awaited_ = false;
               answer_ = std::move(answer);
               Q_EMIT answered();
             });
}

}  // namespace idemsim
