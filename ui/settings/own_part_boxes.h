#pragma once

#include "ui/settings/own_part_dialog.h"
#include "ui/settings/section_box.h"

namespace idemsim {

// A heading, and a box for each of the scenario's own effects, or for each of its own layers.
class OwnPartBoxes final : public QWidget {
 public:
  // `tables` is kEffectTables or kLayerTables.
  OwnPartBoxes(Workspace& workspace, OpenFolds& folds, std::string_view tables);

  // Opens it, and then the box of the part that it adds.
  void ask(OwnPartDialog* dialog);
  void refresh(const std::vector<Problem>& oversights);

 private:
  Workspace& workspace_;
  OpenFolds& folds_;
  std::string_view tables_;
  QToolButton* add_ = nullptr;
  QVBoxLayout* lines_;
  std::vector<std::pair<std::string_view, std::string_view>> shown_;  // Names and kinds.
  std::vector<SectionBox*> boxes_;
};

}  // namespace idemsim
