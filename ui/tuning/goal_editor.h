#pragma once

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>
#include <vector>

#include "ui/workspace/workspace.h"

namespace idemsim {

// The scenario's `[expect]`: a metric and its bounds for each goal.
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
  void addRow(std::size_t index);
  void addGoal();
  void chooseMetric(std::size_t index);
  void commitBounds(std::size_t index);
  void apply(const std::vector<Goal>& goals);
  void complain(const Text& message);

  Workspace& workspace_;
  QVBoxLayout* list_;
  QLabel* problem_;
  std::vector<GoalRow> rows_;
};

// Fills a box with the metrics that the scenario can have; each item's data is its path.
void addMetricItems(QComboBox& box, const Scenario& scenario, const Catalogue& catalogue);

}  // namespace idemsim
