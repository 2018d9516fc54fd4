#pragma once

#include <QAbstractScrollArea>

#include "simulation/replay/run_record.h"
#include "ui/map/map_drawing.h"
#include "ui/workspace/playback.h"

namespace idemsim {

// Shows a system's map: bare, with the flows of a run, or with an intent under a playback's cursor.
class MapView : public QAbstractScrollArea {
 public:
  explicit MapView(QWidget* parent = nullptr);

  void showSystem(SystemMap map);
  void showRun(SystemMap map, const RunRecord& record);
  // Follows the playback for as long as that has its present episode.
  void showIntent(SystemMap map, Playback& playback);

  const SystemMap& map() const { return map_; }
  const MapLayout& mapLayout() const { return layout_; }
  MapDrawing drawing() const;
  // From the viewport to the drawing, which may be scrolled.
  QPointF inDrawing(QPointF point) const;

 protected:
  // What is drawn over the map.
  virtual void decorate(MapDrawing& /*drawing*/) const {}
  virtual QString tipFor(const MapSubject& subject) const { return subject.words; }
  void reveal(const QRectF& box);

  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool viewportEvent(QEvent* event) override;

 private:
  void display(SystemMap map, MapOverlay fullest);
  void layOut();

  SystemMap map_;
  MapOverlay fullest_{map_};
  MapLayout layout_;
  const Playback* playback_ = nullptr;
  std::shared_ptr<const Episode> episode_;
  QMetaObject::Connection following_;
};

}  // namespace idemsim
