#pragma once

#include <QScrollArea>
#include <QVBoxLayout>
#include <functional>

#include "ui/settings/open_folds.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

class OwnPartBoxes;

// Every setting of the workspace's scenario: the steps and the defences first, then the faults,
// then the world.
class SettingsForm final : public QScrollArea {
 public:
  SettingsForm(Workspace& workspace, OpenFolds& folds, QWidget* parent = nullptr);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void addNotes();
  void addSteps(OwnPartBoxes& effects);
  void addSection(const Section& section);
  void refresh();

  Workspace& workspace_;
  OpenFolds& folds_;
  QVBoxLayout* lines_ = nullptr;
  QWidget* steps_ = nullptr;
  std::vector<Problem> oversights_;
  std::vector<std::function<void()>> refreshers_;
};

}  // namespace idemsim
