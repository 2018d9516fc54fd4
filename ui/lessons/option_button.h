#pragma once

#include <QAbstractButton>

namespace idemsim {

// One choice to vote for. Its words wrap, and it can show whether it was right.
class OptionButton final : public QAbstractButton {
 public:
  enum class Standing : std::uint8_t { open, right, wrong, passed_over };

  // `key` is the letter that chooses it, or empty.
  OptionButton(QString key, const QString& words);

  void setStanding(Standing standing);
  Standing standing() const { return standing_; }

  QSize sizeHint() const override;
  QSize minimumSizeHint() const override;
  int heightForWidth(int width) const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  int badgeWidth() const { return fontMetrics().height() * 3 / 2; }

  QString key_;
  Standing standing_ = Standing::open;
};

}  // namespace idemsim
