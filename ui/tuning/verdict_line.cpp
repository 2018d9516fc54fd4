#include "ui/tuning/verdict_line.h"

#include "ui/charts/verdict_mark.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

class VerdictMark final : public QWidget {
 public:
  VerdictMark(GoalVerdict verdict, int side) : verdict_(verdict) {
    setObjectName(qString(describe(verdict).name));
    setAccessibleName(shown(describe(verdict).label));
    setToolTip(accessibleName());
    setFixedSize(side, side);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintVerdictMark(painter, verdict_, QRectF(rect()).center(), height() * 0.38,
                     theme().*toneOf(verdict_));
  }

 private:
  GoalVerdict verdict_;
};

}  // namespace

QLabel* resultLabel(const QString& text, const char* name, const QColor& colour,
                    QFont::Weight weight) {
  QLabel* label = plainLabel(text);
  label->setObjectName(name);
  label->setFont(scaledFont(label->font(), weight == QFont::Bold ? 1.08 : 1, weight));
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  label->setAlignment(Qt::AlignTop | Qt::AlignLeft);
  setInk(*label, colour);
  return label;
}

QHBoxLayout* verdictLine(std::optional<GoalVerdict> verdict, QLabel* words) {
  QHBoxLayout* line = row();
  line->setSpacing(4);
  if (verdict)
    line->addWidget(new VerdictMark(*verdict, words->fontMetrics().height()), 0, Qt::AlignTop);
  line->addWidget(words, 1);
  return line;
}

}  // namespace idemsim
