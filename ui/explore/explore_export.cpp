#include "ui/explore/explore_export.h"

#include "ui/export/run_exports.h"

namespace idemsim {

ExportOffer exportableOnScreen(const Workspace& workspace, const TuneState& sweep,
                               const SearchState& search, Events events,
                               std::function<Picture()> picture) {
  const std::vector<Scenario> runs = runsOnScreen(workspace);
  if (runs.empty()) return noResultsYet();
  ReviewFacts known{.scenario = runs.back(),
                    .record = workspace.record(),
                    .tuning = sweep.result(),
                    .search = search.result()};
  if (runs.size() > 1) known.before = runs.front();
  Exportable what = reviewedRuns(known, workspace.catalogue(), events);
  what.picture = std::move(picture);
  return what;
}

}  // namespace idemsim
