#pragma once

#include <array>
#include <memory>
#include <optional>

#include "simulation/kernel/quantities.h"
#include "simulation/odds/odds.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

inline constexpr std::array kOddsTimes{10_s, 30_s, 2_min, 10_min, 1_h};

// The odds of the window's scenario, being estimated or known.
class OddsState : public QObject {
  Q_OBJECT

 public:
  explicit OddsState(Workspace& workspace);

  void run();
  // Runs, unless this scenario has been tried already.
  void follow();
  // What would let an estimate that ran out of time finish, or come closer. None if it did finish.
  std::optional<Duration> longerTime() const;
  void runLonger();
  Job& job() { return job_; }

  // Null until the scenario that was last tried has odds. They stay while it is run again.
  const std::shared_ptr<const Odds>& result() const { return result_; }
  // Why the last estimate did not start or end.
  const Text& problem() const { return problem_; }

  void openExample(const OddsWay& way);
  // That example is open and unedited, with the user's scenario shelved behind it.
  bool isShowingExample() const;

  // As in OddsOptions, for the next run.
  double within = OddsOptions().within;
  Duration time = kOddsTimes.front();

 Q_SIGNALS:
  void changed();

 private:
  Workspace& workspace_;
  std::shared_ptr<const Odds> result_;
  Duration resultsTime_;  // What it was allowed.
  Text problem_;
  std::optional<Scenario> tried_;
  std::optional<Scenario> example_;
  Job job_;
};

}  // namespace idemsim
