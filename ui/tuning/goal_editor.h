#pragma once

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>
#include <vector>

#include "ui/workspace/workspace.h"

namespace idemsim {

// A metric and its bounds for each goal. It shows what `goalsOf` gives, and writes only `[goals]`.
class GoalEditor : public QWidget {
 public:
  explicit GoalEditor(Workspace& workspace);

 private:
  struct GoalRow {
    QComboBox* metric;
    QLineEdit* min;
    QLineEdit* max;
  };

  void refresh();
  void tellSource(const std::vector<Goal>& goals);
  void addRow(std::size_t index);
  void addGoal();
  void removeGoal(std::size_t index);
  void chooseMetric(std::size_t index);
  void commitBounds(std::size_t index);
  void apply(const std::vector<Goal>& goals);
  void complain(const Text& message);

  Workspace& workspace_;
  QVBoxLayout* list_;
  QLabel* source_;
  QLabel* problem_;
  QPushButton* sensible_;
  std::vector<GoalRow> rows_;
};

// Fills a box with the metrics that the scenario can have; each item's data is its path.
void addMetricItems(QComboBox& box, const Scenario& scenario, const Catalogue& catalogue);

}  // namespace idemsim
