#pragma once

#include <QTabWidget>

#include "ui/experiments/tune_state.h"
#include "ui/export/export_offer.h"
#include "ui/exporter/exporter.h"
#include "ui/tuning/tuning_state.h"

namespace idemsim {

class OddsPage;
class SweepPage;

// "Tune": a sweep of the scenario's settings, and the odds of the scenario as it is.
class TuneView : public QTabWidget {
 public:
  TuneView(Workspace& workspace, TuningState& state, TuneState& sweep, Exporter& exporter,
           QWidget* parent = nullptr);

  void showSweep();
  bool showsSweep() const;
  ExportOffer exportOffer() const;

 private:
  TuningState& state_;
  SweepPage* sweep_;
  OddsPage* odds_;
};

}  // namespace idemsim
