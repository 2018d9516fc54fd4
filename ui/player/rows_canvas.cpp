#include "ui/player/rows_canvas.h"

#include <QKeyEvent>
#include <QScrollBar>

#include "simulation/kernel/quantities.h"
#include "ui/common/words.h"

namespace idemsim {

RowsCanvas::RowsCanvas(Workspace& workspace, QWidget* parent)
    : PanZoomCanvas(parent), workspace_(workspace) {
  setObjectName("rows");
  setAccessibleName(Ui::tr("All intents"));
  connect(&workspace, &Workspace::resultsChanged, this, &RowsCanvas::refresh);
  connect(&workspace.playback(), &Playback::episodeChanged, this, [this] {
    if (!rows_ || &rows_->record() != workspace_.record().get()) return;
    viewport_.reveal(
        (static_cast<double>(rows_->placeOf(workspace_.playback().episode()->summary.id)) + 0.5) /
        static_cast<double>(rows_->size()));
    viewportMoved();
  });
  connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int row) {
    viewport_.start = rows_ ? row / static_cast<double>(rows_->size()) : 0;
    viewport()->update();
  });
}

void RowsCanvas::setOrder(RowOrder order) {
  order_ = order;
  rows_.reset();
  refresh();
}

void RowsCanvas::showEvent(QShowEvent* /*event*/) { refresh(); }

void RowsCanvas::refresh() {
  if (!isVisible() || workspace_.record() == nullptr ||
      (rows_ && &rows_->record() == workspace_.record().get()))
    return;
  rows_.emplace(workspace_.record(), order_);
  viewport_ = {std::max(1.0, closestZoom()), 0};
  viewportMoved();
}

double RowsCanvas::closestZoom() const {
  const double room = std::max(1.0, currentLayout(Shade::light).plot.height());
  return rows_ ? static_cast<double>(rows_->size()) * fontMetrics().height() * 1.4 / room : 1;
}

void RowsCanvas::viewportMoved() {
  const double count = rows_ ? static_cast<double>(rows_->size()) : 0;
  QScrollBar& bar = *verticalScrollBar();
  const QSignalBlocker quiet(bar);
  bar.setPageStep(qRound(count / viewport_.zoom));
  bar.setRange(0, qRound(count) - bar.pageStep());
  bar.setValue(qRound(viewport_.start * count));
  viewport()->update();
}

RowsLayout RowsCanvas::currentLayout(Shade shade) const {
  if (!rows_) return {{font(), theme(shade)}, {}};
  const auto& episode = workspace_.playback().episode();
  return layOutRows(*rows_, {viewport()->size(), font(), theme(shade), viewport_,
                             episode != nullptr ? episode->summary.id : IntentId::none});
}

void RowsCanvas::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(viewport());
  currentLayout(currentShade()).list.paint(painter);
}

void RowsCanvas::fit() {
  viewport_ = {};
  viewportMoved();
}

void RowsCanvas::zoom(double factor, QPointF at) {
  const QRectF plot = currentLayout(Shade::light).plot;
  viewport_.zoomBy(factor,
                   std::clamp((at.y() - plot.top()) / std::max(1.0, plot.height()), 0.0, 1.0),
                   closestZoom());
  viewportMoved();
}

void RowsCanvas::pan(QPointF pixels) {
  viewport_.panBy(-pixels.y() / std::max(1.0, currentLayout(Shade::light).plot.height()));
  viewportMoved();
}

IntentId RowsCanvas::intentAt(QPointF at) const {
  return static_cast<IntentId>(std::max(0, currentLayout(Shade::light).list.subjectAt(at)));
}

void RowsCanvas::pick(QPointF at) { workspace_.openIntent(intentAt(at)); }

void RowsCanvas::keyPressEvent(QKeyEvent* event) {
  if (!rows_ || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
    return PanZoomCanvas::keyPressEvent(event);
  const auto top = static_cast<std::size_t>(verticalScrollBar()->value());
  workspace_.openIntent((*rows_)[std::min(top, rows_->size() - 1)].summary.id);
}

QString RowsCanvas::tipAt(QPointF at) const {
  const IntentRow* row = rows_ ? rows_->record().rowOf(intentAt(at)) : nullptr;
  if (row == nullptr) return {};
  const IntentSummary& intent = row->summary;
  const Legend& legend = *rows_->record().legend;
  Text effects = Text::tr("Writes: %1.").arg(intent.writes);
  if (legend.tellsEffectsApart()) {
    const auto listed = [&](const Text& pattern, EnumSet<EffectId> some) {
      return some.empty() ? Text() : pattern.arg(legend.labelsOf(some));
    };
    effects = sentences({listed(Text::tr("Done again: %1."), intent.duplicated),
                         listed(Text::tr("Never done: %1."), intent.missing)});
  }
  return shown(sentences({Text::tr("Intent %1 at %2: %3. Requests: %4.")
                              .arg(indexOf(intent.id))
                              .arg(clockTime(intent.firstClick))
                              .arg(describe(intent.outcome).label)
                              .arg(intent.requests),
                          effects}));
}

}  // namespace idemsim
