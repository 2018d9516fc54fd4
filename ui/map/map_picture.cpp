#include "ui/map/map_picture.h"

#include "simulation/replay/replay.h"
#include "ui/map/intent_overlay.h"
#include "ui/map/map_drawing.h"
#include "ui/map/run_overlay.h"

namespace idemsim {
namespace {

Picture pictureOfMap(const SystemMap& map, const MapOverlay& fullest, const MapOverlay& shown,
                     int width) {
  constexpr int kMostPixels = 19;
  const MapLayout layout =
      layOutMap(map, fullest, {QSizeF(width, 0), pictureFont(14), kMostPixels});
  return drawMap(map, layout, shown, theme(Shade::light)).list.picture(layout.size);
}

Picture headlinePicture(const Metrics& metrics, int width) {
  DrawList list{pictureFont(16), theme(Shade::light)};
  const double em = list.lineHeight();
  list.text(harmHeadline(metrics), {em / 2, em},
            metrics.harmed() > 0 ? list.colours.bad : list.colours.ink, {true});
  return list.picture({static_cast<double>(width), 2 * em});
}

}  // namespace

Picture runMapPicture(const RunRecord& record, Caption caption, int width) {
  const SystemMap map = systemMapOf(record.scenario, *record.catalogue);
  const MapOverlay overlay = runOverlay(map, record);
  const Picture flows = pictureOfMap(map, overlay, overlay, width);
  return caption == Caption::none ? flows
                                  : stacked({headlinePicture(record.metrics, width), flows});
}

Picture intentMapPicture(const Scenario& scenario, const Catalogue& catalogue,
                         const Episode& episode, std::optional<EventIndex> cursor, Caption caption,
                         int width) {
  const SystemMap map = systemMapOf(scenario, catalogue);
  const MapOverlay shown = intentOverlay(map, episode, {cursor.value_or(episode.lastIndex())});
  const Picture paths = pictureOfMap(map, shown, shown, width);
  return caption == Caption::none ? paths : stacked({captionPicture(episode, width), paths});
}

Picture mapPicture(const RunRecord& record, Caption caption, int width) {
  if (record.metrics.intents > 1) return runMapPicture(record, caption, width);
  return intentMapPicture(record.scenario, *record.catalogue,
                          replayIntent(record.scenario, *record.catalogue, IntentId{1}), {},
                          caption, width);
}

}  // namespace idemsim
