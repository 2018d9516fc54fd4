#include "ui/settings/form_parts.h"

#include <QLineEdit>

#include "ui/common/widgets.h"

namespace idemsim {

QToolButton* foldButton(const QString& text, const QString& name) {
  auto* button = new QToolButton;
  button->setObjectName(name);
  button->setText(text);
  button->setAutoRaise(true);
  button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  button->setIconSize(QSize(1, 1) * (button->fontMetrics().height() * 0.65));
  return button;
}

void showFold(QToolButton& button, bool open) {
  button.setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
}

QToolButton* iconButton(const QString& text, const QString& name, const QIcon& icon) {
  QToolButton* button = foldButton(text, name);
  button->setToolButtonStyle(Qt::ToolButtonIconOnly);
  button->setIcon(icon);
  button->setToolTip(text);
  return button;
}

QToolButton* addButton(const QString& toWhat, const QString& name) {
  QToolButton* button = foldButton(Ui::tr("Add"), name);
  button->setIcon(glyphIcon(Glyph::plus, theme().accent));
  button->setAccessibleName(Ui::tr("%1: %2").arg(toWhat, Ui::tr("Add")));
  return button;
}

QLayout* headingRow(const QString& title, const Text& help, const std::vector<QWidget*>& buttons) {
  QLabel* heading = headingLabel(title);
  heading->setToolTip(plainTip(shown(help)));
  QHBoxLayout* line = row();
  line->setSpacing(0);
  line->addWidget(heading, 1);
  for (QWidget* button : buttons) line->addWidget(button);
  return line;
}

void discardFields(QLayout& layout) {
  for (QLineEdit* line : layout.parentWidget()->findChildren<QLineEdit*>())
    line->setModified(false);
  clearLayout(layout);
}

bool isAt(const Problem& problem, std::string_view key) {
  return !key.empty() && (problem.key == key || problem.key.starts_with(std::string(key) + "."));
}

Remarks::Remarks(const QString& name) : conflicts_(plainLabel()), oversights_(plainLabel()) {
  conflicts_->setObjectName(name + ":problem");
  oversights_->setObjectName(name + ":oversight");
  setInk(*conflicts_, theme().bad);
  setInk(*oversights_, theme().caution);
  QVBoxLayout* lines = column(this);
  lines->setSpacing(1);
  lines->addWidget(conflicts_);
  lines->addWidget(oversights_);
  hide();
}

void Remarks::display(const QString& conflicts, const QString& oversights) {
  for (const auto& [label, text] : {std::pair{conflicts_, conflicts}, {oversights_, oversights}}) {
    label->setText(text);
    label->setHidden(text.isEmpty());
  }
  setHidden(conflicts.isEmpty() && oversights.isEmpty());
}

}  // namespace idemsim
