#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <optional>

#include "ui/settings/sample_import.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// Gives one of the scenario's delays the user's own percentiles, typed or fitted to samples.
class LatencyDialog : public QDialog {
 public:
  LatencyDialog(Workspace& workspace, const SettingSpec& delay, QWidget* parent);

  void accept() override;

 private:
  class Plot;

  QLayout* percentileForm();
  QLayout* answerForm();
  const SettingSpec& target() const;
  void showTarget();
  void showDelay(const Delay& delay);
  void refresh();
  QString answerUnderBothTails(const Delay& delay, Duration limit) const;

  Workspace& workspace_;
  const Catalogue& catalogue_;
  QComboBox* target_;
  EnumArray<Delay::Figure::p9999, QLineEdit*> percentiles_;
  QComboBox* tail_;
  QLineEdit* limit_ = new QLineEdit;
  QLabel* answer_;
  Plot* plot_;
  SampleImport* import_ = new SampleImport;
  QPushButton* use_ = nullptr;
  std::optional<Delay> delay_;  // None while the fields are not valid.
  std::shared_ptr<const Samples> samples_;
};

// Opens the dialog, at first on the service's work.
QPushButton* ownLatencyButton(Workspace& workspace);

}  // namespace idemsim
