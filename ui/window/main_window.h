#pragma once

#include <QMainWindow>
#include <QStackedWidget>
#include <QTabBar>

#include "ui/common/theme.h"
#include "ui/common/words.h"
#include "ui/export/export_offer.h"
#include "ui/window/file_follower.h"
#include "ui/window/view_states.h"
#include "ui/workspace/file_actions.h"

namespace idemsim {

class MainWindow final : public QMainWindow {
 public:
  // Opens on a preset, in the view that was last used.
  explicit MainWindow(const Catalogue& catalogue, std::optional<Language> language = {});
  ~MainWindow() override;

  Workspace& workspace() { return workspace_; }
  ViewStates& states() { return states_; }
  FileActions& files() { return *files_; }
  // By the name that `views()` gives it.
  void showView(const QString& name);

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct View {
    template <class Make>
    static View of(const QString& name, const QString& label, Make maker);

    QString name;
    QString label;
    std::function<QWidget*(Workspace&, ViewStates&)> make;
    std::function<ExportOffer(const QWidget&)> exportOffer;
  };
  struct Look {
    Language language;
    Shade shade;
    int textPixels;
  };

  static std::vector<View> views();
  // Makes every widget afresh; the workspace and the states keep all that they show.
  void rebuild();
  void setLook(const Look& look);
  void present(bool presenting);
  QWidget* makeToolbar();
  void makeMenus();
  void makeViewMenu(QMenu& menu);
  QWidget* makeLookButtons();
  // Makes it on first use.
  QWidget& madeView(const QString& name);
  void keep();
  ExportOffer exportOffer() const;
  void refreshTitle();

  Workspace workspace_;
  ViewStates states_{workspace_};
  FileFollower follower_{workspace_};
  FileActions* files_;
  Look look_;
  QString viewName_;
  QTabBar* switcher_ = nullptr;
  QStackedWidget* stack_ = nullptr;
  std::map<QString, QWidget*> madeViews_;
  Qt::WindowStates stateBeforePresenting_;
  bool closing_ = false;
};

}  // namespace idemsim
