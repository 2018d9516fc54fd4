#pragma once

#include <QComboBox>
#include <QScrollArea>
#include <QVBoxLayout>
#include <map>

#include "ui/designer/part_selection.h"
#include "ui/settings/list_box.h"

namespace idemsim {

// The settings of the selected part. With none selected: the defences in use, the faults and the
// traffic.
class SettingsForm final : public QScrollArea {
 public:
  SettingsForm(Workspace& workspace, PartSelection& selection, OpenFolds& folds,
               QWidget* parent = nullptr);

 private:
  QLayout* makeHeading();
  void followSelection();
  void refresh();
  void refreshChooser(const SystemMap& map);
  void refreshName(const MapPart* part);
  QWidget* boxOf(std::string_view table);
  std::vector<QWidget*> boxesOf(const MapPart& part);
  std::vector<QWidget*> boxesOfScenario();
  void arrange(const std::vector<QWidget*>& wanted);

  Workspace& workspace_;
  PartSelection& selection_;
  OpenFolds& folds_;
  std::vector<Problem> oversights_;
  std::vector<PartId> choices_;  // Of the chooser, after its first.
  QComboBox* chooser_ = nullptr;
  QToolButton* add_ = nullptr;
  QToolButton* remove_ = nullptr;
  QLabel* notes_;
  Remarks* stepRemarks_;
  QVBoxLayout* lines_;
  std::vector<QWidget*> arranged_;
  // Each is kept once made, with whatever is being typed in it. The key is its table and its kind.
  std::map<std::pair<std::string, std::string>, SectionBox*> boxes_;
  std::vector<ListBox*> lists_;
  SettingField* name_ = nullptr;
};

}  // namespace idemsim
