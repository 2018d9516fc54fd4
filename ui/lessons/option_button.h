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
  // How many of a class chose it, of how many who voted. Nothing is shown while that is none.
  void setTally(std::int64_t votes, std::int64_t voters);
  std::int64_t votes() const { return votes_; }
  Standing standing() const { return standing_; }

  QSize sizeHint() const override;
  QSize minimumSizeHint() const override;
  int heightForWidth(int width) const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  int badgeWidth() const { return fontMetrics().height() * 3 / 2; }
  int tallyWidth() const;

  QString key_;
  Standing standing_ = Standing::open;
  std::int64_t votes_ = 0;
  std::int64_t voters_ = 0;
};

}  // namespace idemsim
