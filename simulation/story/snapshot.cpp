#include "simulation/story/snapshot.h"

#include <algorithm>
#include <map>
#include <span>

#include "simulation/kernel/quantities.h"

namespace idemsim {
namespace {

// The last event to touch each thing, from which its line is made.
struct LastTouches {
  void add(const Event& event) {
    const Author author{event.intent, event.actor};
    if (const auto* changed = event.as<event::KeyChanged>()) keys[changed->key] = &event;
    if (const auto* row = event.as<event::RowChanged>()) {
      (row->state == EffectState::applied ? rows : pendingRows)[row->key] = &event;
      if (row->state == EffectState::applied) pendingRows.erase(row->key);
    }
    if (const auto* effect = event.as<event::Effect>()) {
      pendingEffects.erase({author, effect->effect});
      if (effect->state == EffectState::uncommitted)
        pendingEffects[{author, effect->effect}] = &event;
      if (effect->state == EffectState::applied) effects[{effect->effect, event.intent}] = &event;
    }
    const auto* sent = event.as<event::Sent>();
    const auto* message = event.as<event::MessageChanged>();
    if ((message != nullptr && message->state != MessageState::stale_ack &&
         message->state != MessageState::deduplicated) ||
        (sent != nullptr && sent->leg == Leg::delivery))
      messages[author] = &event;
    if (message != nullptr && message->place) places[author] = *message->place;
  }

  std::map<Key, const Event*> keys, rows, pendingRows;
  std::map<std::pair<EffectId, IntentId>, const Event*> effects;
  std::map<std::pair<Author, EffectId>, const Event*> pendingEffects;
  std::map<Author, const Event*> messages;
  std::map<Author, LogPlace> places;
};

class LineMaker {
 public:
  LineMaker(const Episode& episode, const Event* latest, Instant now,
            std::vector<Snapshot::Line>& lines)
      : episode_(episode), latest_(latest), now_(now), lines_(lines) {}

  void addAll(const LastTouches& touches) {
    const Legend& legend = *episode_.legend;
    for (const auto& [key, event] : touches.keys) addKey(*event, *event->as<event::KeyChanged>());
    addEffects(touches, true);
    for (const auto& [whose, event] : touches.pendingEffects) {
      const Legend::Effect& effect = legend.effects[whose.second];
      const Text subject = effect.isUsual ? Text::tr("write by %1") : Text::tr("%2 by %1");
      add(StoreId::database, subject.arg(name(whose.first)).arg(effect.label),
          Text::tr("uncommitted"), *event);
    }
    for (const auto& [key, event] : touches.rows)
      add(storeOf(key), name(key), rowValue(*event, *event->as<event::RowChanged>()), *event,
          event->as<event::RowChanged>()->isDeletion());
    for (const auto& [key, event] : touches.pendingRows) {
      const bool undone = event->as<event::RowChanged>()->state == EffectState::rolled_back;
      add(StoreId::database, name(key), undone ? Text::tr("rolled back") : Text::tr("uncommitted"),
          *event, undone);
    }
    addMessages(touches);
    addEffects(touches, false);
    std::ranges::stable_sort(lines_, {}, &Snapshot::Line::store);
  }

 private:
  void addEffects(const LastTouches& touches, bool inDatabase) {
    for (std::size_t i = 0; i < episode_.legend->effects.size(); ++i) {
      const auto id = static_cast<EffectId>(i);
      const Legend::Effect& effect = episode_.legend->effects[id];
      if (!effect.needed || (effect.store == StoreId::database) != inDatabase) continue;
      if (!touches.effects.contains({id, episode_.summary.id}))
        lines_.push_back(
            {.store = effect.store, .subject = effect.counted(0), .detail = {}, .effect = id});
      for (const auto& [whose, event] : touches.effects) {
        if (whose.first == id)
          add(effect.store, effect.counted(event->as<event::Effect>()->count),
              ofIntent(whose.second), *event);
      }
    }
  }

  void addMessages(const LastTouches& touches) {
    for (const auto& [author, event] : touches.messages) {
      Text subject = name(author);
      if (const auto place = touches.places.find(author); place != touches.places.end()) {
        subject = Text::tr("%1 (%2)").arg(subject).arg(placeName(place->second));
      }
      add(StoreId::queue, subject, messageState(*event), *event);
    }
  }

  StoreId storeOf(const Key& key) const { return episode_.legend->storeOf(key); }
  Text name(Author author) const { return episode_.nameOf(author); }
  Text name(const Key& key) const { return episode_.legend->wordsFor(key); }
  Text spelling(std::uint64_t value) const {
    const std::string spelt = episode_.legend->glossary->spellingOf(value);
    return Text::verbatim(spelt == "true" || spelt == "{}" ? "" : spelt);
  }
  Text ofIntent(IntentId intent) const {
    return intent == episode_.summary.id ? Text() : Text::tr("intent %1").arg(indexOf(intent));
  }

  void add(StoreId store, const Text& subject, const Text& detail, const Event& event,
           bool gone = false) {
    Snapshot::Line& line = lines_.emplace_back(Snapshot::Line{
        store, subject, detail, latest_ != nullptr && event.at == latest_->at, gone});
    line.by = event.actor.role;
    if (const auto* changed = event.as<event::KeyChanged>()) {
      if (line.by == Role::nobody) line.by = changed->owner.actor.role;
      line.key = changed->key;
      line.pending = changed->uncommitted;
    } else if (const auto* row = event.as<event::RowChanged>()) {
      line.key = row->key;
      line.pending = row->state == EffectState::uncommitted;
    } else if (const auto* effect = event.as<event::Effect>()) {
      line.effect = effect->effect;
      line.count = effect->count;
      line.pending = effect->state == EffectState::uncommitted;
    }
  }

  void addKey(const Event& event, const event::KeyChanged& key) {
    const Text pending = key.uncommitted ? Text::tr("uncommitted") : Text();
    Text gone;
    if (key.change == KeyChange::expired || key.deadline < now_) gone = Text::tr("expired");
    if (key.change == KeyChange::deleted)
      gone = Text::tr("deleted by %1").arg(name({event.intent, event.actor}));
    if (key.change == KeyChange::evicted) gone = Text::tr("evicted");
    if (key.change == KeyChange::lost)
      gone =
          key.key.pod == Pod::none ? Text::tr("lost by the cache") : Text::tr("lost with its node");
    if (key.deadline == Instant())
      gone = key.change == KeyChange::rolled_back ? Text::tr("rolled back") : Text::tr("deleted");
    if (key.change == KeyChange::refused) gone = Text::tr("refused by the full cache");
    if (!gone.empty())
      return add(storeOf(key.key), name(key.key), commaList({gone, pending}), event, true);
    Text state;
    if (key.value.state == CacheValue::State::in_progress) state = Text::tr("in progress");
    if (key.value.state == CacheValue::State::finished) state = describe(key.value.answer).label;
    if (key.key.isText()) state = spelling(key.value.owner);
    add(storeOf(key.key), name(key.key),
        commaList({state, pending,
                   (key.deadline == Instant::never() ? Text::tr("set by %1, with no TTL")
                                                     : Text::tr("set by %1, %2 left"))
                       .arg(name(key.owner))
                       .arg(roundedDuration(key.deadline - now_, 4))}),
        event);
  }

  Text rowValue(const Event& event, const event::RowChanged& row) const {
    if (row.key.space == KeySpace::orders)
      return static_cast<OrderStatus>(row.value) == OrderStatus::paid ? Text::tr("paid")
                                                                      : Text::tr("cancelled");
    if (row.key.space == KeySpace::outbox)
      return row.value == 0 ? Text::tr("unsent") : Text::tr("sent");
    if (row.key.space == KeySpace::stock) return Text::tr("version %1").arg(row.value);
    if (row.key.space == KeySpace::values) return Text::tr("the value of intent %1").arg(row.value);
    const Text writer = name({event.intent, event.actor});
    if (row.isDeletion()) return Text::tr("deleted by %1").arg(writer);
    return commaList({row.key.isText() ? spelling(static_cast<std::uint64_t>(row.value)) : Text(),
                      Text::tr("written by %1").arg(writer)});
  }

  Text messageState(const Event& event) const {
    if (const auto* sent = event.as<event::Sent>())
      return Text::tr("delivery %1, not acknowledged").arg(sent->attempt);
    const MessageState state = event.as<event::MessageChanged>()->state;
    if (state == MessageState::acknowledged)
      return episode_.legend->partitioned ? Text::tr("done, offset not committed")
                                          : Text::tr("acknowledged");
    if (state == MessageState::committed) return Text::tr("offset committed");
    if (state == MessageState::stuck) return Text::tr("stuck");
    return state == MessageState::dead_letter ? Text::tr("dead letter") : Text::tr("waiting");
  }

  const Episode& episode_;
  const Event* latest_;
  Instant now_;
  std::vector<Snapshot::Line>& lines_;
};

void moveCursors(const Episode& episode, const Event& event,
                 std::vector<Snapshot::Cursor>& cursors) {
  if (!event.actor.isExecution()) return;
  const Author author{event.intent, event.actor};
  if (event.as<event::Began>() != nullptr) cursors.push_back({author, {}});
  const auto cursor = std::ranges::find(cursors, author, &Snapshot::Cursor::execution);
  if (cursor == cursors.end()) return;
  const auto moveTo = [&](const auto* step) {
    const PointKind kind = step == nullptr ? PointKind::link : episode.point(step->point).kind;
    if (kind == PointKind::link || kind == PointKind::renewal) return;
    cursor->step = step->point;
    cursor->line = step->line;
  };
  moveTo(event.as<event::StepStarted>());
  moveTo(event.as<event::Struck>());
  if (event.as<event::Ended>() != nullptr) cursors.erase(cursor);
}

}  // namespace

Snapshot snapshotAt(const Episode& episode, EventIndex cursor, Instant now) {
  Snapshot snapshot;
  LastTouches touches;
  const Event* latest = nullptr;
  for (const Event& event : episode.events) {
    if (episode.indexOfEvent(event) > cursor) break;
    latest = &event;
    touches.add(event);
    moveCursors(episode, event, snapshot.cursors);
  }
  for (Snapshot::Cursor& each : snapshot.cursors)
    each.acting = latest != nullptr && each.execution == Author{latest->intent, latest->actor};
  LineMaker(episode, latest, now, snapshot.lines).addAll(touches);
  return snapshot;
}

// Work is the one step that a handler can list twice, so its lines are told apart by counting.
bool isAtLine(const Episode& episode, EventIndex upTo, const Snapshot::Cursor& cursor,
              std::size_t place) {
  const std::span<const CodeLine> lines = episode.legend->listing;
  if (cursor.line != LineNumber::none)
    return lines[place].number == cursor.line &&
           lines[place].handler == cursor.execution.actor.role;
  const auto isItsStep = [&](const CodeLine& line) {
    return line.step && line.step == cursor.step && line.handler == cursor.execution.actor.role;
  };
  if (!isItsStep(lines[place]) || cursor.step != PointId::work) return isItsStep(lines[place]);
  std::ptrdiff_t finished = 0;
  std::ptrdiff_t earlier = 0;
  for (const Event& event : std::span(episode.events).first(indexOf(upTo) + 1)) {
    if (Author{event.intent, event.actor} != cursor.execution) continue;
    const auto* landed = event.as<event::StepLanded>();
    const auto* started = event.as<event::StepStarted>();
    const auto* struck = event.as<event::Struck>();
    if (landed != nullptr && landed->point == PointId::work) ++finished;
    if ((started != nullptr && started->point == PointId::work) ||
        (struck != nullptr && struck->point == PointId::work))
      earlier = finished;
  }
  return std::ranges::count_if(lines.first(place), isItsStep) ==
         earlier % std::ranges::count_if(lines, isItsStep);
}

}  // namespace idemsim
