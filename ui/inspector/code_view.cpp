#include "ui/inspector/code_view.h"

#include <QHeaderView>
#include <QTimer>
#include <span>

#include "simulation/story/code_marks.h"
#include "simulation/story/snapshot.h"
#include "ui/common/theme.h"
#include "ui/common/words.h"

namespace idemsim {

CodeView::CodeView(Playback& playback, QWidget* parent) : QTreeWidget(parent), playback_(playback) {
  setObjectName("code");
  setColumnCount(2);
  setFont(codeFont(font()));
  setSelectionMode(NoSelection);
  setTextElideMode(Qt::ElideNone);
  header()->setMinimumSectionSize(fontMetrics().horizontalAdvance("▶1 "));
  header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  connect(&playback, &Playback::episodeChanged, this, &CodeView::listCode);
  connect(&playback, &Playback::moved, this, &CodeView::placeCursors);
  for (const auto signal : {&QTreeView::clicked, &QTreeView::activated})
    connect(this, signal, this, [this](const QModelIndex& index) { goToStep(index.row()); });
  listCode();
  // Again once the list has its size.
  QTimer::singleShot(0, this, &CodeView::placeCursors);
}

void CodeView::listCode() {
  clear();
  if (playback_.episode() == nullptr) return;
  legend_ = playback_.episode()->legend;
  const std::vector<CodeMark> marks =
      playback_.isConcealed() ? std::vector<CodeMark>() : codeMarksOf(*playback_.episode());
  for (const CodeLine& line : legend_->listing) {
    auto* item = new QTreeWidgetItem(this, {"", qString(line.shown())});
    item->setForeground(0, theme().accent);
    item->setForeground(1, line.step ? theme().ink : theme().faint);
    for (const CodeMark& mark : marks) {
      if (mark.handler == line.handler && mark.line == line.number)
        item->setForeground(1, mark.decides ? theme().bad : theme().caution);
    }
  }
  placeCursors();
}

void CodeView::placeCursors() {
  if (playback_.episode() == nullptr || playback_.episode()->legend != legend_) return;
  const Episode& episode = *playback_.episode();
  const Snapshot snapshot = snapshotAt(episode, playback_.cursor(), playback_.now());
  QTreeWidgetItem* focus = nullptr;
  for (int place = 0; place < topLevelItemCount(); ++place) {
    QTreeWidgetItem* item = topLevelItem(place);
    QStringList numbers;
    QStringList names;
    bool acting = false;
    for (const Snapshot::Cursor& cursor : snapshot.cursors) {
      if (!isAtLine(episode, playback_.cursor(), cursor, static_cast<std::size_t>(place))) continue;
      numbers << QString::number(cursor.execution.actor.number) +
                     (cursor.execution.intent == episode.summary.id ? "" : "′");
      names << shown(episode.nameOf(cursor.execution));
      acting = acting || cursor.acting;
    }
    constexpr int kMostNumbers = 3;
    item->setText(0, numbers.empty() ? ""
                                     : "▶" + numbers.mid(0, kMostNumbers).join(',') +
                                           (numbers.size() > kMostNumbers ? "…" : ""));
    for (const int part : {0, 1}) {
      item->setToolTip(part, plainTip(names.join('\n')));
      item->setBackground(
          part, numbers.empty() ? QBrush() : theme().tint(theme().accent, acting ? 0.26 : 0.1));
    }
    if (acting || (focus == nullptr && !numbers.empty())) focus = item;
  }
  if (focus != nullptr) scrollToItem(focus, PositionAtCenter);
}

void CodeView::goToStep(int line) {
  const auto place = static_cast<std::size_t>(line);
  const Episode& episode = *playback_.episode();
  const std::vector<Event>& events = episode.events;
  for (std::size_t ahead = 1; !playback_.isConcealed() && ahead <= events.size(); ++ahead) {
    const auto index =
        static_cast<EventIndex>((indexOf(playback_.cursor()) + ahead) % events.size());
    const Event& event = episode[index];
    const auto* started = event.as<event::StepStarted>();
    if (started != nullptr &&
        isAtLine(episode, index, {{event.intent, event.actor}, started->point, started->line},
                 place))
      return playback_.moveTo(index);
  }
}

}  // namespace idemsim
