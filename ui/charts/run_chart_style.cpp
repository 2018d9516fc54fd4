#include "ui/charts/run_chart_style.h"

#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <cmath>

#include "simulation/kernel/quantities.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {

void styleRunChart(QChart& chart, const QString& title, const QFont& font, const Theme& colours) {
  chart.setTitle(title.toHtmlEscaped());
  chart.setTitleFont(scaledFont(font, 1.05, QFont::Bold));
  chart.setTitleBrush(colours.ink);
  chart.setBackgroundBrush(colours.paper);
  chart.setBackgroundRoundness(0);
  chart.setMargins({6, 4, 14, 2});
  chart.setLocalizeNumbers(true);
  chart.layout()->setContentsMargins(0, 0, 0, 0);
  chart.legend()->setFont(font);
  chart.legend()->setLabelColor(colours.ink);
  for (QAbstractAxis* axis : chart.axes()) {
    axis->setLabelsFont(font);
    axis->setLabelsColor(colours.ink);
    axis->setLinePenColor(colours.rule);
    axis->setGridLineColor(colours.tint(colours.rule, 0.6));
    axis->setTruncateLabels(false);
  }
}

QChartView* embedChartView(QWidget& host) {
  auto* view = new QChartView;
  view->setRenderHint(QPainter::Antialiasing);
  view->setFrameShape(QFrame::NoFrame);
  view->setAttribute(Qt::WA_TransparentForMouseEvents);
  view->setFocusPolicy(Qt::NoFocus);
  column(&host)->addWidget(view);
  host.setFocusPolicy(Qt::StrongFocus);
  host.setCursor(Qt::PointingHandCursor);
  host.setToolTip(Ui::tr("Click to open an example on the timeline."));
  return view;
}

void replaceChart(QChartView& view, QChart* chart) {
  const QChart* old = view.chart();
  view.setChart(chart);
  delete old;
}

Picture runChartPicture(QChart* chart, QSize size) {
  const auto scene = std::make_shared<QGraphicsScene>();
  scene->addItem(chart);
  chart->resize(size);
  chart->layout()->activate();
  return {size, [scene, box = QRectF(QPointF(), size)](QPainter& painter) {
            scene->render(&painter, box, box);
          }};
}

QAbstractAxis* countAxis(std::int64_t most) {
  const double wanted = std::max(1.0, static_cast<double>(most) / 3);
  const double decade = std::pow(10, std::floor(std::log10(wanted)));
  std::int64_t step = std::llround(decade);
  for (const int times : {2, 5, 10}) {
    if (static_cast<double>(step) < wanted) step = std::llround(decade * times);
  }
  auto* axis = new QCategoryAxis;
  axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
  axis->setStartValue(-1);
  axis->setRange(0, static_cast<double>(std::max<std::int64_t>(most, 1)) * 1.12);
  for (std::int64_t tick = 0; tick <= std::max<std::int64_t>(most, 1); tick += step)
    axis->append(qString(groupedDigits(tick)), static_cast<double>(tick));
  return axis;
}

}  // namespace idemsim
