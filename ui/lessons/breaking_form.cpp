#include "simulation/scenario/settings.h"
#include "simulation/scenario/validation.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/lessons/exercise_forms.h"
#include "ui/workspace/form_edit.h"

namespace idemsim {
namespace {

// The attempt's faults or its incidents, each with its fields.
class EntryFields final : public QWidget {
 public:
  EntryFields(ExerciseSession& session, ListKind list)
      : session_(session),
        list_(list),
        section_(session.catalogue().section(list)),
        lines_(column(this)) {
    lines_->setSpacing(2);
    connect(&session, &ExerciseSession::attemptChanged, this, &EntryFields::refresh);
    refresh();
  }

 private:
  void addEntry() {
    Scenario changed = session_.attempt();
    addListEntry(changed, section_);
    session_.setAttempt(changed);
  }

  void removeEntry(std::size_t index) {
    Scenario changed = session_.attempt();
    changed.lists[list_].erase(changed.lists[list_].begin() + static_cast<std::ptrdiff_t>(index));
    session_.setAttempt(changed);
  }

  void makeEntry(std::size_t index) {
    QHBoxLayout* top = row();
    top->addWidget(headingLabel(Ui::tr("%1 #%2").arg(shown(section_.label)).arg(index + 1)), 1);
    top->addWidget(pushButton(Ui::tr("Remove"), "remove", [this, index] { removeEntry(index); }));
    lines_->addLayout(top);
    for (const SettingSpec* setting : section_.settings) {
      if (setting == &settings::fault::kIntent) continue;
      SettingField* field =
          attemptField(session_, entryKey(*setting, index), SettingField::Naming::short_label);
      lines_->addWidget(field);
      fields_.emplace_back(field, index);
    }
  }

  void refresh() {
    // Far more than any answer needs; a file may hold any number.
    constexpr std::size_t kMostShown = 20;
    const std::vector<Fields>& entries = session_.attempt().lists[list_];
    if (std::exchange(count_, entries.size()) != entries.size()) {
      fields_.clear();
      clearLayout(*lines_);
      for (std::size_t i = 0; i < std::min(entries.size(), kMostShown); ++i) makeEntry(i);
      const bool faults = list_ == ListKind::fault;
      lines_->addWidget(pushButton(faults ? Ui::tr("Add a fault") : Ui::tr("Add an incident"),
                                   faults ? "add_fault" : "add_incident", [this] { addEntry(); }));
    }
    for (const auto& [field, index] : fields_)
      field->setVisible(isShownInForm(field->setting(), entries[index]));
  }

  ExerciseSession& session_;
  ListKind list_;
  const Section& section_;
  QVBoxLayout* lines_;
  std::optional<std::size_t> count_;
  std::vector<std::pair<SettingField*, std::size_t>> fields_;
};

}  // namespace

QWidget* breakingForm(ExerciseSession& session) {
  auto* form = new QWidget;
  auto* lines = new QVBoxLayout(form);
  for (const SettingSpec* setting : {&settings::intent::kClicks, &settings::intent::kReloads})
    lines->addWidget(
        attemptField(session, entryKey(*setting, 0), SettingField::Naming::short_label));
  lines->addWidget(new EntryFields(session, ListKind::fault));
  lines->addWidget(new EntryFields(session, ListKind::incident));
  QLabel* tip =
      plainLabel(Ui::tr("Type clicks as times after the first, such as 50ms, 2s. You can "
                        "also right-click an arrow or a step on the timeline."));
  setInk(*tip, theme().faint);
  lines->addWidget(tip);
  lines->addStretch(1);
  return form;
}

}  // namespace idemsim
