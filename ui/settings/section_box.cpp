#include "ui/settings/section_box.h"

#include "simulation/scenario/own_parts.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/settings/latency_dialog.h"
#include "ui/workspace/form_edit.h"

namespace idemsim {
namespace {

bool isOfSteps(const Problem& problem) { return problem.key.ends_with(".steps"); }
bool isOfCode(const Problem& problem) {
  return problem.key == settings::service::kCode.key ||
         problem.key == settings::consumer::kCode.key;
}

// Whether it waits under More. One that the user has given stays in sight, even at its default.
bool startsFolded(const Section& section, const SettingSpec& setting, const Scenario& scenario,
                  const Catalogue& catalogue) {
  if (scenario.values.isGiven(setting)) return false;
  if (setting.type == ValueType::name) return scenario.ownEffects.empty();
  if (section.name != kNamesTable) return setting.rare;
  if (const std::optional<LayerId> layer = catalogue.layer(setting.name()))
    return layer != catalogue.codeLayer() && !scenario.isOn(catalogue.defence(*layer).table());
  const std::map<std::string_view, std::string_view> needs{
      {"relay", settings::broker::kPart},
      {"consumer", settings::broker::kPart},
      {"provider", settings::payment::kPart},
      {kChargeEffect, settings::payment::kPart}};
  const auto need = needs.find(setting.name());
  const Section* part = catalogue.section(need != needs.end() ? need->second : setting.name());
  return part != nullptr && part->optional && !scenario.isOn(part->name);
}

}  // namespace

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
    if (isAt(problem, key) && !isOfCode(problem) && isOfSteps(problem) == key.ends_with(".steps"))
      messages << shown(problem.message);
  }
  return messages.join('\n');
}

SectionBox::SectionBox(Workspace& workspace, OpenFolds& folds, const Section& section,
                       QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      folds_(folds),
      section_(&section),
      remarks_(new Remarks(qString(section.name))),
      body_(new QWidget) {
  setObjectName(qString(section.name) + ":box");
  QVBoxLayout* fields = column(body_);
  fields->setContentsMargins(fontMetrics().height(), 0, 0, 4);
  fields->setSpacing(2);
  QVBoxLayout* lines = column(this);
  lines->setSpacing(1);
  lines->addLayout(makeHeader());
  lines->addWidget(remarks_);
  lines->addWidget(body_);
}

QLayout* SectionBox::makeHeader() {
  const std::string name(section_->name);
  if (section_->optional) {
    header_ = new QCheckBox(shown(section_->label));
    header_->setObjectName(qString(name) + ".enabled");
    connect(header_, &QCheckBox::clicked, this,
            [this, name](bool on) { workspace_.set(name + ".enabled", on ? "true" : "false"); });
  } else {
    header_ = foldButton(shown(section_->label), qString(name) + ":fold");
    connect(header_, &QToolButton::clicked, this, [this, name] {
      folds_.toggle(name);
      refreshHeader();
      refreshFields();
    });
  }
  header_->setToolTip(plainTip(shown(section_->help)));
  QHBoxLayout* line = row();
  line->addWidget(header_);
  if (section_->ownName.empty()) {
    line->addStretch();
    return line;
  }
  // A long name gives way, so that the button at the end stays in sight.
  header_->setMinimumWidth(1);
  sort_ = new QLabel;
  sort_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  setInk(*sort_, theme().faint);
  const QString removal = Ui::tr("Remove “%1”").arg(qString(section_->ownName));
  QToolButton* remove =
      iconButton(removal, qString(name) + ":remove", glyphIcon(Glyph::cross, theme().faint));
  connect(remove, &QToolButton::clicked, this, [this, removal] {
    Scenario changed = workspace_.scenario();
    removeOwnPart(changed, workspace_.catalogue(), section_->ownName);
    workspace_.edit(changed, removal);
  });
  line->addWidget(sort_, 1);
  line->addWidget(remove);
  return line;
}

bool SectionBox::isOpen() const {
  // This one starts open.
  if (section_->name == kParamTable) return !folds_.contains(std::string(section_->name));
  return section_->optional ? workspace_.scenario().isOn(section_->name)
                            : folds_.contains(std::string(section_->name));
}

// Only when first opened, since most sections never are.
void SectionBox::makeFields() {
  auto& lines = dynamic_cast<QVBoxLayout&>(*body_->layout());
  for (const SettingSpec* setting : section_->settings) {
    if (setting->type == ValueType::names || setting->isCode) continue;
    lines.addWidget(fields_.emplace_back(workspaceField(workspace_, std::string(setting->key))));
    if (setting == &settings::service::kWork) lines.addWidget(ownLatencyButton(workspace_));
    if (setting->initialFrom == nullptr) continue;
    const Text leader = describeKey(workspace_.catalogue(), setting->initialFrom->key);
    QPushButton* reset = pushButton(Ui::tr("Same as “%1”").arg(shown(leader)), "follow",
                                    [this, setting] { workspace_.set(setting->key, ""); });
    lines.addWidget(resets_.emplace_back(setting, reset).second);
  }
  const std::string fold = std::string(section_->name) + ":more";
  more_ = foldButton(Ui::tr("More"), qString(fold));
  lines.addWidget(more_, 0, Qt::AlignLeft);
  connect(more_, &QToolButton::clicked, this, [this, fold] {
    folds_.toggle(fold);
    refreshFields();
  });
  chainTabOrder(header_, *this);
}

void SectionBox::refresh(const std::vector<Problem>& oversights) {
  // The table of names has a key for each of the user's own parts.
  const Section* now = workspace_.catalogue().section(section_->name);
  if (now != nullptr && std::exchange(section_, now)->settings != now->settings) {
    fields_.clear();
    resets_.clear();
    more_ = nullptr;
    discardFields(*body_->layout());
  }
  refreshHeader();
  showRemarks(oversights);
  refreshFields();
}

void SectionBox::refreshHeader() {
  const Scenario& scenario = workspace_.scenario();
  const bool open = isOpen();
  const auto changed = std::ranges::count_if(section_->settings, [&](const SettingSpec* setting) {
    const bool counts = setting->type != ValueType::text || section_->name == kNamesTable;
    return counts && setting->type != ValueType::names && !scenario.values.isDefault(*setting);
  });
  const bool bold = section_->optional ? open : changed > 0 || sort_ != nullptr;
  if (header_->font().bold() != bold)
    header_->setFont(scaledFont(font(), 1, bold ? QFont::Bold : QFont::Normal));
  if (auto* fold = qobject_cast<QToolButton*>(header_)) {
    showFold(*fold, open);
    fold->setText(changed > 0 && !open && sort_ == nullptr
                      ? Ui::tr("%1 (%2 changed)").arg(shown(section_->label)).arg(changed)
                      : shown(section_->label));
  } else {
    header_->setChecked(open);
  }
  if (sort_ == nullptr) return;
  if (section_->kind.empty()) {
    const SettingSpec& place = settingIn(*section_, settings::effect::kAt.name());
    sort_->setText(shown(describeValue(place, scenario.values.valueOf(place))));
  } else {
    sort_->setText(shown(workspace_.catalogue().section(section_->kind)->label));
  }
}

void SectionBox::showRemarks(const std::vector<Problem>& oversights) {
  QStringList idle;
  for (const Problem& oversight : oversights) {
    if (!isAt(oversight, section_->name) || isOfSteps(oversight) || isOfCode(oversight)) continue;
    const SettingSpec* setting = workspace_.catalogue().setting(oversight.key);
    idle << shown(setting == nullptr
                      ? oversight.message
                      : Text::tr("%1: %2").arg(setting->label).arg(oversight.message));
  }
  remarks_->display(problemsAt(workspace_, std::string(section_->name)), idle.join('\n'));
}

void SectionBox::refreshFields() {
  const bool open = isOpen();
  if (open && more_ == nullptr) makeFields();
  body_->setVisible(open && !fields_.empty());
  if (!open) return;

  const Scenario& scenario = workspace_.scenario();
  const Catalogue& catalogue = workspace_.catalogue();
  const bool showsAll = folds_.contains(std::string(section_->name) + ":more");
  const std::set<const SettingSpec*> hidden = hiddenInForm(scenario, catalogue);
  bool anyFolds = false;
  for (SettingField* field : fields_) {
    const bool applies = !hidden.contains(&field->setting());
    const bool folds = startsFolded(*section_, field->setting(), scenario, catalogue);
    anyFolds = anyFolds || (applies && folds);
    field->setVisible(applies && (showsAll || !folds));
    field->showScenario(scenario);
  }
  for (const auto& [setting, reset] : resets_) reset->setVisible(scenario.values.isGiven(*setting));
  more_->setVisible(anyFolds);
  more_->setText(showsAll ? Ui::tr("Fewer") : Ui::tr("More"));
  more_->setArrowType(showsAll ? Qt::UpArrow : Qt::RightArrow);
}

}  // namespace idemsim
