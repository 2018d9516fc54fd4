#include "ui/player/pan_zoom_canvas.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>
#include <cmath>

#include "ui/common/words.h"

namespace idemsim {

PanZoomCanvas::PanZoomCanvas(QWidget* parent) : QAbstractScrollArea(parent) {
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::StrongFocus);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PanZoomCanvas::wheelEvent(QWheelEvent* event) {
  const QPoint turn = event->angleDelta();
  if (event->modifiers().testFlag(Qt::ControlModifier)) {
    zoom(std::pow(1.4, turn.y() / 120.0), event->position());
  } else {
    pan((event->modifiers().testFlag(Qt::ShiftModifier) ? turn.transposed() : turn) * 0.5);
  }
  event->accept();
}

void PanZoomCanvas::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  grabbed_ = event->position();
  dragged_ = false;
}

void PanZoomCanvas::mouseMoveEvent(QMouseEvent* event) {
  if (!grabbed_) return;
  const QPointF moved = event->position() - *grabbed_;
  if (!dragged_ && moved.manhattanLength() < QApplication::startDragDistance()) return;
  dragged_ = true;
  grabbed_ = event->position();
  viewport()->setCursor(Qt::ClosedHandCursor);
  pan(moved);
}

void PanZoomCanvas::mouseReleaseEvent(QMouseEvent* event) {
  viewport()->unsetCursor();
  if (std::exchange(grabbed_, std::nullopt) && !dragged_) pick(event->position());
}

void PanZoomCanvas::keyPressEvent(QKeyEvent* event) {
  const QPointF middle = QRectF(viewport()->rect()).center();
  const int key = event->key();
  if (event->modifiers().testFlag(Qt::ControlModifier)) return event->ignore();
  if (key == Qt::Key_F) return fit();
  if (key == Qt::Key_Plus || key == Qt::Key_Equal) return zoom(2, middle);
  if (key == Qt::Key_Minus) return zoom(0.5, middle);
  if (key == Qt::Key_Up || key == Qt::Key_Down) return pan({0, key == Qt::Key_Up ? 40.0 : -40.0});
  event->ignore();
}

bool PanZoomCanvas::viewportEvent(QEvent* event) {
  const auto* help = dynamic_cast<QHelpEvent*>(event);
  if (help == nullptr || event->type() != QEvent::ToolTip)
    return QAbstractScrollArea::viewportEvent(event);
  QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
  return true;
}

}  // namespace idemsim
