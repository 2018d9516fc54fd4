#pragma once

#include <memory>
#include <optional>

#include "ui/charts/sweep_charts.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// The window's sweep, running or done.
class TuneState : public QObject {
  Q_OBJECT

 public:
  explicit TuneState(Workspace& workspace);

  // The workspace's scenario, with a sweep of its likeliest setting if it has none of its own.
  Scenario subject() const;

  void run();
  // Runs, unless this scenario has been tried already or would take long unasked.
  void follow();
  // The runs of each value that should decide what the result leaves undecided, under either tail.
  std::optional<std::int64_t> runsThatDecide() const;
  // Makes that the scenario's number of runs, and runs.
  void decide();
  Job& job() { return job_; }

  // The cells done so far; null before the first sweep.
  std::shared_ptr<const Tuning> soFar() const { return soFar_; }
  // Null unless the sweep ran to its end.
  std::shared_ptr<const Tuning> result() const { return finished_ ? soFar_ : nullptr; }
  // The scenario has changed since, in more than the swept settings.
  bool isStale() const;
  // The document that was swept, which may no longer be the open one.
  const Document& source() const { return isStale() ? source_ : workspace_.document(); }
  // Why the last sweep did not start or end.
  const Text& problem() const { return problem_; }

  // Only a cell that is done can be selected.
  const std::optional<SweepPoint>& selected() const { return selected_; }
  void select(const SweepPoint& point);
  // Shows one of the selected point's intents on the timeline.
  void openExample();
  // That example is open and unedited, with the scenario that was swept shelved behind it.
  bool isShowingExample() const;
  // Makes the selected point's values the scenario's own.
  void adopt();

  std::string mapped;  // As in SweepLook.

 Q_SIGNALS:
  void changed();

 private:
  void start(const SweepPlan& plan);
  void finish(Tuning tuning);

  Workspace& workspace_;
  std::shared_ptr<Tuning> soFar_;
  Document source_;
  bool finished_ = false;
  Text problem_;
  std::optional<Scenario> tried_;
  std::optional<Scenario> example_;
  std::optional<SweepPoint> selected_;
  Job job_;
};

}  // namespace idemsim
