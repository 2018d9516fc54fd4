#pragma once

#include <optional>

#include "ui/breaking/breaking_state.h"
#include "ui/experiments/search_state.h"
#include "ui/experiments/tune_state.h"
#include "ui/explore/explore_state.h"
#include "ui/exporter/exporter.h"
#include "ui/history/history_store.h"
#include "ui/lessons/learn_state.h"
#include "ui/tuning/tuning_state.h"

namespace idemsim {

// What the views keep while their widgets are made afresh. Only the window sees it whole: it hands
// each view the parts that it needs.
class ViewStates {
 public:
  explicit ViewStates(Workspace& workspace);

  // Made on first use, since it reads a course and starts to run it.
  LearnState& learn();
  // Those that are writing an export or a handout.
  std::vector<const Job*> runningExports();

  Exporter exporter;
  TuneState sweep;
  SearchState search;
  ExploreState explore;
  TuningState tuning;
  BreakingState breaking;
  HistoryStore history;

 private:
  const Catalogue& catalogue_;
  std::optional<LearnState> learn_;
};

}  // namespace idemsim
