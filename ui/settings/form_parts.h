#pragma once

// Small pieces that the boxes of the form share.

#include <QLabel>
#include <QLayout>
#include <QToolButton>

#include "simulation/kernel/problem.h"
#include "ui/common/marks.h"
#include "ui/common/words.h"

namespace idemsim {

// `name` is the object name.
QToolButton* foldButton(const QString& text, const QString& name);
void showFold(QToolButton& button, bool open);
// Its text is its tooltip.
QToolButton* iconButton(const QString& text, const QString& name, const QIcon& icon);
QToolButton* addButton(const QString& toWhat, const QString& name);
QLayout* headingRow(const QString& title, const Text& help, const std::vector<QWidget*>& buttons);

// As `clearLayout`, and what was being typed there is dropped rather than submitted.
void discardFields(QLayout& layout);

// Whether it is at this key or under it.
bool isAt(const Problem& problem, std::string_view key);

// What stops a part of the scenario from running, and what in it has no effect.
class Remarks final : public QWidget {
 public:
  explicit Remarks(const QString& name);

  void display(const QString& conflicts, const QString& oversights);

 private:
  QLabel* conflicts_;
  QLabel* oversights_;
};

}  // namespace idemsim
