#pragma once

#include <QCheckBox>
#include <QToolButton>
#include <QVBoxLayout>

#include "ui/settings/open_folds.h"
#include "ui/settings/setting_field.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// One table of the scenario in the form. An optional part is open while it is on; any other folds.
class SectionBox final : public QWidget {
 public:
  SectionBox(Workspace& workspace, OpenFolds& folds, const Section& section,
             QWidget* parent = nullptr);

  void refresh();

 private:
  bool isOpen() const;
  void makeFields();

  Workspace& workspace_;
  OpenFolds& folds_;
  const Section& section_;
  QAbstractButton* header_;
  QLabel* problem_;
  QWidget* body_;
  QToolButton* more_ = nullptr;
  std::vector<SettingField*> fields_;
};

QToolButton* foldButton(const QString& text, const QString& name);
void showFold(QToolButton& button, bool open);
SettingField* workspaceField(Workspace& workspace, const std::string& key);
// The messages of the workspace's problems at this key or under it.
QString problemsAt(const Workspace& workspace, const std::string& key);

}  // namespace idemsim
