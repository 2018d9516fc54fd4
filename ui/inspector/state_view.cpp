#include "ui/inspector/state_view.h"

#include <QHeaderView>

#include "simulation/story/snapshot.h"
#include "ui/common/theme.h"
#include "ui/common/words.h"

namespace idemsim {

StateView::StateView(Playback& playback, QWidget* parent)
    : QTreeWidget(parent), playback_(playback) {
  setObjectName("state");
  setColumnCount(2);
  setSelectionMode(NoSelection);
  header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
  connect(&playback, &Playback::moved, this, &StateView::refresh);
  refresh();
}

// Lines break by the whole width: the viewport's changes with the scroll bar that they bring.
void StateView::resizeEvent(QResizeEvent* event) {
  QTreeWidget::resizeEvent(event);
  if (width() != widthAtRefresh_) refresh();
}

void StateView::refresh() {
  constexpr int kMostLines = 200;
  widthAtRefresh_ = width();
  clear();
  if (playback_.episode() == nullptr) return;
  std::optional<StoreId> store;
  int changed = -1;
  for (const Snapshot::Line& line :
       snapshotAt(*playback_.episode(), playback_.cursor(), playback_.now()).lines) {
    if (topLevelItemCount() == kMostLines) {
      addTopLevelItem(new QTreeWidgetItem({"", "…"}));
      break;
    }
    const QString heading = std::exchange(store, line.store) != line.store
                                ? shown(playback_.episode()->legend->stores[line.store])
                                : QString();
    const auto add = [&](const QString& title, const QString& text, const QColor& ink, bool bold) {
      auto* item = new QTreeWidgetItem(
          this, {fontMetrics().elidedText(title, Qt::ElideRight, width() / 3), text});
      item->setToolTip(0, plainTip(title));
      item->setForeground(0, theme().faint);
      item->setForeground(1, ink);
      item->setFont(1, scaledFont(font(), 1, bold ? QFont::Bold : QFont::Normal));
      item->setToolTip(1, plainTip(text));
      if (line.justChanged) item->setBackground(1, theme().tint(theme().caution));
    };
    const QString subject = (line.justChanged ? "* " : "") + shown(line.subject);
    const QString together = line.detail.empty() ? subject : subject + "  " + shown(line.detail);
    const bool fits =
        line.detail.empty() || fontMetrics().horizontalAdvance(together) < width() * 0.6;
    const QColor ink = line.gone ? theme().faint : theme().ink;
    add(heading, fits ? together : subject, ink, line.justChanged);
    if (!fits) add({}, "   " + shown(line.detail), ink, false);
    if (line.justChanged) changed = topLevelItemCount() - 1;
  }
  if (changed >= 0) scrollToItem(topLevelItem(changed));
}

}  // namespace idemsim
