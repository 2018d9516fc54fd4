#include "ui/window/view_states.h"

namespace idemsim {

ViewStates::ViewStates(Workspace& workspace)
    : exporter(workspace.catalogue().builtIn()),
      sweep(workspace),
      search(workspace),
      explore(workspace),
      tuning(workspace),
      breaking(workspace.catalogue().builtIn()),
      history(workspace, sweep),
      catalogue_(workspace.catalogue().builtIn()) {
  exporter.addKeptSweeps = std::bind_front(&HistoryStore::addKeptSweeps, &history);
}

LearnState& ViewStates::learn() { return learn_ ? *learn_ : learn_.emplace(catalogue_); }

std::vector<const Job*> ViewStates::runningExports() {
  std::vector<const Job*> jobs{&exporter.job()};
  if (learn_) jobs.push_back(&learn_->handoutJob());
  std::erase_if(jobs, [](const Job* job) { return !job->isRunning(); });
  return jobs;
}

}  // namespace idemsim
