#include "ui/workspace/workspace.h"

#include <QFileInfo>

#include "simulation/files/staged_file.h"
#include "simulation/replay/as_code.h"
#include "simulation/replay/replay.h"
#include "simulation/scenario/handler_code.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/validation.h"
#include "ui/common/words.h"
#include "ui/workspace/form_edit.h"

namespace idemsim {
namespace {

bool holds(const RunRecord& record, IntentId intent) {
  return intent != IntentId::none && static_cast<std::int64_t>(intent) <= record.metrics.intents;
}

Text pinFailure(const Text& why) {
  return Text::tr("The run to compare with cannot be shown: %1").arg(why);
}

Workspace::Viewed runAndReplay(const Scenario& scenario, const Catalogue& catalogue,
                               IntentId wanted, const Control& control) {
  auto record = std::make_shared<const RunRecord>(recordRun(scenario, catalogue, control));
  const IntentId intent = holds(*record, wanted) ? wanted : record->metrics.worstIntent();
  return {record, std::make_shared<const Episode>(
                      replayIntent(scenario, catalogue, intent, control.withoutProgress()))};
}

}  // namespace

// Swaps its document with the workspace's. Within one document only the scenario is swapped, so
// that undoing past a save does not forget the save.
class Workspace::Change final : public QUndoCommand {
 public:
  Change(Workspace& workspace, Document other, const QString& what)
      : QUndoCommand(what),
        workspace_(workspace),
        other_(std::move(other)),
        whole_(other_.shelved != nullptr ? other_.shelved != workspace.document_.shelved ||
                                               other_.saved != workspace.document_.saved
                                         : workspace.document_.shelved != nullptr) {
    sinceLast_.start();
  }

  void redo() override {
    Document next = whole_ ? other_ : workspace_.document_;
    next.scenario = other_.scenario;
    other_ = workspace_.document_;
    workspace_.apply(std::move(next));
  }
  void undo() override { redo(); }

  // Dragging a slider, or typing, is one step to undo.
  int id() const override { return whole_ ? -1 : 0; }
  bool mergeWith(const QUndoCommand* later) override {
    constexpr int kSameGestureMillis = 600;
    const auto& next = dynamic_cast<const Change&>(*later);
    return next.text() == text() && next.other_.scenario.lists == other_.scenario.lists &&
           next.other_.scenario.partsOn == other_.scenario.partsOn &&
           workspace_.scenario().lists == other_.scenario.lists &&
           sinceLast_.restart() < kSameGestureMillis;
  }

 private:
  Workspace& workspace_;
  Document other_;
  bool whole_;
  QElapsedTimer sinceLast_;
};

Workspace::Workspace(const Catalogue& catalogue, QObject* parent)
    : QObject(parent), catalogue_(catalogue) {}

Workspace::~Workspace() = default;

bool Workspace::hasUnsavedWork() const {
  return document_.isModified() ||
         (document_.shelved != nullptr && document_.shelved->isModified());
}

void Workspace::open(Document document) {
  undoStack_.clear();
  chosen_ = IntentId::none;
  apply(std::move(document));
}

void Workspace::save(const QString& path) {
  std::string text = document_.text(catalogue_);
  const bool ownFile = !document_.path.isEmpty() && QFileInfo(path) == QFileInfo(document_.path);
  writeFileAtomically(pathOf(path), text,
                      ownFile ? std::optional(AsRead{document_.savedText}) : std::nullopt);
  // The file now holds the code itself.
  document_.scenario.serviceOrigin = document_.scenario.consumerOrigin = {};
  document_.saved = document_.scenario;
  document_.savedText = std::move(text);
  document_.path = QFileInfo(path).absoluteFilePath();
  Q_EMIT documentChanged();
}

void Workspace::reload(const Document& onDisk) {
  document_.saved = onDisk.saved;
  document_.savedText = onDisk.savedText;
  if (onDisk.scenario == scenario()) return Q_EMIT documentChanged();
  edit(onDisk.scenario, Ui::tr("Load the file"));
}

void Workspace::edit(const Scenario& changed, const QString& what) {
  if (changed == scenario()) return;
  Document next = document_;
  next.scenario = changed;
  push(std::move(next), what);
}

void Workspace::set(std::string_view key, std::string_view typed) {
  Scenario changed = scenario();
  applyFormEdit(changed, catalogue_, key, typed);
  if (key.starts_with("expect.")) return edit(changed, Ui::tr("Expectation"));
  edit(changed, key.starts_with("goals.") ? Ui::tr("Goal")
                                          : shown(describeKey(catalogue_.of(changed), key)));
}

bool Workspace::canEditAsCode() const {
  const bool hasSteps =
      !kServiceKeys.isCodeIn(scenario()) ||
      (scenario().isOn(settings::broker::kPart) && !kConsumerKeys.isCodeIn(scenario()));
  return hasSteps && problems_.empty();
}

void Workspace::editAsCode() {
  if (!canEditAsCode()) return;
  codeJob_.start([scenario = scenario(), &catalogue = catalogue_](
                     const Control& control) { return asCode(scenario, catalogue, control); },
                 [this](const Scenario& coded) { edit(coded, Ui::tr("Edit as code")); },
                 [this](const Text& why) { setReplayFailure(why); });
}

void Workspace::push(Document next, const QString& what) {
  undoStack_.push(new Change(*this, std::move(next), what));
}

void Workspace::apply(Document next) {
  document_ = std::move(next);
  openingAt_.reset();
  codeJob_.cancel();
  run(chosen_);
  Q_EMIT documentChanged();
}

void Workspace::openExample(const Scenario& example, IntentId intent) {
  Document next = Document::untitled(example);
  next.shelved = document_.shelved != nullptr ? document_.shelved
                                              : std::make_shared<const Document>(document_);
  chosen_ = intent;
  push(std::move(next), Ui::tr("Open an example"));
  Q_EMIT exploreRequested(ExploreTab::timeline);
}

void Workspace::openComparison(const Scenario& before, const Scenario& after, IntentId intent) {
  unpin();
  openExample(after, intent);
  pinJob_.start(
      [before, intent, &catalogue = catalogue_](const Control& control) {
        return runAndReplay(before, catalogue, intent, control);
      },
      [this](Viewed viewed) {
        pinned_ = std::move(viewed);
        Q_EMIT pinChanged();
        followWithPin();
      },
      [this](const Text& why) { setReplayFailure(pinFailure(why)); });
  Q_EMIT exploreRequested(ExploreTab::compare);
}

void Workspace::leaveExample() {
  if (document_.shelved == nullptr) return;
  chosen_ = IntentId::none;
  push(*document_.shelved, Ui::tr("Leave the example"));
}

void Workspace::run(IntentId show) {
  replayJob_.cancel();
  replayFailure_ = {};
  problems_ = conflictsIn(scenario(), catalogue_);
  if (problems_.empty()) {
    // Beside a pinned run, keep to the same intent.
    if (show == IntentId::none && pinned_.episode != nullptr) show = pinned_.episode->summary.id;
    const auto inCode = std::make_shared<std::vector<Problem>>();
    runJob_.start(
        [scenario = scenario(), show, inCode, &catalogue = catalogue_](const Control& control) {
          try {
            return runAndReplay(scenario, catalogue, show, control);
          } catch (const BadInput& bad) {
            *inCode = bad.problems();
            throw;
          } catch (const ScriptStopped& stopped) {
            *inCode = {stopped.problem()};
            throw;
          }
        },
        [this, chosenAtStart = chosen_](Viewed viewed) {
          showRun(std::move(viewed));
          // An intent that was chosen among the old results is wanted of the new ones.
          if (chosen_ != chosenAtStart && holds(*record_, chosen_)) selectIntent(chosen_);
        },
        [this, inCode](const Text& why) {
          chosen_ = IntentId::none;  // Its replay may be what failed.
          problems_ = inCode->empty() ? std::vector<Problem>{{why}} : *inCode;
          Q_EMIT resultsChanged();
        });
  } else {
    runJob_.cancel();
  }
  Q_EMIT resultsChanged();
}

void Workspace::showRun(Viewed viewed) {
  replayJob_.cancel();  // It is of the record that is being replaced.
  replayFailure_ = {};
  record_ = std::move(viewed.record);
  playback_.setEpisode(std::move(viewed.episode));
  if (const auto at = std::exchange(openingAt_, std::nullopt))
    playback_.moveTo(playback_.episode()->lastBy(*at));
  Q_EMIT resultsChanged();
  followWithPin();
}

void Workspace::setReplayFailure(const Text& failure) {
  replayFailure_ = failure;
  Q_EMIT resultsChanged();
}

void Workspace::selectIntent(IntentId intent) {
  if (record_ == nullptr || intent == IntentId::none) return;
  chosen_ = intent;
  if (!replayFailure_.empty()) setReplayFailure({});
  replayJob_.start(
      [record = record_, intent](const Control& control) {
        return replayIntent(record->scenario, *record->catalogue, intent, control);
      },
      [this](Episode episode) {
        playback_.setEpisode(std::make_shared<const Episode>(std::move(episode)));
        followWithPin();
      },
      [this, intent](const Text& why) {
        chosen_ = IntentId::none;
        setReplayFailure(Text::tr("Intent %1 cannot be shown: %2").arg(indexOf(intent)).arg(why));
      });
}

void Workspace::openIntent(IntentId intent) {
  if (intent == IntentId::none) return;
  selectIntent(intent);
  Q_EMIT exploreRequested(ExploreTab::timeline);
}

void Workspace::openMoment(IntentId intent, std::optional<Duration> at) {
  chosen_ = intent;
  openingAt_ = at;
  run(intent);
  Q_EMIT exploreRequested(ExploreTab::timeline);
}

void Workspace::pin() {
  pinJob_.cancel();
  pinned_ = {record_, playback_.episode()};
  Q_EMIT pinChanged();
}

void Workspace::unpin() {
  pinJob_.cancel();
  pinned_ = {};
  Q_EMIT pinChanged();
}

void Workspace::followWithPin() {
  if (pinned_.record == nullptr || playback_.episode() == nullptr || runJob_.isRunning()) return;
  const IntentId intent = playback_.episode()->summary.id;
  if (intent == pinned_.episode->summary.id || !holds(*pinned_.record, intent))
    return pinJob_.cancel();
  pinJob_.start(
      [record = pinned_.record, intent](const Control& control) {
        return replayIntent(record->scenario, *record->catalogue, intent, control);
      },
      [this](Episode episode) {
        pinned_.episode = std::make_shared<const Episode>(std::move(episode));
        Q_EMIT pinChanged();
      },
      [this](const Text& why) { setReplayFailure(pinFailure(why)); });
}

void Workspace::setPresenting(bool presenting) {
  if (std::exchange(presenting_, presenting) != presenting) Q_EMIT presentingChanged();
}

std::vector<Scenario> runsOnScreen(const Workspace& workspace) {
  if (workspace.record() == nullptr) return {};
  std::vector<Scenario> runs{workspace.record()->scenario};
  if (const auto& pinned = workspace.pinned().record) runs.insert(runs.begin(), pinned->scenario);
  return runs;
}

}  // namespace idemsim
