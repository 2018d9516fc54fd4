#pragma once

#include "ui/map/map_layout.h"

namespace idemsim {

// Something on a map that can be chosen: a part, or else a flow or a note with an example.
struct MapSubject {
  QRectF box;
  std::optional<PartId> part{};
  IntentId example = IntentId::none;
  QString words{};
  bool isFlow = false;  // A note leads to the same example, so the keys pass it by.
};

struct MapDrawing {
  // Null if nothing is there.
  const MapSubject* subjectAt(QPointF point) const;

  DrawList list;
  std::vector<MapSubject> subjects{};
};

// A pure function of its arguments.
MapDrawing drawMap(const SystemMap& map, const MapLayout& layout, const MapOverlay& overlay,
                   const Theme& colours);

}  // namespace idemsim
