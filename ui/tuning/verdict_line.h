#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <optional>

#include "simulation/odds/verdict.h"

namespace idemsim {

// Plain text that can be copied. `name` is the object name.
QLabel* resultLabel(const QString& text, const char* name, const QColor& colour,
                    QFont::Weight weight = QFont::Normal);

// The words, after the verdict's mark if there is one.
QHBoxLayout* verdictLine(std::optional<GoalVerdict> verdict, QLabel* words);

}  // namespace idemsim
