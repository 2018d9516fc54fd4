#include "ui/experiments/tune_state.h"

#include "simulation/kernel/words.h"
#include "simulation/scenario/settings.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

// A few seconds' work for a sweep that the scenario names, and under one for a suggested one.
constexpr double kMostIntentsSaved = 3e6;
constexpr double kMostIntentsSuggested = 3e5;

// The shortest of the defences' timers, which is the first to run out under slow work.
std::string_view likeliestKey(const Scenario& scenario, const Catalogue& catalogue) {
  std::string_view key = settings::client::kTimeout.key;
  Duration shortest = Duration::forever();
  const Catalogue& whole = catalogue.of(scenario);
  const Section* params = whole.section(kParamTable);
  for (const LayerId layer : whole.activeLayers(scenario)) {
    const DefenceSpec& spec = whole.defence(layer);
    for (const SettingSpec* setting :
         spec.isCode&& params != nullptr ? params->settings : spec.settings) {
      const Value value = scenario.values.valueOf(*setting);
      const auto* time = std::get_if<Duration>(&value);
      if (!setting->timer || time == nullptr || *time >= shortest) continue;
      shortest = *time;
      key = setting->key;
    }
  }
  return key;
}

bool isQuick(const SweepPlan& plan, double mostIntents, const Catalogue& catalogue) {
  double intents = 0;
  for (std::size_t cell = 0; cell < plan.cellCount(); ++cell) {
    intents += static_cast<double>(intentCount(plan.scenarioOf(cell, 0, catalogue)));
  }
  intents *= static_cast<double>(plan.runs);
  // A goal rarer than all those runs together can show has its odds worked out for each value.
  const auto isRare = [&](const Goal& goal) {
    return goal.max > 0.0 && *goal.max * mostIntents < 1;
  };
  return intents <= mostIntents && std::ranges::none_of(plan.goals, isRare);
}

bool sweepsTheSame(const SweepPlan& plan, Scenario other, const Catalogue& catalogue) {
  try {
    Scenario swept = plan.base;
    plan.applyCell(0, swept, catalogue);
    plan.applyCell(0, other, catalogue);
    return swept == other;
  } catch (const BadInput&) {
    return false;
  }
}

}  // namespace

TuneState::TuneState(Workspace& workspace) : workspace_(workspace) {
  connect(&job_, &Job::changed, this, &TuneState::changed);
}

Scenario TuneState::subject() const {
  Scenario scenario = workspace_.scenario();
  if (!trimmed(scenario[settings::sweep::kVary]).empty()) return scenario;
  const std::string key(likeliestKey(scenario, workspace_.catalogue()));
  scenario.values.set(settings::sweep::kVary,
                      key + "=" + suggestedValues(scenario, workspace_.catalogue(), key));
  return scenario;
}

bool TuneState::isStale() const {
  return soFar_ != nullptr && !sweepsTheSame(soFar_->sweep.plan, subject(), workspace_.catalogue());
}

void TuneState::run() {
  tried_ = subject();
  problem_ = {};
  try {
    start(planSweep(*tried_, workspace_.catalogue()));
  } catch (const BadInput&) {
    problem_ = messageOfCurrentException();
    job_.cancel();
    Q_EMIT changed();
  }
}

void TuneState::follow() {
  const Scenario scenario = subject();
  if (tried_ == scenario) return;
  tried_ = scenario;
  problem_ = {};
  if ((finished_ || job_.isRunning()) && !isStale()) return Q_EMIT changed();
  job_.cancel();
  try {
    const SweepPlan plan = planSweep(scenario, workspace_.catalogue());
    const bool isSaved = scenario == workspace_.scenario();
    if (isQuick(plan, isSaved ? kMostIntentsSaved : kMostIntentsSuggested, workspace_.catalogue()))
      start(plan);
  } catch (const BadInput&) {
    problem_ = messageOfCurrentException();
  }
  Q_EMIT changed();
}

std::optional<std::int64_t> TuneState::runsThatDecide() const {
  if (!finished_) return std::nullopt;
  const std::optional<SweepResult>& other = soFar_->otherTail;
  return std::max(runsToDecide(soFar_->sweep), other ? runsToDecide(*other) : std::nullopt);
}

void TuneState::decide() {
  const std::optional<std::int64_t> runs = runsThatDecide();
  if (!runs) return;
  Scenario scenario = subject();
  scenario.values.set(settings::sweep::kRuns, *runs);
  tried_ = scenario;
  workspace_.edit(scenario, shown(settings::sweep::kRuns.label));
  run();
}

void TuneState::start(const SweepPlan& plan) {
  const Catalogue& catalogue = workspace_.catalogue();
  // New goals need no new runs, except to confirm the new ends.
  Scenario withOldGoals = plan.base;
  for (const GoalTable& table : kGoalTables) {
    if (finished_) withOldGoals.*table.lines = soFar_->sweep.plan.base.*table.lines;
  }
  const bool onlyGoalsChanged = finished_ && withOldGoals != plan.base &&
                                sweepsTheSame(soFar_->sweep.plan, withOldGoals, catalogue);
  const std::shared_ptr<const Tuning> earlier = onlyGoalsChanged ? soFar_ : nullptr;

  soFar_ = std::make_shared<Tuning>(Tuning{SweepResult(plan)});
  source_ = workspace_.document();
  finished_ = false;
  selected_.reset();
  job_.start(
      [this, plan, earlier, &catalogue](const Control& control) {
        const auto fillIn = [&](std::size_t cell, const SharedCell& result) {
          job_.post(control, [this, cell, result] {
            soFar_->sweep.cells[cell] = result;
            Q_EMIT changed();
          });
        };
        return runTuning(plan, catalogue, {.control = control, .onCell = fillIn}, earlier.get());
      },
      [this](Tuning tuning) { finish(std::move(tuning)); },
      [this](const Text& why) { problem_ = why; });
}

void TuneState::finish(Tuning tuning) {
  soFar_ = std::make_shared<Tuning>(std::move(tuning));
  finished_ = true;
  if (selected_) return;
  const std::vector<GoodRange> ranges = goodRanges(soFar_->sweep);
  selected_ = {ranges.empty() ? 0 : ranges[0].cells[ranges[0].cells.size() / 2]};
}

void TuneState::select(const SweepPoint& point) {
  if (soFar_ == nullptr || soFar_->sweep.cells.at(point.cell) == nullptr) return;
  selected_ = point;
  Q_EMIT changed();
}

void TuneState::openExample() {
  if (!selected_) return;
  const SweepCell& cell = *soFar_->sweep.cells[selected_->cell];
  SweepExample example = cell.estimate(selected_->metric).value_or(Estimate{}).example;
  if (example.rare != nullptr) {
    example_ = example.rare->scenario;
    return workspace_.openExample(*example_, example.rare->intent);
  }
  if (example.intent == IntentId::none) example = cell.worst;
  example_ = soFar_->sweep.plan.scenarioOf(selected_->cell, example.run, workspace_.catalogue());
  workspace_.openExample(*example_, example.intent);
}

bool TuneState::isShowingExample() const {
  return workspace_.document().shelved != nullptr && example_ == workspace_.scenario();
}

void TuneState::adopt() {
  if (!selected_) return;
  Scenario scenario = subject();
  try {
    soFar_->sweep.plan.applyCell(selected_->cell, scenario, workspace_.catalogue());
    workspace_.edit(scenario, qString(soFar_->sweep.plan.nameOf(selected_->cell)));
  } catch (const BadInput&) {
    problem_ = messageOfCurrentException();
    Q_EMIT changed();
  }
}

}  // namespace idemsim
