#include "ui/findings/cards.h"

#include <QPainter>

#include "ui/common/marks.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {

QWidget* outcomeTag(Outcome outcome, QFont::Weight weight) {
  auto* tag = new QWidget;
  tag->setToolTip(plainTip(shown(describe(outcome).meaning)));
  auto* mark = new QLabel;
  mark->setPixmap(outcomeIcon(outcome).pixmap(tag->fontMetrics().height()));
  QLabel* word = plainLabel(shown(describe(outcome).label));
  word->setWordWrap(false);
  word->setFont(scaledFont(word->font(), 1, weight));
  setInk(*word, theme().of(outcome));
  QHBoxLayout* line = row(tag);
  line->setSpacing(4);
  line->addWidget(mark);
  line->addWidget(word);
  return tag;
}

QLabel* faintLabel(const QString& text) {
  QLabel* label = plainLabel(text);
  setInk(*label, theme().faint);
  return label;
}

Card::Card(std::function<void()> onClick)
    : lines_(new QVBoxLayout(this)), onClick_(std::move(onClick)) {
  lines_->setContentsMargins(12, 7, 10, 8);
  lines_->setSpacing(3);
}

void Card::setChosen(bool chosen) {
  chosen_ = chosen;
  update();
}

void Card::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(chosen_ ? QPen(theme().accent, 2) : QPen(theme().rule, 1));
  painter.setBrush(theme().paper);
  const double inset = painter.pen().widthF() / 2;
  painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 4, 4);
}

void Card::mousePressEvent(QMouseEvent* /*event*/) {
  if (onClick_) onClick_();
}

CardStack::CardStack(const QString& accessibleName) {
  auto* content = new QWidget;
  QVBoxLayout* outer = column(content);
  stack_ = column();
  outer->addLayout(stack_);
  outer->addStretch(1);
  setAccessibleName(accessibleName);
  setFrameShape(NoFrame);
  setWidgetResizable(true);
  setWidget(content);
}

void CardStack::clear() { clearLayout(*stack_); }

void CardStack::add(QWidget* card) { stack_->addWidget(card); }

}  // namespace idemsim
