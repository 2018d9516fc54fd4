#pragma once

#include <QUndoStack>
#include <memory>

#include "simulation/replay/run_record.h"
#include "ui/common/job.h"
#include "ui/workspace/document.h"
#include "ui/workspace/playback.h"

namespace idemsim {

enum class ExploreTab : std::uint8_t {
  map,
  timeline,
  all_intents,
  outcomes,
  layers,
  intents,
  compare,
  data
};

// What every view shares: the scenario, its run and the intent on screen. It outlives the widgets,
// which are made afresh when the language, the theme or the text size changes.
class Workspace : public QObject {
  Q_OBJECT

 public:
  // A run and one of its intents.
  struct Viewed {
    std::shared_ptr<const RunRecord> record;
    std::shared_ptr<const Episode> episode;
  };

  explicit Workspace(const Catalogue& catalogue, QObject* parent = nullptr);
  ~Workspace() override;

  // With the present scenario's own effects and layers.
  const Catalogue& catalogue() const { return catalogue_.of(scenario()); }
  const Document& document() const { return document_; }
  const Scenario& scenario() const { return document_.scenario; }
  QUndoStack& undoStack() { return undoStack_; }
  // In the document, or in the one shelved behind an example.
  bool hasUnsavedWork() const;

  // Replaces the document and forgets the undo history.
  void open(Document document);
  // Throws WriteFailed, and ChangedOutside if that would lose edits to the document's own file.
  void save(const QString& path);
  // Takes what the document's file holds now. Undo brings back the settings from before.
  void reload(const Document& onDisk);
  // Every edit can be undone, and runs again at once.
  void edit(const Scenario& changed, const QString& what);
  // As `applyFormEdit` does. Throws BadInput, and then changes nothing.
  void set(std::string_view key, std::string_view typed);

  // Turns the handlers that are steps into code.
  void editAsCode();
  bool canEditAsCode() const;

  // Shelves the user's document and shows this one on the timeline; by default its worst intent.
  void openExample(const Scenario& example, IntentId intent = IntentId::none);
  // The same, with `before` pinned, on the Compare tab.
  void openComparison(const Scenario& before, const Scenario& after,
                      IntentId intent = IntentId::none);
  void leaveExample();

  // The last finished run; null before the first.
  const std::shared_ptr<const RunRecord>& record() const { return record_; }
  // The record is not that of the present scenario.
  bool isStale() const { return record_ == nullptr || record_->scenario != scenario(); }
  // Why the present scenario has no results: its conflicts, or a limit that it passed.
  const std::vector<Problem>& problems() const { return problems_; }
  void run(IntentId show = IntentId::none);
  Job& runJob() { return runJob_; }

  void selectIntent(IntentId intent);
  // Stays with this intent through the edits to come, in place of each run's worst.
  void keepTo(IntentId intent) { chosen_ = intent; }
  // Selects it and turns to the timeline.
  void openIntent(IntentId intent);
  // Turns to the timeline, with the cursor this long after the first click. By default the intent
  // is the worst, and the moment the deciding one.
  void openMoment(IntentId intent, std::optional<Duration> at);
  Playback& playback() { return playback_; }
  Job& replayJob() { return replayJob_; }
  // Why the intent that was last asked for is not the one on screen, if its replay failed.
  const Text& replayFailure() const { return replayFailure_; }

  void pin();
  void unpin();
  const Viewed& pinned() const { return pinned_; }

  void setPresenting(bool presenting);
  bool presenting() const { return presenting_; }
  void requestExplore(ExploreTab tab) { Q_EMIT exploreRequested(tab); }

 Q_SIGNALS:
  // The scenario, its path or whether it is saved.
  void documentChanged();
  // The record, the problems or the replay's failure.
  void resultsChanged();
  void pinChanged();
  void presentingChanged();
  void exploreRequested(idemsim::ExploreTab tab);
  void viewRequested(const QString& name);

 private:
  class Change;

  void push(Document next, const QString& what);
  void apply(Document next);
  void showRun(Viewed viewed);
  void setReplayFailure(const Text& failure);
  void followWithPin();

  const Catalogue& catalogue_;
  Document document_;
  QUndoStack undoStack_;
  std::shared_ptr<const RunRecord> record_;
  std::vector<Problem> problems_;
  Text replayFailure_;
  Playback playback_;
  IntentId chosen_ = IntentId::none;   // By the user, so it is kept across edits.
  std::optional<Duration> openingAt_;  // For the run that is under way.
  Viewed pinned_;
  bool presenting_ = false;
  Job runJob_;
  Job replayJob_;
  Job pinJob_;
  Job codeJob_;
};

// The pinned run, if there is one, then the present one. None before the first has finished.
std::vector<Scenario> runsOnScreen(const Workspace& workspace);

}  // namespace idemsim
