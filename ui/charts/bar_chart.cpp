#include "ui/charts/bar_chart.h"

#include <QApplication>
#include <QBarCategoryAxis>
#include <QBarSet>
#include <QCategoryAxis>
#include <QHorizontalStackedBarSeries>
#include <QMouseEvent>
#include <cmath>

#include "simulation/kernel/quantities.h"
#include "ui/charts/run_chart_style.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

constexpr std::int64_t kLongestLinearBar = 100;

// One has half the length of a power of ten, so that it shows beside none.
double logLength(std::int64_t count) {
  return count == 0 ? 0 : 0.5 + std::log10(static_cast<double>(count));
}

QAbstractAxis* logCountAxis(std::int64_t most) {
  auto* axis = new QCategoryAxis;
  axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
  const std::int64_t times = most > 100'000 ? 1000 : 10;
  for (std::int64_t tick = 1; tick <= most; tick *= times)
    axis->append(qString(groupedDigits(tick)), logLength(tick));
  return axis;
}

int heightForBars(const Bars& bars, const QFont& font, double linesEach) {
  return qRound(QFontMetricsF(font).height() *
                (linesEach * static_cast<double>(bars.bars.size()) + 5));
}

// Qt Charts gives an axis two fifths of the width at most, and cuts off whatever is longer.
QStringList fittedLabels(const Bars& bars, const QFont& font, int width) {
  const QFontMetricsF metrics(font);
  QStringList labels;
  for (const Bar& bar : bars.bars) {
    const double count = metrics.horizontalAdvance("▶   " + qString(groupedDigits(bar.count)));
    labels << metrics.elidedText(bar.label, Qt::ElideMiddle, width * 0.39 - count * 1.15);
  }
  return labels;
}

QChart* makeBarChart(const Bars& bars, const QStringList& labels, const QFont& font,
                     const Theme& colours, int current) {
  std::int64_t most = bars.least;
  for (const Bar& bar : bars.bars) most = std::max(most, bar.count);
  // Beside a million, 5 and 104 would both be slivers.
  const bool logarithmic = most > kLongestLinearBar;
  auto* series = new QHorizontalStackedBarSeries;
  series->setBarWidth(0.7);
  auto* names = new QBarCategoryAxis;
  const auto count = static_cast<int>(bars.bars.size());
  for (int place = 0; place < count; ++place) {
    const int index = count - 1 - place;
    const Bar& bar = bars.bars[static_cast<std::size_t>(index)];
    const double length = logarithmic ? logLength(bar.count) : static_cast<double>(bar.count);
    auto* set = new QBarSet(bar.label);
    for (int each = 0; each < count; ++each) set->append(each == place ? length : 0);
    set->setColor(colours.*bar.tone);
    set->setPen(Qt::NoPen);
    series->append(set);
    QString name = QString("%1%2 &nbsp;<b>%3</b>")
                       .arg(index == current ? "▶ " : "", labels[index].toHtmlEscaped(),
                            qString(groupedDigits(bar.count)));
    // The axis drops a name that it already has, and a user may give two things one word.
    while (names->categories().contains(name)) name.prepend("&nbsp;");
    names->append(name);
  }
  auto* chart = new QChart;
  QAbstractAxis* counts = logarithmic ? logCountAxis(most) : countAxis(most);
  chart->addSeries(series);
  chart->addAxis(names, Qt::AlignLeft);
  chart->addAxis(counts, Qt::AlignBottom);
  series->attachAxis(names);
  series->attachAxis(counts);
  counts->setRange(0, (logarithmic ? logLength(most) : static_cast<double>(most)) * 1.12);
  names->setGridLineVisible(false);
  chart->legend()->hide();
  styleRunChart(*chart, logarithmic ? Ui::tr("%1 (log scale)").arg(bars.title) : bars.title, font,
                colours);
  return chart;
}

}  // namespace

BarChart::BarChart(const char* name, QWidget* parent)
    : QWidget(parent), view_(embedChartView(*this)) {
  setObjectName(name);
}

void BarChart::setBars(Bars bars) {
  bars_ = std::move(bars);
  current_ = -1;
  setMinimumHeight(heightForBars(bars_, font(), 1.55));
  setMaximumHeight(heightForBars(bars_, font(), 2.6));
  QStringList words;
  for (const Bar& bar : bars_.bars) words << bar.label + " " + QString::number(bar.count);
  setAccessibleName(bars_.title);
  setAccessibleDescription(words.join(", "));
  redraw();
}

void BarChart::redraw() {
  labels_ = fittedLabels(bars_, font(), width());
  replaceChart(*view_, makeBarChart(bars_, labels_, font(), theme(), current_));
}

void BarChart::resizeEvent(QResizeEvent* /*event*/) {
  if (fittedLabels(bars_, font(), width()) != labels_) redraw();
}

QPoint BarChart::centreOf(std::size_t bar) const {
  const QRectF plot = view_->chart()->plotArea();
  return QPointF(plot.center().x(), plot.top() + plot.height() * (static_cast<double>(bar) + 0.5) /
                                                     static_cast<double>(bars_.bars.size()))
      .toPoint();
}

void BarChart::choose(int bar) const {
  if (bar < 0 || bar >= std::ssize(bars_.bars) || !choose_) return;
  const Bar chosen = bars_.bars[static_cast<std::size_t>(bar)];
  if (chosen.example != IntentId::none) choose_(chosen);
}

void BarChart::mouseReleaseEvent(QMouseEvent* event) {
  const QRectF plot = view_->chart()->plotArea();
  if (!plot.isEmpty())
    choose(qFloor((event->position().y() - plot.top()) / plot.height() *
                  static_cast<double>(bars_.bars.size())));
}

void BarChart::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return choose(current_);
  if ((event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) || bars_.bars.empty())
    return event->ignore();
  current_ = std::clamp(current_ + (event->key() == Qt::Key_Up ? -1 : 1), 0,
                        static_cast<int>(bars_.bars.size()) - 1);
  redraw();
}

Picture barsPicture(const Bars& bars, int width) {
  QFont font = QApplication::font();
  font.setPixelSize(kUsualTextPixels);
  return runChartPicture(
      makeBarChart(bars, fittedLabels(bars, font, width), font, theme(Shade::light), -1),
      {width, heightForBars(bars, font, 1.7)});
}

Picture outcomesPicture(const Legend& legend, const Metrics& metrics, int width) {
  std::vector parts{barsPicture(outcomeBars(metrics), width)};
  if (legend.tellsEffectsApart()) parts.push_back(barsPicture(effectBars(legend, metrics), width));
  return stacked(parts);
}

Picture layersPicture(const Legend& legend, const Metrics& metrics, int width) {
  return barsPicture(layerBars(legend, metrics), width);
}

}  // namespace idemsim
