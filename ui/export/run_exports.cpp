#include "ui/export/run_exports.h"

#include "simulation/replay/replay.h"
#include "ui/breaking/search_state.h"
#include "ui/charts/bar_chart.h"
#include "ui/export/exporter.h"
#include "ui/report/design_review.h"
#include "ui/timeline/episode_picture.h"
#include "ui/tuning/tune_state.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

Exportable reviewedRuns(const ReviewFacts& known, const Catalogue& catalogue, Events events) {
  std::vector<Scenario> runs{known.scenario};
  if (known.before) runs.insert(runs.begin(), *known.before);
  Exportable what = exportableRuns(runs, catalogue, events);
  what.report = [known, &catalogue](const Control& control) {
    return [facts = completed(known, catalogue, control), &catalogue] {
      return designReview(facts, catalogue);
    };
  };
  return what;
}

Picture runPicture(const Scenario& scenario, const Metrics& metrics, const Catalogue& catalogue,
                   const Control& control) {
  const Picture timeline = episodePicture(std::make_shared<const Episode>(
      replayIntent(scenario, catalogue, metrics.worstIntent(), control)));
  const int width = timeline.size.width();
  std::vector<Picture> parts{timeline};
  if (metrics.intents > 1) parts.push_back(outcomesPicture(metrics, width));
  if (!catalogue.activeLayers(scenario).empty())
    parts.push_back(layersPicture(scenario, catalogue, metrics, width));
  return stacked(parts);
}

std::vector<Scenario> runsOnScreen(const Workspace& workspace) {
  if (workspace.record() == nullptr) return {};
  std::vector<Scenario> runs{workspace.record()->scenario};
  if (const auto& pinned = workspace.pinned().record) runs.insert(runs.begin(), pinned->scenario);
  return runs;
}

std::shared_ptr<const Tuning> finishedSweep(Workspace& workspace) {
  return workspace.state<TuneState>().result();
}

ExportOffer exportableOnScreen(Workspace& workspace, std::function<Picture()> picture) {
  const std::vector<Scenario> runs = runsOnScreen(workspace);
  if (runs.empty()) return noResultsYet();
  ReviewFacts known{.scenario = runs.back(),
                    .record = workspace.record(),
                    .tuning = finishedSweep(workspace),
                    .search = workspace.state<SearchState>().result()};
  if (runs.size() > 1) known.before = runs.front();
  Exportable what = reviewedRuns(known, workspace.catalogue(), workspace.state<Exporter>().events);
  what.picture = std::move(picture);
  return what;
}

}  // namespace idemsim
