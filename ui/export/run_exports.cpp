#include "ui/export/run_exports.h"

#include "simulation/replay/replay.h"
#include "ui/charts/bar_chart.h"
#include "ui/timeline/episode_picture.h"

namespace idemsim {

Exportable reviewedRuns(const ReviewFacts& known, const Catalogue& catalogue, Events events) {
  std::vector<Scenario> runs{known.scenario};
  if (known.before) runs.insert(runs.begin(), *known.before);
  Exportable what = exportableRuns(runs, catalogue, events);
  what.review = std::make_shared<const ReviewFacts>(known);
  return what;
}

Picture runPicture(const Scenario& scenario, const Metrics& metrics, const Catalogue& catalogue,
                   const Control& control) {
  const auto worst = std::make_shared<const Episode>(
      replayIntent(scenario, catalogue, metrics.worstIntent(), control));
  const Legend& legend = *worst->legend;
  const Picture timeline = episodePicture(worst);
  const int width = timeline.size.width();
  std::vector<Picture> parts{timeline};
  if (metrics.intents > 1) parts.push_back(outcomesPicture(legend, metrics, width));
  if (!legend.layersInOrder.empty()) parts.push_back(layersPicture(legend, metrics, width));
  return stacked(parts);
}

}  // namespace idemsim
