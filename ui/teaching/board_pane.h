#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QTableWidget>

#include "simulation/classroom/board.h"
#include "ui/teaching/class_state.h"

namespace idemsim {

// Who has passed an exercise, and who is stuck on what.
class BoardPane final : public QWidget {
 public:
  using Opener = std::function<void(const Scenario&, IntentId)>;

  // It starts at the exercise nearest the instructor's place. The class must be running.
  BoardPane(ClassState& state, Opener open);

 private:
  void refresh();
  QString nameIn(std::size_t row) const;
  void openAnswer(int row);

  ClassState& state_;
  Opener open_;
  Board board_;
  QComboBox* exercises_;
  QCheckBox* nameless_;
  QLabel* summary_;
  QTableWidget* table_;
};

}  // namespace idemsim
