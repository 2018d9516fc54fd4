#pragma once

#include "ui/charts/rows_layout.h"
#include "ui/player/pan_zoom_canvas.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// The timeline of a whole run. A click on a row, or on the overview, opens that intent.
class RowsCanvas final : public PanZoomCanvas {
 public:
  explicit RowsCanvas(Workspace& workspace, QWidget* parent = nullptr);

  void setOrder(RowOrder order);
  void fit() override;
  void zoom(double factor, QPointF at) override;
  RowsLayout currentLayout(Shade shade) const;

 protected:
  void pan(QPointF pixels) override;
  void pick(QPointF at) override;
  QString tipAt(QPointF at) const override;
  void paintEvent(QPaintEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void refresh();
  void viewportMoved();
  double closestZoom() const;
  IntentId intentAt(QPointF at) const;

  Workspace& workspace_;
  RowOrder order_ = RowOrder::worst_first;
  std::optional<OrderedRows> rows_;
  Viewport viewport_;
};

}  // namespace idemsim
