#pragma once

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTextDocumentFragment>
#include <algorithm>
#include <memory>

#include "strategies/catalogue.h"
#include "tests/support/suite.h"
#include "ui/common/theme.h"
#include "ui/lessons/learn_state.h"
#include "ui/window/main_window.h"

namespace idemsim::test {

// The base of a suite that drives the Learn view.
class LearnWindow : public QObject {
 protected:
  void startAfresh() {
    QSettings().clear();
    Progress().forget();
    Progress::setLastFolder({});
    Progress::setBothLanguages(false);
    launch();
  }
  void closeWindow() {
    window_.reset();
    setLanguage(Language::english);
    applyTheme(Shade::light, kUsualTextPixels);
  }
  void launch(Language language = Language::english) {
    window_.reset();
    window_ = std::make_unique<MainWindow>(standardCatalogue(), language);
    window_->resize(1366, 768);
    window_->show();
    window_->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    settle();
  }
  LearnState& state() const { return window_->states().learn(); }
  StepSession& step() const { return state().stepSession(); }
  ExerciseSession& exercise() const { return state().exerciseSession(); }
  void settle() const {
    const auto idle = [this] {
      return !step().job().isRunning() && !exercise().job().isRunning() &&
             !exercise().replayJob().isRunning() && !state().handoutJob().isRunning();
    };
    while (!idle()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    for (int round = 0; round < 3; ++round) QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  }
  template <class Kind>
  Kind& find(const QString& name = {}) const {
    Kind* found = window_->findChild<Kind*>(name);
    if (found == nullptr) throw std::runtime_error("There is no " + name.toStdString());
    return *found;
  }
  void press(Qt::Key key) const {
    QTest::keyClick(window_.get(), key);
    settle();
  }
  void click(const QString& name) const {
    find<QAbstractButton>(name).click();
    settle();
  }
  void trigger(const QString& name) const {
    find<QAction>(name).trigger();
    settle();
  }
  void type(const QString& name, const QString& text) const {
    auto& line = find<QLineEdit>(name);
    line.selectAll();
    QTest::keyClicks(&line, text);
    QTest::keyClick(&line, Qt::Key_Return);
    settle();
  }
  void choose(const QString& name, int index) const {
    auto& box = find<QComboBox>(name);
    box.setCurrentIndex(index);
    Q_EMIT box.activated(index);
    settle();
  }
  void chooseData(const QString& name, const QString& data) const {
    choose(name, find<QComboBox>(name).findData(data));
  }
  void choosePath(const QString& action, const QString& path) const {
    trigger(action);
    auto& dialog = find<QFileDialog>();
    dialog.close();
    Q_EMIT dialog.fileSelected(path);
    settle();
  }
  void goTo(const std::string& id) const {
    const std::vector<Chapter>& chapters = state().course()->chapters;
    const auto place = std::ranges::find(chapters, id, &Chapter::id) - chapters.begin();
    choose("chapters", find<QComboBox>("chapters").findData(static_cast<uint>(place)));
  }
  QString wordsOf(const QString& name) const {
    const auto& label = find<QLabel>(name);
    return label.textFormat() == Qt::RichText
               ? QTextDocumentFragment::fromHtml(label.text()).toPlainText()
               : label.text();
  }

  std::unique_ptr<MainWindow> window_;
};

}  // namespace idemsim::test
