#include <QCheckBox>

#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/lessons/exercise_forms.h"
#include "ui/settings/step_editor.h"
#include "ui/workspace/form_edit.h"

namespace idemsim {
namespace {

// What an edit switches on or off counts only if that is editable too.
QWidget* attemptSteps(ExerciseSession& session, const SettingSpec& setting) {
  const bool ofService = &setting == &settings::service::kSteps;
  auto* editor = new StepEditor(session.catalogue(),
                                ofService ? settings::service::kSteps : settings::consumer::kSteps,
                                [&session](const Scenario& changed, const QString& /*what*/) {
                                  session.setAttempt(changed);
                                });
  const auto follow = [editor, &session] { editor->showScenario(session.attempt()); };
  QObject::connect(&session, &ExerciseSession::attemptChanged, editor, follow);
  follow();
  return editor;
}

QWidget* attemptEditor(ExerciseSession& session, const std::string& key,
                       SettingField::Naming naming) {
  const SettingSpec* setting = session.catalogue().setting(key);
  if (setting != nullptr && setting->type == ValueType::names)
    return attemptSteps(session, *setting);
  return attemptField(session, key, naming);
}

// An optional part shows its settings only while it is on.
void addPart(QVBoxLayout& lines, ExerciseSession& session, const Section& section) {
  auto* body = new QWidget;
  QVBoxLayout* fields = column(body);
  fields->setContentsMargins(body->fontMetrics().height(), 0, 0, 0);
  fields->setSpacing(2);
  for (const SettingSpec* setting : section.settings)
    fields->addWidget(
        attemptEditor(session, std::string(setting->key), SettingField::Naming::short_label));
  if (!section.optional) {
    lines.addWidget(headingLabel(shown(section.label)));
    return lines.addWidget(body);
  }
  auto* on = new QCheckBox(shown(section.label));
  on->setObjectName(qString(section.name) + ".enabled");
  on->setToolTip(plainTip(shown(section.help)));
  lines.addWidget(on);
  lines.addWidget(body);
  QObject::connect(on, &QCheckBox::clicked, on, [&session, &section](bool checked) {
    Scenario changed = session.attempt();
    changed.switchPart(section.name, checked);
    session.setAttempt(changed);
  });
  const auto follow = [=, &session, &section] {
    on->setChecked(session.attempt().isOn(section.name));
    body->setVisible(on->isChecked() && !section.settings.empty());
  };
  QObject::connect(&session, &ExerciseSession::attemptChanged, on, follow);
  follow();
}

}  // namespace

SettingField* attemptField(ExerciseSession& session, const std::string& key,
                           SettingField::Naming naming) {
  const auto apply = [&session](const std::string& changedKey, const std::string& typed) {
    Scenario changed = session.attempt();
    applyFormEdit(changed, session.catalogue(), changedKey, typed);
    session.setAttempt(changed);
  };
  auto* field = new SettingField(session.catalogue(), key, apply, naming);
  const auto follow = [field, &session] { field->showScenario(session.attempt()); };
  QObject::connect(&session, &ExerciseSession::attemptChanged, field, follow);
  follow();
  return field;
}

QWidget* designForm(ExerciseSession& session) {
  auto* form = new QWidget;
  auto* lines = new QVBoxLayout(form);
  lines->setSpacing(4);
  for (const std::string& key : session.exercise().editable) {
    if (const Section* section = session.catalogue().section(key)) {
      addPart(*lines, session, *section);
    } else {
      lines->addWidget(attemptEditor(session, key, SettingField::Naming::with_section));
    }
  }
  lines->addStretch(1);
  return form;
}

}  // namespace idemsim
