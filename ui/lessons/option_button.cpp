#include "ui/lessons/option_button.h"

#include "ui/common/marks.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

constexpr int kOptionPadding = 5;

}  // namespace

OptionButton::OptionButton(QString key, const QString& words) : key_(std::move(key)) {
  setText(words);
  setAccessibleName(words);
  setCheckable(true);
  setFocusPolicy(Qt::TabFocus);
  setCursor(Qt::PointingHandCursor);
  QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
  policy.setHeightForWidth(true);
  setSizePolicy(policy);
}

void OptionButton::setStanding(Standing standing) {
  standing_ = standing;
  setAccessibleDescription(standing == Standing::right   ? Ui::tr("Right")
                           : standing == Standing::wrong ? Ui::tr("Wrong")
                                                         : QString());
  update();
}

void OptionButton::setTally(std::int64_t votes, std::int64_t voters) {
  if (votes == votes_ && voters == voters_) return;
  votes_ = votes;
  voters_ = voters;
  updateGeometry();
  update();
}

int OptionButton::tallyWidth() const {
  return voters_ == 0
             ? 0
             : fontMetrics().horizontalAdvance(QString("(%1)").arg(voters_)) + 2 * kOptionPadding;
}

QSize OptionButton::sizeHint() const {
  return {badgeWidth() + fontMetrics().horizontalAdvance(text()) + 2 * kOptionPadding,
          fontMetrics().height() + 2 * kOptionPadding};
}

QSize OptionButton::minimumSizeHint() const { return {2 * badgeWidth(), sizeHint().height()}; }

int OptionButton::heightForWidth(int width) const {
  const QRect room(0, 0, width - badgeWidth() - tallyWidth() - kOptionPadding, 0);
  return fontMetrics().boundingRect(room, Qt::TextWordWrap, text()).height() + 2 * kOptionPadding;
}

void OptionButton::paintEvent(QPaintEvent* /*event*/) {
  const Theme& colours = theme();
  const bool judged = standing_ == Standing::right || standing_ == Standing::wrong;
  const QColor tone = standing_ == Standing::right   ? colours.good
                      : standing_ == Standing::wrong ? colours.bad
                                                     : colours.accent;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setBrush(judged || isChecked() ? colours.tint(tone) : colours.paper);
  painter.setPen(QPen(judged || isChecked() || hasFocus() ? tone : colours.rule,
                      isChecked() || hasFocus() ? 2.5 : 1,
                      hasFocus() ? Qt::DashLine : Qt::SolidLine));
  painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);

  if (voters_ > 0) {
    const double share = static_cast<double>(votes_) / static_cast<double>(voters_);
    painter.fillRect(QRectF(3, 3, (width() - 6) * share, height() - 6),
                     colours.tint(tone, judged ? 0.35 : 0.2));
    painter.setPen(tone);
    painter.drawText(rect().adjusted(0, 0, -2 * kOptionPadding, 0),
                     Qt::AlignVCenter | Qt::AlignRight, QString("(%1)").arg(votes_));
  }
  const QRectF badge(2, 0, badgeWidth() - 2, height());
  if (judged) {
    paintGlyph(painter, standing_ == Standing::right ? Glyph::tick : Glyph::cross, badge.center(),
               fontMetrics().height() * 0.32, tone);
  } else {
    painter.setPen(colours.faint);
    painter.drawText(badge, Qt::AlignCenter, key_);
  }
  painter.setPen(standing_ == Standing::passed_over ? colours.faint : colours.ink);
  painter.drawText(rect().adjusted(badgeWidth(), 0, -kOptionPadding - tallyWidth(), 0),
                   Qt::AlignVCenter | Qt::TextWordWrap, text());
}

}  // namespace idemsim
