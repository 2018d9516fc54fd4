#pragma once

// Small pieces that every view uses.

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <functional>

namespace idemsim {

// Wraps, and never takes its text for markup.
QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text);
void setInk(QWidget& widget, const QColor& colour);

// `name` is the object name, by which tests find it.
QPushButton* pushButton(const QString& text, const char* name,
                        const std::function<void()>& onClick);
// It may shrink below its longest item, and the wheel scrolls past it.
QComboBox* comboBox(const QString& accessibleName);
void ignoreWheel(QWidget& field);

// With no margins.
QVBoxLayout* column(QWidget* parent = nullptr);
QHBoxLayout* row(QWidget* parent = nullptr);
// Safe to call from one of its widgets' own signals.
void clearLayout(QLayout& layout);

// Widgets made later would come last for the Tab key. This puts those within `group` after `first`.
// Returns the last of them.
QWidget* chainTabOrder(QWidget* first, QWidget& group);
// Keeps its position from one launch to the next, under its object name.
void rememberSplit(QSplitter& splitter);

void showError(QWidget* parent, const QString& headline, const QString& details);
// Runs the action, and shows what it throws.
void showingErrors(QWidget* parent, const QString& headline, const std::function<void()>& action);

}  // namespace idemsim
