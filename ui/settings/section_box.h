#pragma once

#include <QCheckBox>
#include <QVBoxLayout>

#include "ui/settings/form_parts.h"
#include "ui/settings/open_folds.h"
#include "ui/settings/setting_field.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// One table of the scenario in the form. An optional part is open while it is on; any other folds.
// Lists of steps are left to their own editors.
class SectionBox final : public QWidget {
 public:
  SectionBox(Workspace& workspace, OpenFolds& folds, const Section& section,
             QWidget* parent = nullptr);

  // `oversights` are those of the whole scenario.
  void refresh(const std::vector<Problem>& oversights);

 private:
  bool isOpen() const;
  QLayout* makeHeader();
  void makeFields();
  void refreshHeader();
  void refreshFields();
  void showRemarks(const std::vector<Problem>& oversights);

  Workspace& workspace_;
  OpenFolds& folds_;
  const Section* section_;
  QAbstractButton* header_ = nullptr;
  QLabel* sort_ = nullptr;  // Of the user's own part: its kind, or its place.
  Remarks* remarks_;
  QWidget* body_;
  QToolButton* more_ = nullptr;
  std::vector<SettingField*> fields_;
  // Each makes its setting follow another again.
  std::vector<std::pair<const SettingSpec*, QWidget*>> resets_;
};

SettingField* workspaceField(Workspace& workspace, const std::string& key);
// The messages of the workspace's problems at this key or under it.
QString problemsAt(const Workspace& workspace, const std::string& key);

}  // namespace idemsim
