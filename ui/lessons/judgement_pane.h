#pragma once

#include <QGridLayout>
#include <QLabel>
#include <functional>

#include "ui/lessons/exercise_session.h"
#include "ui/lessons/option_button.h"

namespace idemsim {

// Whether the attempt passes, each case, and the chosen case's timeline.
class JudgementPane final : public QWidget {
 public:
  JudgementPane(ExerciseSession& session, bool presenting);

 private:
  QWidget* makeTimeline(bool presenting);
  void makeCases();
  void refresh();

  ExerciseSession& session_;
  QLabel* verdict_;

  QLabel* misses_;
  QGridLayout* grid_;
  std::function<void(bool)> muteOutcome_;
  std::vector<OptionButton*> cases_;
};

}  // namespace idemsim
