#pragma once

#include <QComboBox>
#include <QLineEdit>

#include "simulation/scenario/setting.h"
#include "ui/experiments/tune_state.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// A setting and its values, which it keeps in `sweep.vary` or `sweep.against`.
class AxisEditor : public QWidget {
 public:
  AxisEditor(Workspace& workspace, const TuneState& state, const Setting<std::string>& saved);

 private:
  void refresh();
  void chooseKey();
  void commit();

  Workspace& workspace_;
  const TuneState& state_;
  const Setting<std::string>& saved_;
  QComboBox* key_;
  QLineEdit* values_ = new QLineEdit;
};

}  // namespace idemsim
