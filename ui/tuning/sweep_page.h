#pragma once

#include <QWidget>

#include "ui/experiments/tune_state.h"
#include "ui/export/export_offer.h"
#include "ui/exporter/exporter.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// What to sweep and the goals on the left; the answer, the charts and the selected point on the
// right. While it is on screen, it sweeps again after each edit.
class SweepPage : public QWidget {
 public:
  SweepPage(Workspace& workspace, TuneState& state, Exporter& exporter);

  ExportOffer exportOffer() const;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  Workspace& workspace_;
  TuneState& state_;
};

}  // namespace idemsim
