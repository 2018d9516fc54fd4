#pragma once

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTableWidget>
#include <memory>

#include "simulation/samples/latency_fit.h"
#include "ui/common/job.h"

namespace idemsim {

// Reads a file of latencies in the background, with a choice of column, unit and rows, and a
// preview.
class SampleImport : public QWidget {
  Q_OBJECT

 public:
  SampleImport();

  void load(const QString& path);
  bool isReading() const { return job_.isRunning(); }

 Q_SIGNALS:
  void fitted(const idemsim::Delay& delay, std::shared_ptr<const idemsim::Samples> samples);
  // The last fit is no longer that of the file and the choices shown.
  void withdrawn();

 private:
  void ask();
  void showFile();
  SampleChoice choice() const;
  void fit();
  void say(const Text& text, const QColor& colour, const Text& cautions = {});

  QComboBox* column_;
  QComboBox* unit_;
  QLineEdit* where_ = new QLineEdit;
  QTableWidget* preview_ = new QTableWidget;
  QLabel* notes_;
  QLabel* cautions_;
  QWidget* choices_ = new QWidget;
  std::shared_ptr<const SampleFile> file_;
  Job job_;
};

}  // namespace idemsim
