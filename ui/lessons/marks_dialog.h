#pragma once

#include <QDialog>
#include <QLabel>
#include <QSpinBox>
#include <QTableWidget>

#include "simulation/workshop/marking.h"
#include "ui/common/job.h"

namespace idemsim {

class Exporter;
class Workspace;

// A folder of answers to one exercise, as a table. A row opens its first failure in Explore.
class MarksDialog final : public QDialog {
 public:
  MarksDialog(Workspace& workspace, Exporter& exporter, std::shared_ptr<const Chapter> chapter,
              QString folder, QWidget* parent);

 private:
  QLayout* makeButtons();
  void mark();
  void showMarks();
  void openMark(int row);

  Workspace& workspace_;
  Exporter& exporter_;
  std::shared_ptr<const Chapter> chapter_;
  QString folder_;
  Exercise judgedBy_;
  std::vector<Mark> marks_;
  QLabel* summary_;
  QTableWidget* table_;
  QSpinBox* seed_;
  Job job_;
};

}  // namespace idemsim
