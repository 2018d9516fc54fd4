#pragma once

#include "simulation/storage/result_database.h"
#include "ui/common/job.h"
#include "ui/export/exportable.h"

namespace idemsim {

class Workspace;

// The Data tab's query and its answer. The tables are built when a query first needs them.
class QuerySession : public QObject {
  Q_OBJECT

 public:
  explicit QuerySession(Workspace& workspace);

  void run();
  // Whether the results on screen are not those that the answer came from.
  bool isStale() const;

  Job& job() { return job_; }
  const QueryResult& answer() const { return answer_; }
  // A row for each column: its table, name, type and meaning. A table's own has no name.
  const QueryResult& columns() const { return columns_; }
  const Text& error() const { return error_; }

  QString sql;
  Events events = Events::left_out;

 Q_SIGNALS:
  void answered();

 private:
  void query();
  void fail(const Text& why);

  Workspace& workspace_;
  std::vector<Scenario> runs_;
  Events builtWith_ = Events::left_out;
  std::shared_ptr<const ResultDatabase> database_;
  QueryResult columns_;
  QueryResult answer_;
  Text error_;
  Job job_;
};

}  // namespace idemsim
