#pragma once

// The pieces that the lists of findings and of repairs are made of.

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QScrollArea>
#include <functional>

#include "simulation/trace/vocabulary.h"

namespace idemsim {

// The outcome's mark and word, with its meaning as a tooltip.
QWidget* outcomeTag(Outcome outcome, QFont::Weight weight = QFont::Normal);
QLabel* faintLabel(const QString& text);

class Card : public QFrame {
 public:
  explicit Card(std::function<void()> onClick = {});

  QVBoxLayout& lines() { return *lines_; }
  void setChosen(bool chosen);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  QVBoxLayout* lines_;
  std::function<void()> onClick_;
  bool chosen_ = false;
};

// Cards one above the other, scrolling.
class CardStack : public QScrollArea {
 public:
  explicit CardStack(const QString& accessibleName);

  void clear();
  void add(QWidget* card);

 private:
  QVBoxLayout* stack_;
};

}  // namespace idemsim
