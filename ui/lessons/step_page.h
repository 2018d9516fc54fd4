#pragma once

#include <QBoxLayout>
#include <QPushButton>

#include "ui/lessons/learn_state.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// One step of a lesson: its card, what it shows, and the buttons that go through it.
class StepPage final : public QWidget {
 public:
  StepPage(Workspace& workspace, LearnState& state);

  // Without the buttons that play a timeline.
  QWidget& exhibit() const;

 private:
  QLayout* makeButtons();
  void addKeys();
  void toggle(Aspect aspect);
  void showExhibit();
  void refreshButtons();
  void explore();

  Workspace& workspace_;
  LearnState& state_;
  StepSession& session_;
  QVBoxLayout* exhibit_;
  QPushButton* reveal_ = nullptr;
  QPushButton* next_ = nullptr;
  QPushButton* map_ = nullptr;  // These two are checked while theirs is shown.
  QPushButton* code_ = nullptr;
};

}  // namespace idemsim
