#pragma once

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

#include "simulation/scenario/settings.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// Asks for the name of a new effect or layer, and adds it to the workspace's scenario.
class OwnPartDialog : public QDialog {
 public:
  // Stays open, with the reason, if the part cannot be added.
  void accept() override;

  // Gets the new table's name, just before the scenario changes.
  std::function<void(const std::string& table)> onAdding;

 protected:
  OwnPartDialog(Workspace& workspace, std::string_view tables, const QString& title,
                const QString& example, QWidget* parent);

  QComboBox* addChoice(const QString& label, const char* name);
  // Throws BadInput.
  virtual Scenario scenarioWith(const std::string& name) const = 0;

  Workspace& workspace_;
  QFormLayout* form_ = new QFormLayout;
  QLabel* help_;

 private:
  std::string_view tables_;
  QLineEdit* name_ = new QLineEdit;
  QLabel* problem_;
};

// The effect becomes the last step of a handler: by default, of `list`.
OwnPartDialog* newEffectDialog(Workspace& workspace, const settings::Names& list, QWidget* parent);
OwnPartDialog* newLayerDialog(Workspace& workspace, QWidget* parent);

}  // namespace idemsim
