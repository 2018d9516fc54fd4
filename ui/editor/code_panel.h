#pragma once

#include <QLabel>
#include <QMenu>
#include <QTabBar>
#include <QTimer>
#include <QWidget>

#include "simulation/scenario/handler_code.h"
#include "ui/editor/code_edit.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// The workspace's handlers that are code, to edit. It hides itself while there are none.
class CodePanel final : public QWidget {
 public:
  // `role` is the handler on screen, which outlives the panel.
  CodePanel(Workspace& workspace, Role& role, QWidget* parent = nullptr);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QLayout* makeHeading();
  void fillNamesMenu(QMenu& menu);
  void fillParamsMenu(QMenu& menu);
  void askForParam();
  void backToSteps();

  void submit();
  void showCode();
  void showRemarks();
  void showMarks();
  void showHelp();
  const HandlerKeys& handler() const { return keysOf(role_); }

  Workspace& workspace_;
  Role& role_;
  QTabBar* tabs_ = new QTabBar;
  CodeEdit* edit_ = new CodeEdit;
  QLabel* mistakes_;
  QLabel* doubts_;
  QLabel* help_;
  QTimer pause_;
  // What the scenario and the field had when they last agreed. Qt makes some characters plain.
  std::string code_;
  QString text_;
  std::vector<LineNumber> wrongLines_;
};

}  // namespace idemsim
