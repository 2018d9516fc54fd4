#include "ui/window/screen_fit.h"

#include <QEvent>
#include <QScreen>
#include <QTimer>
#include <algorithm>

namespace idemsim {
namespace {

void fitFrame(QWidget& window) {
  const QRect room = window.screen()->availableGeometry();
  const QRect frame = window.frameGeometry();
  if (window.isMaximized() || window.isFullScreen() || room.contains(frame)) return;
  const QSize size = frame.size().boundedTo(room.size());
  window.resize(window.size() - (frame.size() - size));
  window.move(std::clamp(frame.x(), room.x(), room.x() + room.width() - size.width()),
              std::clamp(frame.y(), room.y(), room.y() + room.height() - size.height()));
}

// Only by the first paint has the window manager said how thick the frame is.
class FirstPaintFitter final : public QObject {
 public:
  explicit FirstPaintFitter(QWidget& window) : QObject(&window), window_(window) {
    window.installEventFilter(this);
  }

  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::Paint) {
      window_.removeEventFilter(this);
      QTimer::singleShot(0, this, [this] { fitFrame(window_); });
    }
    return false;
  }

 private:
  QWidget& window_;
};

}  // namespace

void showWithinScreen(QWidget& window) {
  new FirstPaintFitter(window);
  window.show();
}

}  // namespace idemsim
