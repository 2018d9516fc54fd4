#include "ui/settings/section_box.h"

#include "simulation/scenario/settings.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/settings/latency_dialog.h"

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

SettingField* workspaceField(Workspace& workspace, const std::string& key) {
  return new SettingField(workspace.catalogue(), key,
                          [&workspace](const std::string& changed, const std::string& typed) {
                            workspace.set(changed, typed);
                          });
}

QString problemsAt(const Workspace& workspace, const std::string& key) {
  std::vector<Problem> problems = workspace.problems();
  if (!workspace.isStale())
    problems.insert(problems.end(), workspace.record()->unfiredFaults.begin(),
                    workspace.record()->unfiredFaults.end());
  QStringList messages;
  for (const Problem& problem : problems) {
    if (!key.empty() && (problem.key == key || problem.key.starts_with(key + ".")))
      messages << shown(problem.message);
  }
  return messages.join('\n');
}

SectionBox::SectionBox(Workspace& workspace, OpenFolds& folds, const Section& section,
                       QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      folds_(folds),
      section_(section),
      problem_(plainLabel()),
      body_(new QWidget) {
  const std::string name(section.name);
  if (section.optional) {
    header_ = new QCheckBox(shown(section.label));
    header_->setObjectName(qString(name) + ".enabled");
    connect(header_, &QCheckBox::clicked, this,
            [this, name](bool on) { workspace_.set(name + ".enabled", on ? "true" : "false"); });
  } else {
    header_ = foldButton(shown(section.label), qString(name) + ":fold");
    connect(header_, &QToolButton::clicked, this, [this, name] {
      folds_.toggle(name);
      refresh();
    });
  }
  header_->setToolTip(plainTip(shown(section.help)));
  problem_->setObjectName(qString(name) + ":problem");
  setInk(*problem_, theme().bad);
  QVBoxLayout* lines = column(this);
  lines->setSpacing(1);
  lines->addWidget(header_, 0, Qt::AlignLeft);
  lines->addWidget(problem_);
  lines->addWidget(body_);
}

bool SectionBox::isOpen() const {
  return section_.optional ? workspace_.scenario().isOn(section_.name)
                           : folds_.contains(std::string(section_.name));
}

// Only when first opened, since most sections never are.
void SectionBox::makeFields() {
  QVBoxLayout* lines = column(body_);
  lines->setContentsMargins(fontMetrics().height(), 0, 0, 4);
  lines->setSpacing(2);
  for (const SettingSpec* setting : section_.settings) {
    lines->addWidget(fields_.emplace_back(workspaceField(workspace_, std::string(setting->key))));
    if (setting == &settings::service::kWork) lines->addWidget(ownLatencyButton(workspace_));
  }
  const std::string fold = std::string(section_.name) + ":more";
  more_ = foldButton(Ui::tr("More"), qString(fold));
  lines->addWidget(more_, 0, Qt::AlignLeft);
  connect(more_, &QToolButton::clicked, this, [this, fold] {
    folds_.toggle(fold);
    refresh();
  });
  chainTabOrder(header_, *body_);
}

void SectionBox::refresh() {
  const Scenario& scenario = workspace_.scenario();
  const bool open = isOpen();
  const auto changed = std::ranges::count_if(section_.settings, [&](const SettingSpec* setting) {
    return setting->type != ValueType::text && !scenario.values.isDefault(*setting);
  });
  const bool bold = section_.optional ? open : changed > 0;
  if (header_->font().bold() != bold)
    header_->setFont(scaledFont(font(), 1, bold ? QFont::Bold : QFont::Normal));
  if (auto* fold = qobject_cast<QToolButton*>(header_)) {
    showFold(*fold, open);
    fold->setText(changed > 0 && !open
                      ? Ui::tr("%1 (%2 changed)").arg(shown(section_.label)).arg(changed)
                      : shown(section_.label));
  } else {
    header_->setChecked(open);
  }
  problem_->setText(problemsAt(workspace_, std::string(section_.name)));
  problem_->setHidden(problem_->text().isEmpty());
  if (open && more_ == nullptr) makeFields();
  body_->setVisible(open && !fields_.empty());
  if (!open) return;

  const bool showsAll = folds_.contains(std::string(section_.name) + ":more");
  bool anyFolds = false;
  for (SettingField* field : fields_) {
    // One that the user has given stays in sight, even when it is set back to its default.
    const bool folds = field->setting().rare && !scenario.values.isGiven(field->setting());
    anyFolds = anyFolds || folds;
    field->setVisible(showsAll || !folds);
    field->showScenario(scenario);
  }
  more_->setVisible(anyFolds);
  more_->setText(showsAll ? Ui::tr("Fewer") : Ui::tr("More"));
  more_->setArrowType(showsAll ? Qt::UpArrow : Qt::RightArrow);
}

}  // namespace idemsim
