#include "ui/window/screen_fit.h"

#include <QScreen>

#include "tests/support/suite.h"

namespace idemsim {

class ScreenFitTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theFrameEndsUpInTheFreeArea_data() {
    QTest::addColumn<QRect>("asked");
    const QRect room = QGuiApplication::primaryScreen()->availableGeometry();
    QTest::newRow("as large as the screen") << room;
    QTest::newRow("from a larger screen") << QRect(QPoint(40, 40), room.size() * 2);
    QTest::newRow("over the edge") << QRect(room.center(), room.size() * 0.8);
  }
  void theFrameEndsUpInTheFreeArea() {
    QFETCH(QRect, asked);
    QWidget window;
    window.setGeometry(asked);
    showWithinScreen(window);
    const QRect room = window.screen()->availableGeometry();
    QTRY_VERIFY(window.frameGeometry() != window.geometry() &&
                room.contains(window.frameGeometry()));
    const QSize frame = window.frameSize() - window.size();
    QCOMPARE(window.size(), asked.size().boundedTo(room.size() - frame));
  }
};

IDEMSIM_SUITE(ScreenFitTest)

}  // namespace idemsim

#include "screen_fit_test.moc"
