#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QTabWidget>
#include <QTest>
#include <stdexcept>

#include "tests/support/scenarios.h"
#include "ui/player/timeline_view.h"
#include "ui/window/main_window.h"

namespace idemsim::test {

// The real window at 1366 by 768, on the timeline, with the means to use it as a person would.
class DrivenWindow {
 public:
  explicit DrivenWindow(const std::string& file = {})
      : window_((QSettings().clear(), standardCatalogue()), Language::english) {
    window_.resize(1366, 768);
    window_.showView("explore");
    workspace().requestExplore(ExploreTab::timeline);
    window_.show();
    activate();
    if (!file.empty()) window_.files().open(qString(sourcePath(file).string()));
    settle();
  }

  MainWindow& window() { return window_; }
  Workspace& workspace() { return window_.workspace(); }
  ViewStates& states() { return window_.states(); }
  Playback& playback() { return workspace().playback(); }
  const Event& atCursor() { return (*playback().episode())[playback().cursor()]; }
  std::int64_t count(Outcome outcome) {
    return workspace().record()->metrics.outcomes[outcome].count;
  }

  void settle() {
    if (!QTest::qWaitFor(
            [this] {
              return !workspace().runJob().isRunning() && !workspace().replayJob().isRunning();
            },
            120'000)) {
      throw std::runtime_error("the run did not end");
    }
    QTest::qWait(1);
  }

  template <class Widget = QWidget>
  Widget& find(const QString& name) {
    for (QWidget* each : window_.findChildren<QWidget*>(name)) {
      auto* widget = dynamic_cast<Widget*>(each);
      if (widget != nullptr && widget->isVisible()) return *widget;
    }
    throw std::runtime_error("nothing on screen is called " + name.toStdString());
  }
  QString text(const QString& name) { return find(name).property("text").toString(); }

  void click(const QString& name) {
    QWidget& widget = find(name);
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
    settle();
  }
  void type(const QString& name, const QString& words) {
    auto& field = find<QLineEdit>(name);
    field.setFocus();
    field.selectAll();
    QTest::keyClicks(&field, words);
    QTest::keyClick(&field, Qt::Key_Return);
  }
  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    activate();
    QTest::keyClick(window_.focusWidget() != nullptr ? window_.focusWidget() : &window_, key,
                    modifiers);
    settle();
  }
  void turnTo(ExploreTab tab) {
    QTabBar* bar = find<QTabWidget>("tabs").tabBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(static_cast<int>(tab)).center());
    settle();
  }

  // From the menu that the Add button opens, or one of its submenus.
  void add(const QString& name) {
    click("add_part");
    auto& menu = find<QMenu>("additions");
    auto* action = menu.findChild<QAction*>(name);
    if (action == nullptr) throw std::runtime_error("the menu lacks " + name.toStdString());
    action->trigger();
    menu.close();
    settle();
  }
  // Back to the settings of the whole scenario.
  void deselect() {
    states().explore.selection.select(std::nullopt);
    settle();
  }

  // The text of the question or error on screen; empty if there is none.
  QString message() {
    const auto* box = visible<QMessageBox>();
    return box != nullptr ? box->text() : QString();
  }
  void answer(const QString& label) {
    const auto* box = visible<QMessageBox>();
    for (QAbstractButton* button : box != nullptr ? box->buttons() : QList<QAbstractButton*>()) {
      if (button->text().remove('&') != label) continue;
      QTest::mouseClick(button, Qt::LeftButton);
      return settle();
    }
    throw std::runtime_error("no question offers " + label.toStdString());
  }
  void choosePath(const std::filesystem::path& path) {
    auto* dialog = visible<QFileDialog>();
    if (dialog == nullptr) throw std::runtime_error("no file is asked for");
    dialog->close();
    Q_EMIT dialog->fileSelected(qString(path.string()));
    settle();
  }

  TimelineView& timeline() { return find<TimelineView>("timeline"); }
  // The middle of the first shape on the timeline whose item is wanted.
  template <class Wanted>
  QPoint placeOf(const Wanted& wanted) {
    for (const DrawList::Shape& shape : timeline().currentLayout().list.shapes) {
      if (shape.subject >= 0 &&
          wanted(timeline().scene().items[static_cast<std::size_t>(shape.subject)]))
        return shape.box.center().toPoint();
    }
    throw std::runtime_error("no such item is drawn");
  }

 private:
  void activate() {
    if (QApplication::activeWindow() == &window_) return;
    window_.activateWindow();
    if (!QTest::qWaitFor([this] { return QApplication::activeWindow() == &window_; }))
      throw std::runtime_error("the window did not become active");
  }

  template <class Dialog>
  Dialog* visible() {
    for (Dialog* dialog : window_.findChildren<Dialog*>()) {
      if (dialog->isVisible()) return dialog;
    }
    return nullptr;
  }

  MainWindow window_;
};

}  // namespace idemsim::test
