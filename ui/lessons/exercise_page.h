#pragma once

#include <QLabel>
#include <QPushButton>

#include "ui/exporter/exporter.h"
#include "ui/lessons/learn_state.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// An exercise: its task and hints, the learner's answer, and the judgement of it.
class ExercisePage final : public QWidget {
 public:
  ExercisePage(Workspace& workspace, LearnState& state, Exporter& exporter);

 private:
  QWidget* makeForm();
  QLayout* makeButtons();
  QPushButton* makeAnswerMenu();
  void refreshHints();
  void saveAnswer();
  void openAnswer();
  void explore();

  Workspace& workspace_;
  LearnState& state_;
  Exporter& exporter_;
  ExerciseSession& session_;
  QLabel* hints_;
  QLabel* debrief_;
  QPushButton* hint_ = nullptr;
};

}  // namespace idemsim
