#include "ui/timeline/step_items.h"

#include <set>
#include <span>

#include "ui/common/words.h"
#include "ui/timeline/item_maker.h"

namespace idemsim {
namespace {

class StepItems : ItemMaker {
 public:
  using ItemMaker::ItemMaker;

  void build() {
    for (const Event& event : episode_.events) {
      if (const auto* step = event.as<event::StepLanded>()) land(event, *step);
      followLength(event);
      if (event.as<event::Effect>() != nullptr || event.as<event::Judged>() != nullptr)
        landAbandonedCall(event);
    }
  }

 private:
  // A step lasts until its answer is back, or until its execution gives it up or ends.
  void followLength(const Event& event) {
    const auto* started = event.as<event::StepStarted>();
    const auto* landed = event.as<event::StepLanded>();
    const auto open = underWay_.find(authorOf(event));
    if (open != underWay_.end()) {
      const PointId step = open->second->as<event::StepStarted>()->point;
      const bool answered =
          landed != nullptr && landed->point == step && landed->result != StepResult::waiting;
      if (answered || event.as<event::Ended>() != nullptr) {
        const bool heard = answered && landed->result != StepResult::too_late;
        addLength(*open->second, heard ? std::max(event.at, landed->replyAt) : event.at);
        underWay_.erase(open);
      }
    }
    if (started == nullptr) return;
    const PointKind kind = point(started->point).kind;
    if (kind != PointKind::work && kind != PointKind::renewal && kind != PointKind::last_act)
      underWay_[authorOf(event)] = &event;
  }

  void addLength(const Event& started, Instant end) {
    constexpr Duration kLongStep = 100_ms;
    if (end - started.at < kLongStep) return;
    const QString name = shown(point(started.as<event::StepStarted>()->point).label);
    for (SceneItem& call : items_) {
      if (call.form == Form::call && call.episode == &episode_ &&
          call.event == episode_.indexOfEvent(started))
        call.label.clear();
    }
    SceneItem& bar = item(started, Form::bar, &Theme::faint, Ui::tr("long step"));
    bar.to = std::min(end, episode_.events.back().at);
    label(bar, name + " " + length(end - started.at),
          end - started.at < 1_s ? Weight::useful : Weight::key);
  }

  void addCall(const Event& started, Instant lands, std::size_t target) {
    const PointSpec& spec = point(started.as<event::StepStarted>()->point);
    SceneItem& call = item(started, Form::call, &Theme::faint, Ui::tr("step"));
    call.to = lands;
    call.toLane = target;
    if (spec.kind != PointKind::renewal) label(call, shown(spec.label), Weight::detail);
  }

  // A call that its caller gives up has no landing of its own: only what the provider then does.
  void landAbandonedCall(const Event& event) {
    const Event* started = episode_.ancestor<event::StepStarted>(event);
    if (started == nullptr || landed_.contains(started)) return;
    const PointId step = started->as<event::StepStarted>()->point;
    if (point(step).kind != PointKind::charge) return;
    landed_.insert(started);
    addCall(*started, event.at,
            *lanes_.of(event, event::StepLanded{step, StepResult::done, false, event.at, {}}));
  }

  // A commit, or a statement of the outbox, goes to the rows that it is the cause of.
  std::set<std::size_t> targetsOf(const Event& event, const event::StepLanded& step) const {
    const PointKind kind = point(step.point).kind;
    std::set<std::size_t> targets;
    if (kind != PointKind::commit && kind != PointKind::statement) {
      if (const std::optional<std::size_t> lane = lanes_.of(event, step)) targets.insert(*lane);
      return targets;
    }
    for (const Event& later :
         std::span(episode_.events).subspan(indexOf(episode_.indexOfEvent(event)))) {
      if (later.at > event.at) break;
      if (episode_.causeOf(later) != &event) continue;
      std::optional<std::size_t> lane;
      if (const auto* effect = later.as<event::Effect>()) lane = lanes_.of(effect->effect);
      if (const auto* row = later.as<event::RowChanged>()) lane = lanes_.of(row->key);
      if (const auto* key = later.as<event::KeyChanged>()) lane = lanes_.of(key->key);
      if (lane) targets.insert(*lane);
    }
    return targets;
  }

  void land(const Event& event, const event::StepLanded& step) {
    const PointSpec& spec = point(step.point);
    if (step.result == StepResult::too_late) {
      const bool givesUp = spec.kind == PointKind::charge;
      mark(event, Glyph::clock, &Theme::caution,
           givesUp ? Ui::tr("gives up on “%1”").arg(shown(spec.label)) : Ui::tr("out of time"),
           givesUp ? Weight::vital : Weight::key, Ui::tr("time ran out"));
      return;
    }
    const Event* started = episode_.ancestor<event::StepStarted>(event);
    if (started == nullptr || spec.kind == PointKind::work || spec.kind == PointKind::publish ||
        spec.kind == PointKind::sleep)
      return;
    landed_.insert(started);
    const std::set<std::size_t> targets = targetsOf(event, step);
    // One line, which passes the other lanes on its way to the farthest.
    const std::size_t target = targets.empty() ? lanes_.of(event) : *targets.rbegin();
    addCall(*started, event.at, target);
    markTrouble(event, step.result, target);
    if (!step.replyLost) return;
    SceneItem& reply = item(event, Form::lost_message, &Theme::caution, Ui::tr("lost"));
    reply.lane = target;
    reply.to = step.replyAt;
    label(reply, Ui::tr("reply lost"), Weight::key);
  }

  void markTrouble(const Event& event, StepResult result, std::size_t target) {
    const auto fault = [&](const QString& words, Weight weight) -> SceneItem& {
      return mark(event, Glyph::bolt, &Theme::caution, words, weight, Ui::tr("fault"));
    };
    switch (result) {
      case StepResult::down: fault(Ui::tr("cache down"), Weight::useful); break;
      case StepResult::aborted: fault(Ui::tr("transaction aborted"), Weight::vital); break;
      case StepResult::stale: fault(Ui::tr("reads an old snapshot"), Weight::vital); break;
      case StepResult::deadlock: fault(Ui::tr("deadlock"), Weight::vital); break;
      case StepResult::failed: inLane(target, fault(Ui::tr("refuses"), Weight::key)); break;
      case StepResult::lagging:
        inLane(target, fault(Ui::tr("lacks the latest change"), Weight::vital));
        break;
      case StepResult::waiting:
        mark(event, Glyph::pause, &Theme::caution, Ui::tr("waits for a commit"), Weight::key,
             Ui::tr("blocked by a write"));
        break;
      default: break;
    }
  }

  std::map<Author, const Event*> underWay_;
  std::set<const Event*> landed_;  // By the event that started them.
};

}  // namespace

void addStepItems(const Episode& episode, const Lanes& lanes, std::vector<SceneItem>& items) {
  StepItems(episode, lanes, items).build();
}

}  // namespace idemsim
