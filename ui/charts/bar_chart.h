#pragma once

#include <QWidget>
#include <functional>

#include "ui/charts/bars.h"
#include "ui/common/picture.h"

class QChartView;

namespace idemsim {

// Horizontal bars with their counts. A click on a row, or Up, Down and Enter, chooses it.
class BarChart final : public QWidget {
 public:
  explicit BarChart(const char* name, QWidget* parent = nullptr);

  void setBars(Bars bars);
  const Bars& bars() const { return bars_; }
  // Only bars that have an example can be chosen.
  void onChoose(std::function<void(const Bar&)> action) { choose_ = std::move(action); }
  QPoint centreOf(std::size_t bar) const;

 protected:
  void mouseReleaseEvent(QMouseEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void redraw();
  void choose(int bar) const;

  QChartView* view_;
  Bars bars_;
  QStringList labels_;  // As they fit.
  int current_ = -1;
  std::function<void(const Bar&)> choose_;
};

// In the light theme. These must be made and painted on the GUI thread.
Picture barsPicture(const Bars& bars, int width = 760);
// With the effects below, where those say more.
Picture outcomesPicture(const Legend& legend, const Metrics& metrics, int width = 760);
Picture layersPicture(const Legend& legend, const Metrics& metrics, int width = 760);

}  // namespace idemsim
