#include "ui/teaching/join_pane.h"

#include <QPainter>

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace idemsim {
namespace {

// Black on white in any theme, since not every camera reads the reverse.
class QrView final : public QWidget {
 public:
  explicit QrView(const QString& text) : rows_(qrRows(text)) {
    setObjectName("class_qr");
    setAccessibleName(Ui::tr("QR code"));
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    constexpr int kMargin = 4;
    const int squares = static_cast<int>(rows_.size());
    const int pixels = std::max(1, std::min(width(), height()) / (squares + 2 * kMargin));
    QPainter painter(this);
    painter.translate(rect().center() - QPoint(squares, squares) * pixels / 2);
    painter.scale(pixels, pixels);
    painter.fillRect(-kMargin, -kMargin, squares + 2 * kMargin, squares + 2 * kMargin, Qt::white);
    for (int y = 0; y < squares; ++y) {
      for (int x = 0; x < squares; ++x) {
        if (rows_[y][x] == '1') painter.fillRect(x, y, 1, 1, Qt::black);
      }
    }
  }

 private:
  QStringList rows_;
};

QLabel* lineOfSize(const QString& text, const char* name, int pixels,
                   QFont::Weight weight = QFont::Normal) {
  QLabel* label = plainLabel(text);
  label->setObjectName(name);
  QFont font = label->font();
  font.setPixelSize(pixels);
  font.setWeight(weight);
  label->setFont(font);
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  return label;
}

}  // namespace

QWidget* joinPane(ClassState& state) {
  const Invitation& invitation = state.host()->invitation();
  QLabel* code = lineOfSize(invitation.code, "class_code", 80, QFont::Bold);
  setInk(*code, theme().accent);
  QLabel* count = lineOfSize({}, "class_count", 26);
  QLabel* caution = lineOfSize(
      invitation.isLoopback
          ? Ui::tr(
                "Only this computer can join. For the room, stop the class and choose an address.")
          : Ui::tr("The traffic is not encrypted."),
      "class_caution", 20);
  setInk(*caution, invitation.isLoopback ? theme().caution : theme().faint);
  QVBoxLayout* words = column();
  words->addStretch(1);
  words->addWidget(lineOfSize(Ui::tr("Scan, or open"), "", 26));
  words->addWidget(lineOfSize(invitation.address, "class_url", 36, QFont::Bold));
  words->addSpacing(20);
  words->addWidget(lineOfSize(Ui::tr("Join code"), "", 26));
  for (QLabel* line : {code, count, caution}) words->addWidget(line);
  words->addStretch(1);
  auto* pane = new QWidget;
  auto* halves = new QHBoxLayout(pane);
  halves->setSpacing(20);
  halves->addWidget(new QrView(invitation.link()), 4);
  halves->addLayout(words, 5);
  const auto follow = [&state, count] {
    if (state.host() != nullptr)
      count->setText(Ui::tr("Joined: %1").arg(state.host()->room().file().attendees().size()));
  };
  QObject::connect(&state, &ClassState::mayHaveChanged, pane, follow);
  follow();
  return pane;
}

}  // namespace idemsim
