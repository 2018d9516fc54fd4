#pragma once

#include <QComboBox>
#include <QLabel>
#include <QTableWidget>
#include <memory>

#include "simulation/samples/latency_fit.h"
#include "simulation/samples/sample_file.h"
#include "ui/common/job.h"

namespace idemsim {

// Reads a CSV file of samples in the background, with a choice of column and unit, and a preview.
class SampleImport : public QWidget {
  Q_OBJECT

 public:
  SampleImport();

  void load(const QString& path);

 Q_SIGNALS:
  void fitted(const idemsim::Delay& delay, std::shared_ptr<const idemsim::Samples> samples);
  // The last fit is no longer that of the file, column and unit shown.
  void withdrawn();

 private:
  void ask();
  void showFile();
  void chooseColumn();
  void fit();
  void say(const Text& text, const QColor& colour);

  QComboBox* column_;
  QComboBox* unit_;
  QTableWidget* preview_ = new QTableWidget;
  QLabel* notes_;
  QWidget* choices_ = new QWidget;
  std::shared_ptr<const SampleFile> file_;
  Job job_;
};

}  // namespace idemsim
