#pragma once

#include <optional>

#include "ui/timeline/scene.h"
#include "ui/timeline/time_axis.h"

namespace idemsim {

struct SceneView {
  QSizeF size;
  QFont font;
  Theme colours;
  Viewport viewport{};
  double scroll = 0;  // Pixels of lanes above the top.
  std::optional<Instant> now{};
  const Episode* followed = nullptr;  // Whose event the cursor is.
  EventIndex cursor = EventIndex::none;
  bool concealed = false;
};

struct SceneLayout {
  DrawList list;  // Its subjects are places in the scene's items.
  Ruler ruler;
  QRectF plot;
  double laneHeight = 0;
  double overflow = 0;  // How far the lanes can scroll.
  std::vector<const SceneItem*> foldedBars{};
};

// A pure function of its arguments.
SceneLayout layOutScene(const Scene& scene, const TimeScale& scale, const SceneView& view);
// The height at which every lane has room for its labels.
double roomyHeight(const Scene& scene, const SceneView& view);

// The view's font, or a larger one where a few lanes would leave much of the view empty.
QFont fillingFont(const Scene& scene, const SceneView& view);

}  // namespace idemsim
