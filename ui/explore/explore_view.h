#pragma once

#include <QSplitter>
#include <QTabWidget>

#include "ui/export/export_offer.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// The settings beside the results of running them.
class ExploreView final : public QSplitter {
 public:
  explicit ExploreView(Workspace& workspace, QWidget* parent = nullptr);

  void showTab(ExploreTab tab);
  ExportOffer exportOffer() const;

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QWidget* makeIntentChooser();
  void goToNextHarmed();
  // Empty for a tab that shows no picture. There must be a record.
  std::function<Picture()> pictureOfTab() const;

  Workspace& workspace_;
  QTabWidget* tabs_;
};

}  // namespace idemsim
