#include "ui/inspector/event_list.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QTimer>

#include "simulation/kernel/quantities.h"
#include "simulation/story/narration.h"
#include "ui/common/theme.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

class EventModel final : public QAbstractTableModel {
 public:
  EventModel(const Playback& playback, QObject* parent)
      : QAbstractTableModel(parent), playback_(playback) {}

  void reload() {
    beginResetModel();
    episode_ = playback_.isConcealed() ? nullptr : playback_.episode();
    endResetModel();
  }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() || episode_ == nullptr ? 0 : static_cast<int>(episode_->events.size());
  }
  int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }

  QVariant data(const QModelIndex& index, int role) const override {
    const Event& event = (*episode_)[static_cast<EventIndex>(index.row())];
    if (role == Qt::DisplayRole)
      return index.column() == 0 ? sinceFirstClick(episode_->summary, event.at)
                                 : shown(narrate(*episode_, event));
    if (role == Qt::ToolTipRole) return plainTip(shown(narrate(*episode_, event)));
    if (role == Qt::ForegroundRole)
      return index.column() == 1 && isKeyMoment(*episode_, event) ? theme().ink : theme().faint;
    if (role != Qt::FontRole || index.column() == 0 || !isKeyMoment(*episode_, event)) return {};
    QFont bold;
    bold.setBold(true);
    return bold;
  }

 private:
  const Playback& playback_;
  std::shared_ptr<const Episode> episode_;
};

}  // namespace

EventList::EventList(Playback& playback, QWidget* parent) : QTreeView(parent) {
  setObjectName("events");
  setUniformRowHeights(true);
  auto* events = new EventModel(playback, this);
  events->reload();
  setModel(events);
  header()->setResizeContentsPrecision(50);
  header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
  const auto followCursor = [this, events, &playback] {
    setCurrentIndex(events->index(static_cast<int>(playback.cursor()), 0));
    scrollTo(currentIndex(), PositionAtCenter);
  };
  connect(&playback, &Playback::episodeChanged, events, &EventModel::reload);
  connect(&playback, &Playback::moved, this, followCursor);
  // Once the list has its size.
  QTimer::singleShot(0, this, followCursor);
  connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [&playback](const QItemSelection& selected) {
            if (!selected.empty() &&
                static_cast<EventIndex>(selected.front().top()) != playback.cursor())
              playback.moveTo(static_cast<EventIndex>(selected.front().top()));
          });
}

}  // namespace idemsim
