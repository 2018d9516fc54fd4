#pragma once

// What a learner edits in each kind of exercise. Nothing that is locked has a field.

#include <QWidget>

#include "ui/lessons/exercise_session.h"
#include "ui/settings/setting_field.h"

namespace idemsim {

QWidget* ticketForm(ExerciseSession& session);
QWidget* designForm(ExerciseSession& session);
QWidget* breakingForm(ExerciseSession& session);
QWidget* codeForm(ExerciseSession& session, bool presenting);

// A field of the learner's attempt, which follows it.
SettingField* attemptField(ExerciseSession& session, const std::string& key,
                           SettingField::Naming naming);

}  // namespace idemsim
