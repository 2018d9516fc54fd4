#include "ui/tuning/sweep_canvas.h"

#include <QHelpEvent>
#include <QToolTip>
#include <algorithm>

#include "simulation/sweep/sweep_advice.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

std::size_t steppedAlong(const Axis& axis, std::size_t from, int steps) {
  const std::vector<std::size_t> order = axis.ascending();
  const std::ptrdiff_t place = std::ranges::find(order, from) - order.begin() + steps;
  return order[static_cast<std::size_t>(
      std::clamp<std::ptrdiff_t>(place, 0, std::ssize(order) - 1))];
}

// Five charts need room. Text that would squeeze them out is drawn smaller, down to a limit.
QFont fontThatFits(QFont font, QSize room) {
  constexpr int kLeastPixels = 11;
  const int fitting = std::max(kLeastPixels, std::min(room.width() / 64, room.height() / 31));
  font.setPixelSize(std::min(QFontInfo(font).pixelSize(), fitting));
  return font;
}

}  // namespace

SweepCanvas::SweepCanvas(TuneState& state, const Catalogue& catalogue)
    : catalogue_(catalogue), state_(state) {
  setObjectName("sweepCharts");
  setAccessibleName(Ui::tr("Sweep charts"));
  setAccessibleDescription(Ui::tr("The arrow keys select a point, and Enter shows an example."));
  setFocusPolicy(Qt::StrongFocus);
  setMinimumSize(420, 320);
}

void SweepCanvas::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), theme().paper);
  painter.setPen(hasFocus() ? theme().accent : theme().rule);
  painter.drawRect(rect().adjusted(0, 0, -1, -1));
  painter.setRenderHint(QPainter::Antialiasing);
  const std::shared_ptr<const Tuning> tuning = state_.soFar();
  painted_ = tuning;
  if (tuning == nullptr) return;
  painter.setFont(fontThatFits(font(), size()));
  SweepLook look{theme(), {}, state_.mapped};
  if (const auto& point = state_.selected()) look.selected = point->cell;
  if (state_.isStale()) painter.setOpacity(0.4);
  spots_ = paintSweep(painter, rect().adjusted(8, 6, -8, -4), *tuning,
                      catalogue_.of(tuning->sweep.plan.base), look);
}

std::optional<SweepPoint> SweepCanvas::pointAt(QPointF position) const {
  if (painted_.lock() != state_.soFar()) return std::nullopt;
  const SweepSpot* nearest = nullptr;
  for (const SweepSpot& spot : spots_) {
    if (!spot.area.contains(position)) continue;
    if (nearest == nullptr ||
        std::abs(spot.y - position.y()) < std::abs(nearest->y - position.y())) {
      nearest = &spot;
    }
  }
  return nearest != nullptr ? std::optional(nearest->point) : std::nullopt;
}

bool SweepCanvas::event(QEvent* event) {
  const auto* help = dynamic_cast<QHelpEvent*>(event);
  if (help == nullptr || event->type() != QEvent::ToolTip) return QWidget::event(event);
  QString tip;
  if (const std::optional<SweepPoint> point = pointAt(help->pos())) {
    const SweepResult& sweep = state_.soFar()->sweep;
    tip = qString(sweep.plan.nameOf(point->cell));
    const auto metric = findMetric(catalogue_.of(sweep.plan.base), point->metric);
    if (metric && sweep.cells[point->cell]) {
      tip += "\n" + shown(Text::tr("%1: %2")
                              .arg(metric->label)
                              .arg(describeEstimate(*sweep.cells[point->cell], *metric)));
    }
  }
  QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainTip(tip), this);
  return true;
}

void SweepCanvas::mousePressEvent(QMouseEvent* event) {
  if (const std::optional<SweepPoint> point = pointAt(event->position())) state_.select(*point);
}

void SweepCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
  mousePressEvent(event);
  if (pointAt(event->position()) == state_.selected()) state_.openExample();
}

void SweepCanvas::step(int across, int up) {
  if (state_.soFar() == nullptr) return;
  const SweepPlan& plan = state_.soFar()->sweep.plan;
  const SweepPoint from = state_.selected().value_or(SweepPoint{});
  const std::size_t column = steppedAlong(plan.axes[0], from.cell / plan.rowCount(), across);
  const std::size_t row =
      plan.axes.size() == 2 ? steppedAlong(plan.axes[1], from.cell % plan.rowCount(), up) : 0;
  state_.select({plan.cellAt(column, row), from.metric});
}

void SweepCanvas::keyPressEvent(QKeyEvent* event) {
  switch (event->key()) {
    case Qt::Key_Left: return step(-1, 0);
    case Qt::Key_Right: return step(1, 0);
    case Qt::Key_Down: return step(0, -1);
    case Qt::Key_Up: return step(0, 1);
    case Qt::Key_Return:
    case Qt::Key_Enter: return state_.openExample();
    default: QWidget::keyPressEvent(event);
  }
}

}  // namespace idemsim
