#pragma once

#include <QWidget>

#include "ui/experiments/tune_state.h"

namespace idemsim {

// A sweep's charts. A click or the arrow keys select a point; a double click or Enter opens it.
class SweepCanvas : public QWidget {
 public:
  SweepCanvas(TuneState& state, const Catalogue& catalogue);

  // As last painted.
  const std::vector<SweepSpot>& spots() const { return spots_; }

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  std::optional<SweepPoint> pointAt(QPointF position) const;
  void step(int across, int up);

  const Catalogue& catalogue_;
  TuneState& state_;
  std::vector<SweepSpot> spots_;
  std::weak_ptr<const Tuning> painted_;  // What the spots are of.
};

}  // namespace idemsim
