#pragma once

#include <QLabel>
#include <QVBoxLayout>

#include "ui/lessons/learn_state.h"
#include "ui/lessons/option_button.h"
#include "ui/settings/setting_field.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// A step's words, its vote and its one control. An answer's words are not even set until it is due.
class StepCard final : public QWidget {
 public:
  StepCard(Workspace& workspace, LearnState& state);

 private:
  QLayout* makeOptions();
  SettingField* makeControl();
  void refresh();
  void refreshOptions();
  void refreshChangedLines();
  QString feedback() const;
  // Empty unless a class has voted on what is now answered.
  std::vector<std::int64_t> tally() const;

  Workspace& workspace_;
  LearnState& state_;
  StepSession& session_;
  QLabel* setup_;
  QLabel* code_;
  QLabel* change_;
  SettingField* control_;  // Null if no one setting stands for the change.
  QLabel* feedback_;
  QLabel* reveal_;
  QVBoxLayout* changedLines_;
  std::vector<OptionButton*> options_;
};

}  // namespace idemsim
