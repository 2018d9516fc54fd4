#include "ui/settings/step_editor.h"

#include "ui/common/widgets.h"

namespace idemsim {

StepEditor::StepEditor(const Catalogue& catalogue, const settings::Names& list, Apply apply)
    : catalogue_(catalogue),
      list_(list),
      apply_(std::move(apply)),
      steps_({}, catalogue, list),
      rows_(new StepList) {
  rows_->setObjectName(qString(list.key));
  menu_->setObjectName(qString(list.key) + ":menu");
  QVBoxLayout* lines = column(this);
  lines->setSpacing(1);
  lines->addLayout(makeHeading());
  lines->addWidget(rows_);
  setFocusProxy(rows_);
  const auto offerSteps = [this] {
    fillMenu();
    menu_->popup(add_->mapToGlobal(add_->rect().bottomLeft()));
  };
  connect(add_, &QToolButton::clicked, this, offerSteps);
  connect(rows_, &StepList::additionAsked, this, offerSteps);
  connect(rows_, &StepList::removalAsked, this, &StepEditor::removeCurrent);
  connect(rows_, &StepList::moveAsked, this, &StepEditor::moveCurrent);
  connect(rows_, &StepList::currentRowChanged, this, &StepEditor::enableButtons);
}

QLayout* StepEditor::makeHeading() {
  const bool isService = &list_ == &settings::service::kSteps;
  const QString title = isService ? Ui::tr("Service steps") : Ui::tr("Consumer steps");
  const QString name = qString(list_.key);
  rows_->setAccessibleName(title);
  usual_ = foldButton("↺", name + ":usual");
  usual_->setToolButtonStyle(Qt::ToolButtonTextOnly);
  usual_->setToolTip(Ui::tr("Back to the usual steps"));
  usual_->setAccessibleName(usual_->toolTip());
  up_ = iconButton(Ui::tr("Move the step up (Alt+Up)"), name + ":up",
                   glyphIcon(Glyph::triangle, theme().faint));
  down_ = iconButton(Ui::tr("Move the step down (Alt+Down)"), name + ":down",
                     glyphIcon(Glyph::down_triangle, theme().faint));
  remove_ = iconButton(Ui::tr("Remove the step (Delete)"), name + ":remove",
                       glyphIcon(Glyph::cross, theme().faint));
  add_ = addButton(title, name + ":add");
  connect(usual_, &QToolButton::clicked, this,
          [this] { apply_(steps_.asUsual(), usual_->toolTip()); });
  connect(up_, &QToolButton::clicked, this, [this] { moveCurrent(rows_->currentRow() - 1); });
  connect(down_, &QToolButton::clicked, this, [this] { moveCurrent(rows_->currentRow() + 1); });
  connect(remove_, &QToolButton::clicked, this, &StepEditor::removeCurrent);
  return headingRow(title, list_.help, {usual_, up_, down_, remove_, add_});
}

void StepEditor::fillMenu() {
  menu_->clear();
  std::optional<bool> wrapping;
  for (const StepRow& step : steps_.addable()) {
    if (std::exchange(wrapping, step.wraps) != step.wraps)
      menu_->addSection(step.wraps ? Ui::tr("Wraps the steps after it") : Ui::tr("Acts"));
    menu_
        ->addAction(qString(step.name) + '\t' + labelBeside(step), this,
                    [this, name = step.name] { add(name); })
        ->setObjectName(qString(step.name));
  }
}

void StepEditor::add(const std::string& name) {
  apply_(steps_.with(name), Ui::tr("Add “%1”").arg(qString(name)));
  const std::vector<std::string>& names = steps_.names();
  const auto last = std::find(names.rbegin(), names.rend(), name);
  rows_->setCurrentRow(static_cast<int>(names.rend() - last) - 1);
  rows_->setFocus();
}

void StepEditor::removeCurrent() {
  if (!remove_->isEnabled()) return;
  const int row = rows_->currentRow();
  apply_(steps_.without(static_cast<std::size_t>(row)),
         Ui::tr("Remove “%1”").arg(rows_->currentItem()->text()));
  rows_->setCurrentRow(std::min(row, rows_->count() - 1));
}

void StepEditor::moveCurrent(int to) {
  const int from = rows_->currentRow();
  if (from < 0 || to < 0 || to >= rows_->count() || to == from) return;
  apply_(steps_.moved(static_cast<std::size_t>(from), static_cast<std::size_t>(to)),
         Ui::tr("Move “%1”").arg(rows_->currentItem()->text()));
  rows_->setCurrentRow(to);
}

void StepEditor::enableButtons() {
  const int row = rows_->currentRow();
  usual_->setVisible(steps_.isListed());
  up_->setEnabled(row > 0);
  down_->setEnabled(row >= 0 && row + 1 < rows_->count());
  // An empty list would mean the usual steps.
  remove_->setEnabled(row >= 0 && rows_->count() > 1);
}

void StepEditor::showScenario(const Scenario& scenario) {
  steps_ = HandlerSteps(scenario, catalogue_, list_);
  rows_->showRows(steps_.rows());
  enableButtons();
}

}  // namespace idemsim
