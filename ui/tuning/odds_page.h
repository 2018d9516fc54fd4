#pragma once

#include <QBoxLayout>
#include <QWidget>

#include "ui/experiments/odds_state.h"
#include "ui/export/export_offer.h"
#include "ui/exporter/exporter.h"

namespace idemsim {

class CardStack;

// The goals and how hard to try on the left; each harm's odds on the right. While it is on screen,
// it estimates again after each edit.
class OddsPage : public QWidget {
 public:
  OddsPage(Workspace& workspace, OddsState& state, Exporter& exporter);

  ExportOffer exportOffer() const;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void refresh();
  void tellStanding();
  void listHarms(const Odds& odds);

  Workspace& workspace_;
  OddsState& state_;
  QVBoxLayout* standing_;
  CardStack* cards_;
  std::shared_ptr<const Odds> listed_;
};

}  // namespace idemsim
