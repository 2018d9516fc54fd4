#include "ui/charts/activity_chart.h"

#include <QApplication>
#include <QCategoryAxis>
#include <QLineSeries>
#include <QMouseEvent>

#include "simulation/kernel/quantities.h"
#include "ui/charts/run_chart_style.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

QChart* makeActivityChart(const RunRecord& record, const QFont& font, const Theme& colours) {
  struct Line {
    QString name;
    std::int64_t ActivityBin::*count;
    QPen pen;
  };
  const QPen done(colours.good, 2, Qt::DashLine);
  // Different effects do not add up to anything, and a system may have no `write` at all.
  const Line effects =
      record.legend->hasOnlyUsualEffects() && record.legend->effects[EffectId::write].needed
          ? Line{Ui::tr("Writes"), &ActivityBin::writes, done}
          : Line{Ui::tr("Intents with every effect"), &ActivityBin::completed, done};
  const std::array<Line, 4> lines{
      {{Ui::tr("Requests"), &ActivityBin::requests, QPen(colours.faint, 2)},
       effects,
       {Ui::tr("Duplicate requests"), &ActivityBin::duplicates,
        QPen(colours.caution, 2, Qt::DotLine)},
       {Ui::tr("Harmed intents"), &ActivityBin::harmed, QPen(colours.bad, 2, Qt::DashDotLine)}}};
  const std::int64_t bins = std::ssize(record.bins);
  std::int64_t most = 1;
  for (const ActivityBin& bin : record.bins)
    most = std::max({most, bin.requests, bin.*effects.count});

  auto* chart = new QChart;
  QAbstractAxis* counts = countAxis(most);
  auto* times = new QCategoryAxis;
  times->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
  times->setStartValue(-1);
  for (std::int64_t bin = 0; bin<bins; bin += bins> 60 ? 20 : 10)
    times->append(qString(roundedDuration(record.binWidth * bin)), static_cast<double>(bin));
  chart->addAxis(counts, Qt::AlignLeft);
  chart->addAxis(times, Qt::AlignBottom);
  for (const Line& line : lines) {
    QList<QPointF> points;
    for (const ActivityBin& bin : record.bins) {
      const double start = static_cast<double>(points.size()) / 2;
      points << QPointF(start, static_cast<double>(bin.*line.count))
             << QPointF(start + 1, static_cast<double>(bin.*line.count));
    }
    auto* series = new QLineSeries;
    series->replace(points);
    series->setName(line.name);
    chart->addSeries(series);
    series->setPen(line.pen);
    series->attachAxis(counts);
    series->attachAxis(times);
  }
  counts->setRange(0, static_cast<double>(most) * 1.12);
  times->setRange(0, static_cast<double>(bins));
  chart->legend()->setAlignment(Qt::AlignBottom);
  chart->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
  styleRunChart(*chart,
                Ui::tr("In each %1, by the time of the first click")
                    .arg(qString(roundedDuration(record.binWidth))),
                font, colours);
  return chart;
}

}  // namespace

ActivityChart::ActivityChart(std::function<void(IntentId)> open, QWidget* parent)
    : QWidget(parent), view_(embedChartView(*this)), open_(std::move(open)) {
  setObjectName("activity");
  setAccessibleName(Ui::tr("Requests, duplicates and writes over time"));
  setMinimumHeight(fontMetrics().height() * 15);
}

void ActivityChart::setRecord(std::shared_ptr<const RunRecord> record) {
  record_ = std::move(record);
  replaceChart(*view_, makeActivityChart(*record_, font(), theme()));
}

void ActivityChart::mouseReleaseEvent(QMouseEvent* event) {
  if (record_ == nullptr) return;
  const int bin = qFloor(view_->chart()->mapToValue(event->position()).x());
  if (bin >= 0 && bin < std::ssize(record_->bins))
    open_(record_->bins[static_cast<std::size_t>(bin)].example);
}

Picture activityPicture(const RunRecord& record, int width) {
  QFont font = QApplication::font();
  font.setPixelSize(kUsualTextPixels);
  return runChartPicture(makeActivityChart(record, font, theme(Shade::light)), {width, 320});
}

}  // namespace idemsim
