#pragma once

#include <memory>

#include "simulation/odds/odds.h"
#include "simulation/search/repairs.h"
#include "ui/common/job.h"

namespace idemsim {

class Workspace;

// The window's search, and the repairs of one of its findings.
class SearchState : public QObject {
  Q_OBJECT

 public:
  explicit SearchState(Workspace& workspace);

  // Searches the design of the workspace's scenario, in the background.
  void start();
  // The same, unless that is already done or under way.
  void startIfStale();

  // Null if the last finished search was of another design.
  std::shared_ptr<const SearchResult> resultFor(const Scenario& scenario) const;
  const std::shared_ptr<const SearchResult>& result() const { return result_; }
  // Why there is no result, if the search could not run.
  const Text& failure() const { return failure_; }
  // How large the running search is. Empty for one of the usual size, which is soon over.
  Text forecast() const { return searchJob_.isRunning() ? forecast_ : Text(); }

  // Of the searched scenario's own traffic. They follow the result, if it leaves any to chance.
  const std::optional<Odds>& odds() const { return odds_; }

  // Looks for its repairs, in the background.
  void select(Outcome outcome);
  const Finding* selected() const;
  // None until they have been looked for.
  const std::optional<std::vector<Repair>>& repairs() const { return repairs_; }
  const Text& repairFailure() const { return repairFailure_; }

  // Changes the user's scenario, if it is the one that was searched, and compares the example
  // before and after.
  void apply(const Repair& repair);

  Job& searchJob() { return searchJob_; }
  Job& oddsJob() { return oddsJob_; }
  Job& repairJob() { return repairJob_; }

  int faults = SearchOptions().faults;
  std::int64_t maxRuns = kUsualMaxRuns;
  Duration horizon = Duration::forever();
  EnumSet<DisturbanceKind> kinds;  // All if empty.

 Q_SIGNALS:
  void resultChanged();
  void forecastMade();
  // The selection, or its repairs.
  void repairsChanged();

 private:
  // The user's own, with its traffic, if an example of its design is open in its place.
  const Scenario& scenarioToSearch() const;
  void setResult(std::shared_ptr<const SearchResult> result, Text failure = {});
  void findOdds();

  Workspace& workspace_;
  Scenario asked_;
  std::shared_ptr<const SearchResult> result_;
  Text failure_;
  Text forecast_;
  std::optional<Odds> odds_;
  Outcome selected_ = Outcome::correct;
  std::optional<std::vector<Repair>> repairs_;
  Text repairFailure_;
  Job searchJob_;
  Job oddsJob_;
  Job repairJob_;
};

// On the timeline, at the deciding moment, with its title in the user's language.
void openFinding(Workspace& workspace, const Finding& finding);

}  // namespace idemsim
