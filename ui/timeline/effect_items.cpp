#include "ui/timeline/effect_items.h"

#include "simulation/kernel/overloaded.h"
#include "ui/common/words.h"
#include "ui/timeline/item_maker.h"

namespace idemsim {
namespace {

// What the event says of its author's transaction, if anything.
std::optional<EffectState> transactionStateIn(const Event& event) {
  using State = std::optional<EffectState>;
  return std::visit(Overloaded{[](const event::RowChanged& row) { return State(row.state); },
                               [](const event::Effect& effect) { return State(effect.state); },
                               [](const event::KeyChanged& key) {
                                 if (key.change == KeyChange::committed)
                                   return State(EffectState::applied);
                                 if (key.change == KeyChange::rolled_back)
                                   return State(EffectState::rolled_back);
                                 return key.uncommitted ? State(EffectState::uncommitted) : State();
                               },
                               [](const auto& /*other*/) { return State(); }},
                    event.detail);
}

class EffectItems : ItemMaker {
 public:
  using ItemMaker::ItemMaker;

  void build() {
    for (const Event& event : episode_.events) {
      const auto* effect = event.as<event::Effect>();
      if (effect != nullptr && effect->state == EffectState::applied)
        totals_[{event.intent, effect->effect}] = effect->count;
    }
    for (const Event& event : episode_.events) {
      if (const auto* effect = event.as<event::Effect>()) addEffect(event, *effect);
      const auto* row = event.as<event::RowChanged>();
      if (row != nullptr && row->key.space == KeySpace::outbox) addOutboxRow(event, *row);
      if (event.actor.role == Role::relay && event.as<event::Began>() != nullptr) addLook(event);
      followTransaction(event);
    }
    for (const auto& [key, bar] : unsent_) items_[bar].to = episode_.events.back().at;
  }

 private:
  SceneItem& markPending(const Event& event, EffectState state) {
    QString words = Ui::tr("no change");
    if (state == EffectState::uncommitted) words = Ui::tr("uncommitted");
    if (state == EffectState::rolled_back) words = Ui::tr("rolled back");
    return mark(event, Glyph::hollow_square, &Theme::caution, words, Weight::key,
                Ui::tr("write with no effect yet"));
  }

  SceneItem& markApplied(const Event& event, const event::Effect& effect) {
    const QString whose = episode_.isOwn(event)
                              ? shown(episode_.legend->effects[effect.effect].counted(effect.count))
                              : Ui::tr("intent %1").arg(indexOf(event.intent));
    if (effect.count > 1) {
      const bool isLast = effect.count == totals_.at({event.intent, effect.effect});
      return mark(event, Glyph::twin, &Theme::bad, isLast || effect.count == 2 ? whose : QString(),
                  isLast ? Weight::vital : Weight::key, Ui::tr("repeated effect"));
    }
    if (effect.overNewer.intent == IntentId::none)
      return mark(event, Glyph::square, &Theme::good, whose, Weight::key, Ui::tr("effect"));
    return mark(event, glyphOf(Outcome::stale), toneOf(Outcome::stale),
                Ui::tr("over the newer value of intent %1").arg(indexOf(effect.overNewer.intent)),
                Weight::vital, Ui::tr("stale write"));
  }

  void addEffect(const Event& event, const event::Effect& effect) {
    inLane(lanes_.of(effect.effect), effect.state == EffectState::applied
                                         ? markApplied(event, effect)
                                         : markPending(event, effect.state));
  }

  void addOutboxRow(const Event& event, const event::RowChanged& row) {
    const std::size_t lane = *lanes_.of(row.key);
    if (row.state != EffectState::applied) {
      inLane(lane, markPending(event, row.state));
    } else if (const auto bar = unsent_.extract(row.key); !bar.empty()) {
      items_[bar.mapped()].to = event.at;
      inLane(lane, mark(event, Glyph::dot, &Theme::accent, Ui::tr("sent"), Weight::useful,
                        Ui::tr("marked as sent")));
    } else if (row.value == 0) {
      unsent_[row.key] = items_.size();
      rowsStoredAt_.emplace(event.cause, lane);
      label(inLane(lane, item(event, Form::bar, &Theme::accent, Ui::tr("row in the outbox"))),
            Ui::tr("unsent"), Weight::useful);
    }
  }

  // A relay's look has the same cause as the row that it finds, by way of any earlier looks.
  void addLook(const Event& began) {
    for (const Event* each = &began; each != nullptr; each = episode_.causeOf(*each)) {
      const auto row = rowsStoredAt_.find(each->cause);
      if (row == rowsStoredAt_.end()) continue;
      SceneItem& look = item(began, Form::call, &Theme::faint, Ui::tr("step"));
      look.toLane = row->second;
      return label(look, Ui::tr("poll"), Weight::detail);
    }
  }

  bool isAtAProvider(const Event& event) const {
    const Event* started = episode_.ancestor<event::StepStarted>(event);
    return started != nullptr &&
           point(started->as<event::StepStarted>()->point).kind == PointKind::charge;
  }

  // Under its execution, from the first change that nobody else can see.
  void followTransaction(const Event& event) {
    const std::optional<EffectState> state = transactionStateIn(event);
    if (!state || (state == EffectState::applied && isAtAProvider(event))) return;
    if (state == EffectState::uncommitted) {
      if (transactions_.try_emplace(authorOf(event), items_.size()).second)
        item(event, Form::underline, &Theme::accent, Ui::tr("open transaction"));
      return;
    }
    const auto line = transactions_.extract(authorOf(event));
    if (line.empty()) return;
    items_[line.mapped()].to = event.at;
    const bool undone = state == EffectState::rolled_back;
    label(item(event, Form::words, undone ? &Theme::caution : &Theme::accent),
          undone ? Ui::tr("rolls back") : Ui::tr("commits"), undone ? Weight::key : Weight::useful);
  }

  std::map<std::pair<IntentId, EffectId>, std::uint32_t> totals_;
  std::map<Key, std::size_t> unsent_;               // The bar of each.
  std::map<EventIndex, std::size_t> rowsStoredAt_;  // The lane of the row that each step stored.
  std::map<Author, std::size_t> transactions_;      // The line of each that is open.
};

}  // namespace

void addEffectItems(const Episode& episode, const Lanes& lanes, std::vector<SceneItem>& items) {
  EffectItems(episode, lanes, items).build();
}

}  // namespace idemsim
