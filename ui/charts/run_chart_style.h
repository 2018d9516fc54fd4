#pragma once

#include <QChart>
#include <QChartView>

#include "ui/common/picture.h"
#include "ui/common/theme.h"

namespace idemsim {

// Colours and fonts for a chart that already has its axes.
void styleRunChart(QChart& chart, const QString& title, const QFont& font, const Theme& colours);
// Fills `host`, which keeps the mouse and the keyboard.
QChartView* embedChartView(QWidget& host);
void replaceChart(QChartView& view, QChart* chart);
// Takes the chart.
Picture runChartPicture(QChart* chart, QSize size);
// A count's axis from 0, with whole ticks.
QAbstractAxis* countAxis(std::int64_t most);

}  // namespace idemsim
