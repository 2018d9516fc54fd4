#include "ui/settings/list_box.h"

#include "simulation/scenario/changes.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/validation.h"
#include "ui/common/marks.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/workspace/form_edit.h"

namespace idemsim {
namespace {

constexpr std::size_t kMostEntriesShown = 50;

}  // namespace

ListBox::ListBox(Workspace& workspace, OpenFolds& folds, ListKind list, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      folds_(folds),
      list_(list),
      section_(workspace.catalogue().section(list)),
      add_(addButton(shown(section_.label), qString(section_.name) + ":add")),
      lines_(column()),
      rest_(plainLabel()) {
  connect(add_, &QToolButton::clicked, this, &ListBox::addEntry);
  lines_->setSpacing(1);
  QVBoxLayout* parts = column(this);
  parts->setSpacing(0);
  parts->addLayout(headingRow(shown(section_.label), section_.help, {add_}));
  parts->addLayout(lines_);
  parts->addWidget(rest_);
}

void ListBox::addEntry() {
  Scenario changed = workspace_.scenario();
  Fields& entry = addListEntry(changed, section_);
  if (list_ == ListKind::incident) {
    entry.set(settings::incident::kKind, IncidentKind::cache_down);
    entry.set(settings::incident::kFor, 1_s);
  }
  folds_.names.insert(std::string(section_.name) + "." +
                      std::to_string(changed.lists[list_].size()));
  workspace_.edit(changed, add_->accessibleName());
}

void ListBox::makeEntry(std::size_t index) {
  const std::string key = std::string(section_.name) + "." + std::to_string(index + 1);
  const Entry& entry = entries_.emplace_back(
      Entry{key, foldButton({}, qString(key) + ":fold"), plainLabel(), plainLabel(), new QWidget});
  entry.fold->setToolButtonStyle(Qt::ToolButtonIconOnly);
  entry.summary->setObjectName(qString(key) + ":summary");
  entry.problem->setObjectName(qString(key) + ":problem");
  setInk(*entry.problem, theme().bad);
  connect(entry.fold, &QToolButton::clicked, this, [this, key] {
    folds_.toggle(key);
    refresh();
  });
  QToolButton* remove = iconButton(Ui::tr("Remove"), qString(key) + ":remove",
                                   glyphIcon(Glyph::cross, theme().faint));
  connect(remove, &QToolButton::clicked, this, [this, index] {
    Scenario changed = workspace_.scenario();
    changed.lists[list_].erase(changed.lists[list_].begin() + static_cast<std::ptrdiff_t>(index));
    workspace_.edit(changed, Ui::tr("%1: %2").arg(shown(section_.label), Ui::tr("Remove")));
  });
  QHBoxLayout* top = row();
  top->setSpacing(2);
  top->addWidget(entry.fold);
  top->addWidget(entry.summary, 1);
  top->addWidget(remove);
  lines_->addLayout(top);
  lines_->addWidget(entry.problem);
  lines_->addWidget(entry.body);
}

void ListBox::refreshEntry(Entry& entry, std::size_t index) {
  const Scenario& scenario = workspace_.scenario();
  const Fields& fields = scenario.lists[list_][index];
  const bool open = folds_.contains(entry.key);
  showFold(*entry.fold, open);
  entry.summary->setText(shown(describeEntry(list_, fields, workspace_.catalogue())));
  entry.fold->setAccessibleName(entry.summary->text());
  entry.problem->setText(problemsAt(workspace_, entry.key));
  entry.problem->setHidden(entry.problem->text().isEmpty());
  if (open && entry.fields.empty()) {
    QVBoxLayout* lines = column(entry.body);
    lines->setContentsMargins(fontMetrics().height(), 0, 0, 4);
    lines->setSpacing(2);
    for (const SettingSpec* setting : section_.settings)
      lines->addWidget(
          entry.fields.emplace_back(workspaceField(workspace_, entryKey(*setting, index))));
    chainTabOrder(add_, *this);
  }
  entry.body->setVisible(open);
  for (SettingField* field : entry.fields) {
    field->showScenario(scenario);
    field->setVisible(isShownInForm(field->setting(), fields));
  }
}

void ListBox::refresh() {
  const std::size_t total = workspace_.scenario().lists[list_].size();
  const std::size_t count = std::min(total, kMostEntriesShown);
  if (count != entries_.size()) {
    entries_.clear();
    clearLayout(*lines_);
    for (std::size_t index = 0; index < count; ++index) makeEntry(index);
    chainTabOrder(add_, *this);
  }
  for (std::size_t index = 0; index < count; ++index) refreshEntry(entries_[index], index);
  rest_->setText(Ui::tr("%1 more are in the file.").arg(total - count));
  rest_->setVisible(total > count);
}

}  // namespace idemsim
