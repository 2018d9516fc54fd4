#include "ui/workspace/workspace.h"

#include <QFileInfo>

#include "simulation/results/staged_file.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/validation.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

Workspace::Viewed runAndReplay(const Scenario& scenario, const Catalogue& catalogue,
                               IntentId wanted, const Control& control) {
  auto record = std::make_shared<const RunRecord>(recordRun(scenario, catalogue, control));
  const bool exists =
      wanted != IntentId::none && static_cast<std::int64_t>(wanted) <= record->metrics.intents;
  const IntentId intent = exists ? wanted : record->metrics.worstIntent();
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
                                         : workspace.document_.shelved != nullptr) {}

  void redo() override {
    Document next = whole_ ? other_ : workspace_.document_;
    next.scenario = other_.scenario;
    other_ = workspace_.document_;
    workspace_.apply(std::move(next));
  }
  void undo() override { redo(); }

 private:
  Workspace& workspace_;
  Document other_;
  bool whole_;
};

Workspace::Workspace(const Catalogue& catalogue, QObject* parent)
    : QObject(parent), catalogue_(catalogue) {
  for (const Job* job : {&runJob_, &replayJob_, &pinJob_}) {
    connect(job, &Job::failed, this, [this](const Text& message) {
      problems_ = {{message}};
      Q_EMIT resultsChanged();
    });
  }
}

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
  writeFileAtomically(pathOf(path), text);
  document_.saved = document_.scenario;
  document_.savedText = std::move(text);
  document_.path = QFileInfo(path).absoluteFilePath();
  Q_EMIT documentChanged();
}

void Workspace::edit(const Scenario& changed, const QString& what) {
  if (changed == scenario()) return;
  Document next = document_;
  next.scenario = changed;
  push(std::move(next), what);
}

void Workspace::set(std::string_view key, std::string_view typed) {
  Scenario changed = scenario();
  applyOverride(changed, catalogue_, key, typed);
  edit(changed, key.starts_with("expect.") ? Ui::tr("Goal") : shown(describeKey(catalogue_, key)));
}

void Workspace::push(Document next, const QString& what) {
  undoStack_.push(new Change(*this, std::move(next), what));
}

void Workspace::apply(Document next) {
  document_ = std::move(next);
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
      });
  Q_EMIT exploreRequested(ExploreTab::compare);
}

void Workspace::leaveExample() {
  if (document_.shelved == nullptr) return;
  chosen_ = IntentId::none;
  push(*document_.shelved, Ui::tr("Leave the example"));
}

void Workspace::run(IntentId show) {
  replayJob_.cancel();
  problems_ = conflictsIn(scenario(), catalogue_);
  if (problems_.empty()) {
    // Beside a pinned run, keep to the same intent.
    if (show == IntentId::none && pinned_.episode != nullptr) show = pinned_.episode->summary.id;
    runJob_.start(
        [scenario = scenario(), show, &catalogue = catalogue_](const Control& control) {
          return runAndReplay(scenario, catalogue, show, control);
        },
        [this](Viewed viewed) {
          record_ = std::move(viewed.record);
          playback_.setEpisode(std::move(viewed.episode));
          Q_EMIT resultsChanged();
          followWithPin();
        });
  } else {
    runJob_.cancel();
  }
  Q_EMIT resultsChanged();
}

void Workspace::selectIntent(IntentId intent) {
  if (record_ == nullptr || intent == IntentId::none) return;
  chosen_ = intent;
  replayJob_.start(
      [record = record_, intent](const Control& control) {
        return replayIntent(record->scenario, *record->catalogue, intent, control);
      },
      [this](Episode episode) {
        playback_.setEpisode(std::make_shared<const Episode>(std::move(episode)));
        followWithPin();
      });
}

void Workspace::openIntent(IntentId intent) {
  if (intent == IntentId::none) return;
  selectIntent(intent);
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
  if (intent == pinned_.episode->summary.id ||
      static_cast<std::int64_t>(intent) > pinned_.record->metrics.intents)
    return;
  pinJob_.start(
      [record = pinned_.record, intent](const Control& control) {
        return replayIntent(record->scenario, *record->catalogue, intent, control);
      },
      [this](Episode episode) {
        pinned_.episode = std::make_shared<const Episode>(std::move(episode));
        Q_EMIT pinChanged();
      });
}

void Workspace::setPresenting(bool presenting) {
  if (std::exchange(presenting_, presenting) != presenting) Q_EMIT presentingChanged();
}

}  // namespace idemsim
