#include "ui/experiments/odds_state.h"

#include "simulation/odds/odds_words.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/validation.h"
#include "ui/common/words.h"

namespace idemsim {

OddsState::OddsState(Workspace& workspace) : workspace_(workspace) {
  connect(&job_, &Job::changed, this, &OddsState::changed);
}

void OddsState::run() {
  const Scenario& scenario = workspace_.scenario();
  const Catalogue& catalogue = workspace_.catalogue();
  if (tried_ != scenario) result_.reset();
  tried_ = scenario;
  const std::vector<Problem> conflicts = conflictsIn(scenario, catalogue);
  problem_ = conflicts.empty() ? Text() : conflicts.front().located();
  if (!conflicts.empty()) {
    job_.cancel();
    return Q_EMIT changed();
  }
  job_.start(
      [scenario, &catalogue,
       options = OddsOptions{within, true, std::chrono::duration<double>(time.seconds())}](
          const Control& control) mutable {
        options.control = control;
        return std::make_shared<const Odds>(estimateOdds(scenario, catalogue, options));
      },
      [this, allowed = time](std::shared_ptr<const Odds> odds) {
        result_ = std::move(odds);
        resultsTime_ = allowed;
      },
      [this](const Text& why) { problem_ = why; });
}

void OddsState::follow() {
  if (tried_ != workspace_.scenario()) run();
}

std::optional<Duration> OddsState::longerTime() const {
  if (result_ == nullptr || result_->isCloseEnough || resultsTime_ >= kOddsTimes.back())
    return std::nullopt;
  const auto intents = static_cast<double>(result_->intents);
  double needed = intents;
  for (const OddsLine& line : linesOf(*result_, workspace_.catalogue())) {
    if (!line.goal || line.verdict != GoalVerdict::undecided) continue;
    const Interval& share = result_->metrics.at(line.metric).share;
    needed = std::max(needed, intentsToDecide(*line.goal, share, intents).value_or(0));
  }
  for (const Duration longer : kOddsTimes) {
    if (longer.seconds() > resultsTime_.seconds() * needed / intents) return longer;
  }
  return kOddsTimes.back();
}

void OddsState::runLonger() {
  time = longerTime().value_or(time);
  run();
}

void OddsState::openExample(const OddsWay& way) {
  Scenario example = way.example.scenario;
  const Text title = Text::tr("%1: %2")
                         .arg(describe(way.key.outcome).label)
                         .arg(describeWay(way.key, workspace_.catalogue().of(example)));
  example.values.set(settings::kTitle, shown(title).toStdString());
  example_ = example;
  workspace_.openExample(example, way.example.intent);
}

bool OddsState::isShowingExample() const {
  return workspace_.document().shelved != nullptr && example_ == workspace_.scenario();
}

}  // namespace idemsim
