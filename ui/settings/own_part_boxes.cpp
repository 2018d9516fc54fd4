#include "ui/settings/own_part_boxes.h"

#include "ui/common/widgets.h"

namespace idemsim {

OwnPartBoxes::OwnPartBoxes(Workspace& workspace, OpenFolds& folds, std::string_view tables)
    : workspace_(workspace), folds_(folds), tables_(tables), lines_(column()) {
  const bool effects = tables == kEffectTables;
  const QString title = effects ? Ui::tr("Your own effects") : Ui::tr("Defences");
  const Text help =
      effects ? Text::tr("What else each intent needs done once, such as an email or a shipment.")
              : Text::tr(
                    "Tick those that you have. Add one to have a second of a kind, such as "
                    "an inbox.");
  add_ = addButton(title, qString(tables) + ":add");
  add_->setToolTip(plainTip(shown(help)));
  connect(add_, &QToolButton::clicked, this, [this, effects] {
    ask(effects ? newEffectDialog(workspace_, settings::consumer::kSteps, window())
                : newLayerDialog(workspace_, window()));
  });
  lines_->setSpacing(2);
  QVBoxLayout* parts = column(this);
  parts->setSpacing(0);
  parts->addLayout(headingRow(title, help, {add_}));
  parts->addLayout(lines_);
}

void OwnPartBoxes::ask(OwnPartDialog* dialog) {
  dialog->onAdding = [&folds = folds_](const std::string& table) { folds.names.insert(table); };
  dialog->open();
}

void OwnPartBoxes::refresh(const std::vector<Problem>& oversights) {
  std::vector<const Section*> sections;
  decltype(shown_) wanted;
  for (const Section& section : workspace_.catalogue().sections()) {
    if (section.ownName.empty() || !section.name.starts_with(tables_)) continue;
    sections.push_back(&section);
    wanted.emplace_back(section.name, section.kind);
  }
  if (std::exchange(shown_, wanted) != wanted) {
    boxes_.clear();
    discardFields(*lines_);
    for (const Section* section : sections)
      lines_->addWidget(boxes_.emplace_back(new SectionBox(workspace_, folds_, *section)));
    chainTabOrder(add_, *this);
  }
  for (SectionBox* box : boxes_) box->refresh(oversights);
}

}  // namespace idemsim
