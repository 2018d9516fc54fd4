#pragma once

#include <QMenu>
#include <functional>

#include "ui/settings/form_parts.h"
#include "ui/settings/step_list.h"

namespace idemsim {

// The steps of the service or of the consumer: added, removed and reordered.
class StepEditor final : public QWidget {
 public:
  // Each edit is one call, with its name for the Undo menu.
  using Apply = std::function<void(const Scenario& changed, const QString& what)>;

  StepEditor(const Catalogue& catalogue, const settings::Names& list, Apply apply);

  void showScenario(const Scenario& scenario);

 private:
  QLayout* makeHeading();
  void fillMenu();
  void add(const std::string& name);
  void removeCurrent();
  void moveCurrent(int to);
  void enableButtons();

  const Catalogue& catalogue_;
  const settings::Names& list_;
  Apply apply_;
  HandlerSteps steps_;
  StepList* rows_ = nullptr;
  QMenu* menu_ = new QMenu(this);
  QToolButton* add_ = nullptr;
  QToolButton* usual_ = nullptr;
  QToolButton* up_ = nullptr;
  QToolButton* down_ = nullptr;
  QToolButton* remove_ = nullptr;
};

}  // namespace idemsim
