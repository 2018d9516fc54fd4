// How long the window takes to draw a frame, and to show the result of an edit.

#include <fmt/format.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <algorithm>
#include <stdexcept>

#include "simulation/scenario/overrides.h"
#include "strategies/catalogue.h"
#include "ui/designer/map_editor.h"
#include "ui/player/rows_canvas.h"
#include "ui/player/timeline_view.h"
#include "ui/window/main_window.h"

namespace idemsim {
namespace {

template <class Action>
double medianMillis(const Action& action) {
  std::array<double, 21> times{};
  for (double& time : times) {
    QElapsedTimer clock;
    clock.start();
    action();
    time = static_cast<double>(clock.nsecsElapsed()) / 1e6;
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

void finishRun(Workspace& workspace) {
  while (workspace.runJob().isRunning()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
  // The layout, then the painting that it asks for.
  QApplication::processEvents();
  QApplication::processEvents();
}

QWidget& visibleWidget(MainWindow& window, const char* name) {
  const QList<QWidget*> named = window.findChildren<QWidget*>(name);
  const auto visible = std::ranges::find_if(named, &QWidget::isVisible);
  if (visible == named.end()) throw std::logic_error("a hidden canvas paints nothing to measure");
  return **visible;
}

double slowestZoom(MainWindow& window, ExploreTab tab, const char* name) {
  window.workspace().requestExplore(tab);
  finishRun(window.workspace());
  auto& canvas = dynamic_cast<PanZoomCanvas&>(visibleWidget(window, name));
  canvas.fit();
  double slowest = 0;
  for (int doubling = 0; doubling < 16; ++doubling) {
    slowest = std::max(slowest, medianMillis([&] { canvas.viewport()->repaint(); }));
    QKeyEvent plus(QEvent::KeyPress, Qt::Key_Plus, {});
    QApplication::sendEvent(&canvas, &plus);
  }
  return slowest;
}

// Each frame is timed with whatever else follows the cursor.
double slowestFrameOfPlay(Workspace& workspace, ExploreTab tab) {
  workspace.requestExplore(ExploreTab::outcomes);
  workspace.requestExplore(tab);
  finishRun(workspace);
  Playback& playback = workspace.playback();
  double slowest = 0;
  for (const EventIndex moment : playback.story().keyMoments) {
    slowest = std::max(slowest, medianMillis([&] {
                         playback.moveTo(moment);
                         QApplication::processEvents();
                       }));
  }
  return slowest;
}

double frameOfDrag(MainWindow& window) {
  auto& map = dynamic_cast<MapEditor&>(visibleWidget(window, "map"));
  QPointF at = map.mapLayout().cells.at(2).box.center();
  const auto send = [&](QEvent::Type type) {
    QMouseEvent event(type, at, at, Qt::LeftButton, Qt::LeftButton, {});
    QApplication::sendEvent(map.viewport(), &event);
    QApplication::processEvents();
  };
  send(QEvent::MouseButtonPress);
  return medianMillis([&] {
    at.rx() += 15;
    send(QEvent::MouseMove);
  });
}

void measureMap(MainWindow& window) {
  Workspace& workspace = window.workspace();
  workspace.open(Document::read(":/idemsim/scenarios/6-together/4-reference-design.toml",
                                standardCatalogue()));
  const double timeline = slowestFrameOfPlay(workspace, ExploreTab::timeline);
  const double map = slowestFrameOfPlay(workspace, ExploreTab::map);
  bool on = true;
  const double edit = medianMillis([&] {
    workspace.set("lock.enabled", std::exchange(on, !on) ? "true" : "false");
    finishRun(workspace);
  });
  fmt::print(
      "The reference design, a frame of play: {:.1f} ms on the map, {:.1f} ms on the timeline; of "
      "a drag, "
      "{:.1f} ms (median; target 16)\n",
      map, timeline, frameOfDrag(window));
  fmt::print("A layer added to it or removed is on the map in {:.1f} ms (median; target 50)\n",
             edit);
}

void measure() {
  MainWindow window(standardCatalogue(), Language::english);
  Workspace& workspace = window.workspace();
  window.resize(1366, 768);
  window.showView("explore");
  window.show();
  finishRun(workspace);
  int seconds = 0;
  const double edit = medianMillis([&] {
    workspace.set("lock.ttl", ++seconds % 2 == 0 ? "1s" : "5s");
    finishRun(workspace);
  });
  fmt::print("An edit to a one-intent scenario is on screen in {:.1f} ms (median; target 50)\n",
             edit);

  workspace.open(
      Document::read(":/idemsim/scenarios/6-together/3-layers-at-scale.toml", standardCatalogue()));
  workspace.set("traffic.intents", "100000");
  finishRun(workspace);
  const double one = slowestZoom(window, ExploreTab::timeline, "timeline");
  fmt::print(
      "A frame with 100,000 intents traced, at its slowest zoom: {:.1f} ms for all intents, {:.1f} "
      "ms for one (median; target 16)\n",
      slowestZoom(window, ExploreTab::all_intents, "rows"), one);
  measureMap(window);
}

}  // namespace
}  // namespace idemsim

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  const QTemporaryDir home;
  for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
    qputenv(folder, home.path().toUtf8());
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qputenv("QT_LOGGING_RULES", "default.warning=false");
  const QApplication application(argc, argv);
  idemsim::measure();
}
