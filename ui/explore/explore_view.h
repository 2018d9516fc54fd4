#pragma once

#include <QSplitter>
#include <QTabWidget>

#include "ui/experiments/search_state.h"
#include "ui/experiments/tune_state.h"
#include "ui/explore/explore_state.h"
#include "ui/export/export_offer.h"
#include "ui/exporter/exporter.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// The settings beside the results of running them.
class ExploreView final : public QSplitter {
 public:
  // The sweep and the search go into the report that it exports.
  ExploreView(Workspace& workspace, ExploreState& state, const TuneState& sweep,
              const SearchState& search, const Exporter& exporter, QWidget* parent = nullptr);

  void showTab(ExploreTab tab);
  ExportOffer exportOffer() const;

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QWidget* makeSide();
  QWidget* makeIntentChooser();
  void followIntent(IntentId intent);
  void goToNextHarmed();
  // Empty for a tab that shows no picture. There must be a record.
  std::function<Picture()> pictureOfTab() const;
  std::function<Picture()> pictureOfMap() const;
  bool isOn(ExploreTab tab) const { return tabs_->currentIndex() == static_cast<int>(tab); }

  Workspace& workspace_;
  ExploreState& state_;
  const TuneState& sweep_;
  const SearchState& search_;
  const Exporter& exporter_;
  QTabWidget* tabs_;
  MapPage* map_;
};

}  // namespace idemsim
