#include "ui/timeline/key_bars.h"

#include <set>

#include "simulation/kernel/quantities.h"
#include "simulation/story/narration.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

bool isLastOfItsHandler(const Legend& legend, EffectId effect) {
  const auto handlerOf = [&](EffectId each) {
    const auto line = std::ranges::find(
        legend.listing, legend.pointNamed(legend.effects[each].name), &CodeLine::step);
    return line == legend.listing.end() ? Role::nobody : line->handler;
  };
  const auto next = std::next(std::ranges::find(legend.effectsInOrder, effect));
  return next == legend.effectsInOrder.end() || handlerOf(*next) != handlerOf(effect);
}

class KeyBars {
 public:
  KeyBars(const Episode& episode, const Lanes& lanes, std::vector<SceneItem>& items)
      : episode_(episode), lanes_(lanes), items_(items) {}

  void build() {
    for (const Event& event : episode_.events) {
      if (const auto* changed = event.as<event::KeyChanged>()) change(event, *changed);
      if (const auto* row = event.as<event::RowChanged>()) markRowOfCode(event, *row);
      const auto* effect = event.as<event::Effect>();
      if (effect != nullptr && effect->state == EffectState::applied &&
          isLastOfItsHandler(*episode_.legend, effect->effect))
        wrote_.insert({event.intent, event.actor});
      if (const auto* ended = event.as<event::Ended>()) end(event, ended->crashed);
    }
    for (const auto& [key, life] : alive_) {
      SceneItem& bar = items_[life.item];
      bar.to = life.last.deadline;
      if (bar.to > episode_.events.back().at && bar.to != Instant::never()) {
        SceneItem note = itemAt(episode_.events.back(), key);
        note.form = Form::words;
        note.event = bar.event;
        note.tone = &Theme::faint;
        note.label = Ui::tr("%1 left").arg(qString(roundedDuration(bar.to - note.from)));
        note.weight = Weight::useful;
        note.from = bar.to;
        items_.push_back(note);
      }
    }
  }

 private:
  using Form = SceneItem::Form;
  using Weight = SceneItem::Weight;
  struct Life {
    std::size_t item;
    event::KeyChanged last;
  };

  QString name(Author author) const { return shown(episode_.nameOf(author)); }
  bool isLock(const Key& key) const { return episode_.layer(key.layer()).isLock; }

  SceneItem itemAt(const Event& event, const Key& key) const {
    const std::size_t lane = lanes_.of(key).value_or(lanes_.last());
    return {.lane = lane,
            .toLane = lane,
            .from = event.at,
            .to = event.at,
            .episode = &episode_,
            .event = episode_.indexOfEvent(event)};
  }

  QString barLabel(const event::KeyChanged& key, Duration ttl) const {
    const QString life = qString(roundedDuration(ttl));
    if (!key.owner.actor.isExecution()) return Ui::tr("valid for %1").arg(life);
    if (key.key.isText()) {
      const QString value = key.value.state == CacheValue::State::in_progress
                                ? name(key.owner)
                                : qString(episode_.legend->glossary->spellingOf(key.value.owner));
      return key.deadline == Instant::never() ? Ui::tr("%1, no TTL").arg(value)
                                              : Ui::tr("%1, TTL %2").arg(value, life);
    }
    if (isLock(key.key)) return Ui::tr("held by %1, TTL %2").arg(name(key.owner), life);
    if (key.value.state == CacheValue::State::in_progress)
      return Ui::tr("in progress, lease %1").arg(life);
    return (key.value.state == CacheValue::State::finished ? Ui::tr("finished, TTL %1")
                                                           : Ui::tr("set, TTL %1"))
        .arg(life);
  }

  void change(const Event& event, const event::KeyChanged& key) {
    const auto life = alive_.find(key.key);
    if (key.change == KeyChange::renewed) {
      if (life != alive_.end()) life->second.last.deadline = key.deadline;
      return addMark(event, key.key, Glyph::plus, &Theme::accent, {}, Ui::tr("renewed"));
    }
    if (life != alive_.end()) {
      items_[life->second.item].to = std::min(event.at, life->second.last.deadline);
      alive_.erase(life);
    }
    if (key.leavesKeyThere(event.at)) addBar(event, key);
    markChange(event, key);
  }

  QString legendOfBar(const Key& key) const {
    const StoreId store = episode_.legend->storeOf(key);
    if (store == StoreId::cache) return Ui::tr("key in the cache");
    return store == StoreId::memory ? Ui::tr("key in memory") : Ui::tr("key in the database");
  }

  void addBar(const Event& event, const event::KeyChanged& key) {
    SceneItem bar = itemAt(event, key.key);
    bar.form = Form::bar;
    bar.tone = key.uncommitted ? &Theme::caution : &Theme::accent;
    bar.label = key.uncommitted ? Ui::tr("uncommitted") : barLabel(key, key.deadline - event.at);
    bar.weight = Weight::useful;
    bar.legend = key.uncommitted ? Ui::tr("uncommitted key") : legendOfBar(key.key);
    alive_.emplace(key.key, Life{items_.size(), key});
    items_.push_back(bar);
  }

  void markChange(const Event& event, const event::KeyChanged& key) {
    if (isForeignDelete(event, key)) {
      addMark(event, key.key, Glyph::down_triangle, &Theme::caution,
              Ui::tr("%1 deletes another's key").arg(name({event.intent, event.actor})),
              Ui::tr("deleted by a stranger"));
    } else if (key.change == KeyChange::expired) {
      addMark(event, key.key, Glyph::clock, &Theme::caution,
              key.underHolder ? Ui::tr("expires under %1").arg(name(key.owner)) : Ui::tr("expires"),
              Ui::tr("time ran out"));
      if (key.underHolder) underlineHolder(event, key);
    } else if (key.change == KeyChange::rolled_back) {
      addMark(event, key.key, Glyph::hollow_square, &Theme::caution, Ui::tr("rolled back"),
              Ui::tr("write with no effect yet"));
    } else if (key.change >= KeyChange::evicted && key.change != KeyChange::committed) {
      QString what =
          key.key.pod == Pod::none ? Ui::tr("lost by the cache") : Ui::tr("lost with its node");
      if (key.change == KeyChange::evicted) what = Ui::tr("evicted");
      if (key.change == KeyChange::restored) what = Ui::tr("back after a failover");
      if (key.change == KeyChange::refused) what = Ui::tr("refused by the full cache");
      addMark(event, key.key, Glyph::bolt, &Theme::caution, what, Ui::tr("fault"));
    }
  }

  void markRowOfCode(const Event& event, const event::RowChanged& row) {
    if (!row.key.isText() || !lanes_.of(row.key)) return;
    if (row.state == EffectState::applied) {
      addMark(event, row.key, Glyph::square, &Theme::accent,
              row.isDeletion() ? Ui::tr("deleted") : Ui::tr("stored"),
              Ui::tr("row in the database"));
    } else {
      addMark(event, row.key, Glyph::hollow_square, &Theme::caution,
              row.state == EffectState::rolled_back ? Ui::tr("rolled back") : Ui::tr("uncommitted"),
              Ui::tr("write with no effect yet"));
    }
    items_.back().weight = Weight::useful;
  }

  void underlineHolder(const Event& event, const event::KeyChanged& key) {
    SceneItem line = itemAt(event, key.key);
    line.form = Form::underline;
    line.tone = &Theme::caution;
    line.legend = Ui::tr("holder runs on without it");
    unprotected_[key.owner] = items_.size();
    items_.push_back(line);
  }

  void addMark(const Event& event, const Key& key, Glyph glyph, Tone tone, const QString& label,
               const QString& legend) {
    SceneItem mark = itemAt(event, key);
    mark.glyph = glyph;
    mark.tone = tone;
    mark.label = label;
    mark.weight = label.isEmpty() ? Weight::detail : Weight::key;
    mark.legend = legend;
    items_.push_back(mark);
  }

  void end(const Event& event, bool crashed) {
    const Author author{event.intent, event.actor};
    if (const auto line = unprotected_.find(author); line != unprotected_.end())
      items_[line->second].to = event.at;
    for (auto& [key, life] : alive_) {
      const bool stillTrue =
          !isLock(key) && life.last.value.state != CacheValue::State::in_progress &&
          (wrote_.contains(author) || life.last.value.state == CacheValue::State::finished);
      if (!crashed || life.last.owner != author || stillTrue || life.last.uncommitted) continue;
      items_[life.item].to = event.at;
      SceneItem bar = items_[life.item];
      bar.form = Form::hatched;
      bar.from = event.at;
      bar.tone = &Theme::caution;
      bar.label = Ui::tr("orphaned by the crash");
      bar.weight = Weight::key;
      bar.legend = Ui::tr("orphaned key");
      life.item = items_.size();
      items_.push_back(bar);
    }
  }

  const Episode& episode_;
  const Lanes& lanes_;
  std::vector<SceneItem>& items_;
  std::map<Key, Life> alive_;
  std::map<Author, std::size_t> unprotected_;
  std::set<Author> wrote_;
};

}  // namespace

void addKeyBars(const Episode& episode, const Lanes& lanes, std::vector<SceneItem>& items) {
  KeyBars(episode, lanes, items).build();
}

}  // namespace idemsim
