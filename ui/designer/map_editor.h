#pragma once

#include "ui/designer/map_edits.h"
#include "ui/designer/part_selection.h"
#include "ui/player/map_view.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// The map of the workspace's scenario, on which parts are chosen, added, removed and moved.
class MapEditor final : public MapView {
 public:
  MapEditor(Workspace& workspace, PartSelection& selection);

  // Called with the example of a flow or a note that is chosen. While it is empty, none can be.
  std::function<void(IntentId)> onExample;

  void offerAdditions(QPoint screenPlace);

 protected:
  void decorate(MapDrawing& drawing) const override;
  QString tipFor(const MapSubject& subject) const override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Drag {
    PartId part;
    QPointF from;
    QPointF at;
    bool hasMoved = false;
  };

  // What the keys go through: the parts, and then whatever has an example.
  std::vector<MapSubject> stops(const MapDrawing& drawn) const;
  void goThroughStops(int by);
  void enter();
  void removeSelected();
  void shiftSelected(int by);
  void moveStep(const PartId& part,
                const std::function<std::optional<StepSlot>(const SystemMap&)>& slotIn);
  QPointF placeOf(const StepSlot& slot) const;
  std::size_t slotNearest(QPointF point) const;

  Workspace& workspace_;
  PartSelection& selection_;
  std::optional<std::size_t> exampleStop_;
  std::optional<Drag> drag_;
};

}  // namespace idemsim
