#pragma once

#include <QSplitter>
#include <QTabWidget>

#include "ui/common/picture.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// The settings beside the results of running them.
class ExploreView final : public QSplitter {
 public:
  explicit ExploreView(Workspace& workspace, QWidget* parent = nullptr);

  void showTab(ExploreTab tab);
  // What the present tab shows, for export. There must be a record.
  Picture picture() const;

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QWidget* makeIntentChooser();
  void goToNextHarmed();

  Workspace& workspace_;
  QTabWidget* tabs_;
};

}  // namespace idemsim
