#pragma once

#include <QAbstractScrollArea>
#include <optional>

namespace idemsim {

// The mouse and keys that both timelines share: Ctrl+wheel zooms at the pointer, a drag pans, a
// click picks, F fits.
class PanZoomCanvas : public QAbstractScrollArea {
 public:
  explicit PanZoomCanvas(QWidget* parent = nullptr);

  virtual void fit() = 0;

 protected:
  virtual void zoom(double factor, QPointF at) = 0;
  virtual void pan(QPointF pixels) = 0;
  virtual void pick(QPointF at) = 0;
  virtual QString tipAt(QPointF at) const = 0;

  void wheelEvent(QWheelEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool viewportEvent(QEvent* event) override;

 private:
  std::optional<QPointF> grabbed_;
  bool dragged_ = false;
};

}  // namespace idemsim
