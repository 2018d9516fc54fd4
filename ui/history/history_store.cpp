#include "ui/history/history_store.h"

#include "simulation/scenario/reader.h"
#include "simulation/scenario/rewrite.h"
#include "simulation/scenario/settings.h"
#include "ui/common/data_folder.h"
#include "ui/common/words.h"
#include "ui/experiments/tune_state.h"
#include "ui/report/review_facts.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

HistoryStore::HistoryStore(Workspace& workspace, const TuneState& sweep)
    : workspace_(workspace), sweep_(sweep) {
  connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this] {
    if (!QFile::exists(path())) history_.reset();
    Q_EMIT changed();
  });
}

QString HistoryStore::path() { return dataFolder().filePath("history.sqlite"); }

bool HistoryStore::use(const std::function<void(History&)>& action) {
  try {
    if (!history_) {
      history_.emplace(pathOf(path()));
      watcher_.addPath(path());
    }
    action(*history_);
    problem_ = {};
    return true;
  } catch (const std::exception&) {
    problem_ = messageOfCurrentException();
    history_.reset();
    return false;
  }
}

bool HistoryStore::change(const std::function<void(History&)>& action) {
  const bool done = use(action);
  if (done) Q_EMIT changed();
  return done;
}

QString HistoryStore::whyNotKept(EntryKind kind) const {
  if (kind == EntryKind::sweep)
    return sweep_.result() != nullptr ? QString() : Ui::tr("No sweep has run to its end.");
  if (!workspace_.isStale()) return {};
  if (workspace_.problems().empty()) return Ui::tr("The present scenario has not run to its end.");
  return Ui::tr("The present scenario has no results: %1")
      .arg(shown(workspace_.problems().front().located()));
}

bool HistoryStore::keep(EntryKind kind) {
  const Catalogue& catalogue = workspace_.catalogue();
  const bool isRun = kind == EntryKind::run;
  const std::shared_ptr<const Tuning> tuning = sweep_.result();
  const Scenario& scenario = isRun ? workspace_.record()->scenario : tuning->sweep.plan.base;
  const Document& source = isRun ? workspace_.document() : sweep_.source();
  const HistoryEntry entry{.kind = kind,
                           .name = source.title().toStdString(),
                           .seed = scenario[settings::kSeed],
                           .scenario = rewriteScenario(source.savedText, scenario, catalogue)};
  return change([&](History& history) {
    selection = {
        history.keep(entry, isRun ? keptMetrics(scenario, workspace_.record()->metrics, catalogue)
                                  : keptMetrics(tuning->sweep, catalogue))};
    words.clear();
  });
}

void HistoryStore::addKeptSweeps(ReviewFacts& facts) {
  const auto read = [&](const History& history) {
    for (const EntryId id : history.search(settings::sweep::kVary.name())) {
      const std::optional<HistoryEntry> entry = history.entry(id);
      if (!entry || entry->kind != EntryKind::sweep) continue;
      try {
        facts.keptSweeps.push_back(
            parseScenario(entry->scenario, entry->name, workspace_.catalogue()).scenario);
      } catch (const BadInput&) {
        continue;  // It is no sweep of a scenario that this version can open.
      }
    }
  };
  if (QFile::exists(path()) && !use(read))
    facts.sweepFailures.push_back(Text::tr("The kept sweeps are left out: %1").arg(problem_));
}

}  // namespace idemsim
