#include "ui/experiments/search_state.h"

#include "simulation/odds/quick_odds.h"
#include "simulation/scenario/validation.h"
#include "simulation/search/forecast.h"
#include "ui/common/words.h"
#include "ui/workspace/workspace.h"

namespace idemsim {
namespace {

Scenario retitled(Scenario scenario, const Text& title) {
  scenario.values.set(settings::kTitle, shown(title).toStdString());
  return scenario;
}

}  // namespace

SearchState::SearchState(Workspace& workspace) : workspace_(workspace) {}

void SearchState::start() {
  const Catalogue& catalogue = workspace_.catalogue();
  asked_ = scenarioToSearch();
  // An example's faults are not the user's traffic, and its title tells of them.
  if (workspace_.document().shelved != nullptr && &scenarioToSearch() == &workspace_.scenario())
    asked_ = retitled(undisturbed(asked_, catalogue), partsOfDesign(asked_, catalogue));
  const std::vector<Problem> conflicts = conflictsIn(undisturbed(asked_, catalogue), catalogue);
  if (!conflicts.empty()) {
    searchJob_.cancel();
    setResult(nullptr, conflicts.front().located());
    return;
  }
  forecast_ = {};
  searchJob_.start(
      [this, design = asked_,
       options =
           SearchOptions{.faults = faults, .maxRuns = maxRuns, .kinds = kinds, .horizon = horizon},
       &catalogue](const Control& control) mutable {
        options.control = control;
        if (options.faults > SearchOptions().faults) {
          searchJob_.post(control, [this, size = forecastSearch(design, catalogue, options)] {
            forecast_ = size.describe();
            Q_EMIT forecastMade();
          });
        }
        return std::make_shared<const SearchResult>(searchDesign(design, catalogue, options));
      },
      [this](std::shared_ptr<const SearchResult> result) { setResult(std::move(result)); },
      [this](const Text& why) { setResult(nullptr, why); });
  setResult(nullptr);
}

void SearchState::startIfStale() {
  // The user's chances choose the headlines, and the user's traffic judges the repairs.
  const bool isSame = workspace_.document().shelved != nullptr
                          ? isSameDesign(asked_, workspace_.scenario(), workspace_.catalogue())
                          : asked_ == workspace_.scenario();
  if (!isSame || (!searchJob_.isRunning() && result_ == nullptr)) start();
}

const Scenario& SearchState::scenarioToSearch() const {
  const auto& shelved = workspace_.document().shelved;
  const bool isOfOwnDesign =
      shelved != nullptr &&
      isSameDesign(shelved->scenario, workspace_.scenario(), workspace_.catalogue());
  return isOfOwnDesign ? shelved->scenario : workspace_.scenario();
}

std::shared_ptr<const SearchResult> SearchState::resultFor(const Scenario& scenario) const {
  const bool current =
      result_ != nullptr && isSameDesign(result_->base, scenario, workspace_.catalogue());
  return current ? result_ : nullptr;
}

void SearchState::setResult(std::shared_ptr<const SearchResult> result, Text failure) {
  result_ = std::move(result);
  failure_ = std::move(failure);
  const bool found = result_ != nullptr && !result_->found.empty();
  select(found ? result_->found.front().outcome : Outcome::correct);
  findOdds();
  Q_EMIT resultChanged();
}

void SearchState::findOdds() {
  odds_.reset();
  if (result_ == nullptr || result_->found.empty()) return oddsJob_.cancel();
  oddsJob_.start(
      [result = result_, &catalogue = workspace_.catalogue()](const Control& control) {
        return quickOdds(result->given, catalogue, Jobs::all, control);
      },
      [this](std::optional<Odds> odds) { odds_ = std::move(odds); },
      // The findings stand without them, and the Odds page tells why there are none.
      [](const Text& /*why*/) {});
}

void SearchState::select(Outcome outcome) {
  selected_ = outcome;
  repairs_.reset();
  repairFailure_ = {};
  if (selected() != nullptr) {
    repairJob_.start(
        [result = result_, outcome, &catalogue = workspace_.catalogue()](const Control& control) {
          return findRepairs(*result, outcome, catalogue, Jobs::all, control);
        },
        [this](std::vector<Repair> repairs) {
          repairs_ = std::move(repairs);
          Q_EMIT repairsChanged();
        },
        [this](const Text& why) {
          repairFailure_ = why;
          Q_EMIT repairsChanged();
        });
  } else {
    repairJob_.cancel();
  }
  Q_EMIT repairsChanged();
}

const Finding* SearchState::selected() const {
  return result_ != nullptr ? result_->finding(selected_) : nullptr;
}

void SearchState::apply(const Repair& repair) {
  if (selected() == nullptr) return;
  // Copies, since changing the scenario may start another search.
  const Finding finding = *selected();
  const DesignChange change = repair.change;
  const Scenario after = retitled(repair.scenario, repair.title(finding));

  const Document& document = workspace_.document();
  const Scenario own = document.shelved != nullptr ? document.shelved->scenario : document.scenario;
  workspace_.undoStack().beginMacro(shown(change.label));
  if (resultFor(own) != nullptr) {
    workspace_.leaveExample();
    workspace_.edit(change.appliedTo(own, workspace_.catalogue()), shown(change.label));
  }
  workspace_.openComparison(retitled(finding.scenario, finding.title()), after, finding.intent);
  workspace_.undoStack().endMacro();
}

void openFinding(Workspace& workspace, const Finding& finding) {
  workspace.openExample(retitled(finding.scenario, finding.title()), finding.intent);
}

}  // namespace idemsim
