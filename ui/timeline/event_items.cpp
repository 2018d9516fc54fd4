#include "ui/timeline/event_items.h"

#include <set>

#include "simulation/kernel/quantities.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

class EventItems {
 public:
  EventItems(const Episode& episode, const Lanes& lanes, std::vector<SceneItem>& items)
      : episode_(episode), lanes_(lanes), items_(items) {
    for (const Event& event : episode.events) {
      const Event* cause = episode.causeOf(event);
      const bool receives =
          cause != nullptr && cause->as<event::Sent>() != nullptr && cause->actor != event.actor;
      if (receives) receivers_.emplace(cause, lanes.of(event));
    }
  }

  void build() {
    for (const Event& event : episode_.events)
      std::visit([&](const auto& detail) { add(event, detail); }, event.detail);
  }

 private:
  using Form = SceneItem::Form;
  using Weight = SceneItem::Weight;

  SceneItem& item(const Event& event, Form form, Tone tone, const QString& legend = {}) {
    const std::size_t lane = lanes_.of(event);
    return items_.emplace_back(SceneItem{.form = form,
                                         .lane = lane,
                                         .toLane = lane,
                                         .from = event.at,
                                         .to = event.at,
                                         .tone = tone,
                                         .legend = legend,
                                         .episode = &episode_,
                                         .event = episode_.indexOfEvent(event)});
  }
  static void label(SceneItem& item, const QString& text, Weight weight) {
    item.label = text;
    item.weight = weight;
  }
  SceneItem& mark(const Event& event, Glyph glyph, Tone tone, const QString& text, Weight weight,
                  const QString& legend) {
    SceneItem& added = item(event, Form::mark, tone, legend);
    added.glyph = glyph;
    label(added, text, weight);
    return added;
  }
  const PointSpec& point(PointId id) const { return episode_.point(id); }
  static QString length(Duration duration) { return qString(roundedDuration(duration)); }

  // Joins what an actor does to its own earlier event that led to it.
  void waitSince(const Event& event, const Event* earlier) {
    if (earlier == nullptr || earlier->at == event.at || lanes_.of(*earlier) != lanes_.of(event))
      return;
    item(event, Form::wait, &Theme::faint, Ui::tr("waiting")).from = earlier->at;
  }

  template <class Other>
  void add(const Event& /*event*/, const Other& /*detail*/) {}

  void add(const Event& event, const event::Clicked& clicked) {
    const bool repeat = event.actor.number > 1;
    mark(event, Glyph::dot, repeat ? &Theme::caution : &Theme::ink,
         shown(clickName(clicked.reason)), repeat ? Weight::key : Weight::useful, Ui::tr("submit"));
  }

  static QString repeatLabel(const event::Sent& sent) {
    if (sent.copy) return Ui::tr("network copy");
    if (sent.leg != Leg::delivery) return Ui::tr("try %1").arg(sent.attempt);
    const std::array reasons{Ui::tr("delivery %1"), Ui::tr("delivery %1: no ack"),
                             Ui::tr("delivery %1: failed"), Ui::tr("delivery %1: crash"),
                             Ui::tr("delivery %1: rebalance")};
    return reasons.at(indexOf(sent.reason)).arg(sent.attempt);
  }

  void add(const Event& event, const event::Sent& sent) {
    const bool reply = isReply(sent.leg);
    const bool repeat = sent.copy || (!reply && sent.attempt > 1);
    if (repeat || sent.leg == Leg::delivery) waitSince(event, episode_.causeOf(event));
    if (!reply && !sent.copy) lastRequest_[{event.intent, event.actor}] = &event;
    const auto receiver = receivers_.find(&event);
    SceneItem& arrow = item(event, Form::message, repeat ? &Theme::caution : &Theme::ink,
                            repeat ? Ui::tr("sent again") : Ui::tr("message"));
    arrow.to = sent.arrives;
    arrow.toLane = receiver != receivers_.end() ? receiver->second : arrow.lane + 1;
    if (reply) arrow.toLane = lanes_.of(event.intent, sent.caller);
    if (repeat) label(arrow, repeatLabel(sent), Weight::key);
    if (!repeat && sent.leg >= Leg::publish && sent.leg != Leg::receipt)
      label(arrow,
            shown(point(sent.leg == Leg::publish ? PointId::service_publish : sent.link).label),
            Weight::detail);
    if (sent.reset) {
      arrow.tone = &Theme::bad;
      arrow.legend = Ui::tr("connection reset");
      label(arrow, arrow.legend, Weight::key);
    }
    if (!sent.lost) return;
    arrow.form = Form::lost_message;
    arrow.tone = &Theme::bad;
    arrow.legend = Ui::tr("lost");
    label(arrow, Ui::tr("%1 lost").arg(shown(point(sent.link).label)), Weight::key);
  }

  void add(const Event& event, const event::Heard& heard) {
    const bool timeout = heard.answer == Answer::timeout;
    const Author caller{event.intent, event.actor};
    if (!heard.late && lastRequest_.contains(caller)) waitSince(event, lastRequest_[caller]);
    const bool isClick = event.actor.role == Role::click;
    if (timeout) {
      // A hop may time out a dozen times; saying so once is enough.
      const bool saysSo = isClick || lanesThatTimedOut_.insert(lanes_.of(event)).second;
      mark(event, Glyph::clock, &Theme::caution, saysSo ? Ui::tr("timeout") : QString(),
           isClick ? Weight::key : Weight::useful, Ui::tr("time ran out"));
    } else if (isClick) {
      const QString answer = shown(describe(heard.answer).label);
      SceneItem& words =
          item(event, Form::words, heard.answer == Answer::success ? &Theme::good : &Theme::bad);
      label(words, (heard.late ? Ui::tr("“%1”, too late") : Ui::tr("hears “%1”")).arg(answer),
            heard.late ? Weight::useful : Weight::key);
      if (heard.late) words.tone = &Theme::faint;
    }
  }

  void add(const Event& event, const event::Abandoned& /*abandoned*/) {
    label(item(event, Form::words, &Theme::faint), Ui::tr("caller gone: no retry"), Weight::key);
  }

  void add(const Event& event, const event::Began& began) {
    if (!began.queued.isZero()) {
      SceneItem& wait = item(event, Form::wait, &Theme::caution, Ui::tr("waiting"));
      wait.from = event.at - began.queued;
      label(wait, Ui::tr("queued %1").arg(length(began.queued)), Weight::useful);
    }
    lives_[{event.intent, event.actor}] = items_.size();
    item(event, Form::life, &Theme::faint, Ui::tr("running"));
  }

  void add(const Event& event, const event::StepStarted& step) {
    if (point(step.point).kind != PointKind::work) return;
    works_[{event.intent, event.actor}] = items_.size();
    SceneItem& bar = item(event, Form::bar, &Theme::faint, shown(point(step.point).label));
    label(bar, shown(point(step.point).label), Weight::useful);
  }

  void endWork(const Event& event) {
    const auto work = works_.extract({event.intent, event.actor});
    if (work.empty()) return;
    SceneItem& bar = items_[work.mapped()];
    bar.to = event.at;
    bar.label += " " + length(bar.to - bar.from);
  }

  void add(const Event& event, const event::StepLanded& step) {
    const PointSpec& spec = point(step.point);
    if (step.result == StepResult::too_late)
      mark(event, Glyph::clock, &Theme::bad, Ui::tr("out of time"), Weight::key,
           Ui::tr("time ran out"));
    if (spec.kind == PointKind::work) return endWork(event);
    const Event* started = episode_.ancestor<event::StepStarted>(event);
    if (started == nullptr || spec.kind == PointKind::publish) return;
    const std::size_t store =
        lanes_.of(spec.kind == PointKind::charge ? StoreId::provider : StoreId::database);
    const bool atLayer = spec.kind == PointKind::cache || spec.kind == PointKind::renewal ||
                         spec.kind == PointKind::read;
    const std::size_t target = atLayer ? lanes_.of(step.key).value_or(store) : store;
    SceneItem& call = item(*started, Form::call, &Theme::faint, Ui::tr("step"));
    call.to = event.at;
    call.toLane = target;
    if (spec.kind != PointKind::renewal) label(call, shown(spec.label), Weight::detail);
    if (step.result == StepResult::down)
      mark(event, Glyph::bolt, &Theme::bad, Ui::tr("cache down"), Weight::useful, Ui::tr("fault"));
    if (step.result == StepResult::aborted)
      mark(event, Glyph::bolt, &Theme::bad, Ui::tr("transaction aborted"), Weight::vital,
           Ui::tr("fault"));
    if (step.result == StepResult::stale)
      mark(event, Glyph::bolt, &Theme::bad, Ui::tr("reads an old snapshot"), Weight::vital,
           Ui::tr("fault"));
    if (step.result == StepResult::waiting)
      mark(event, Glyph::pause, &Theme::caution, Ui::tr("waits for a commit"), Weight::key,
           Ui::tr("blocked by a write"));
    if (!step.replyLost) return;
    SceneItem& reply = item(event, Form::lost_message, &Theme::bad, Ui::tr("lost"));
    reply.lane = target;
    reply.to = step.replyAt;
    label(reply, Ui::tr("reply lost"), Weight::key);
  }

  void add(const Event& event, const event::Struck& struck) {
    if (struck.kind == FaultKind::error)
      mark(event, Glyph::bolt, &Theme::bad,
           Ui::tr("throws at “%1”").arg(shown(point(struck.point).label)), Weight::key,
           Ui::tr("fault"));
    if (struck.kind == FaultKind::delay)
      label(item(event, Form::words, &Theme::caution),
            Ui::tr("delayed %1").arg(length(struck.length)), Weight::key);
    if (struck.kind != FaultKind::pause) return;
    SceneItem& bar = item(event, Form::hatched, &Theme::caution, Ui::tr("paused"));
    bar.to = event.at + struck.length;
    label(bar, Ui::tr("paused %1").arg(length(struck.length)), Weight::key);
  }

  void add(const Event& event, const event::Ended& ended) {
    endWork(event);
    if (const auto life = lives_.find({event.intent, event.actor}); life != lives_.end())
      items_[life->second].to = event.at;
    if (ended.crashed) {
      mark(event, Glyph::bolt, &Theme::bad, Ui::tr("crashes"), Weight::vital, Ui::tr("fault"));
    } else if (ended.answer != Answer::success) {
      label(item(event, Form::words, &Theme::faint), shown(describe(ended.answer).label),
            Weight::useful);
    }
  }

  void add(const Event& event, const event::Effect& effect) {
    const QString count = shown(episode_.legend->effects[effect.effect].counted(effect.count));
    const QString whose =
        episode_.isOwn(event) ? count : Ui::tr("intent %1").arg(indexOf(event.intent));
    if (effect.state != EffectState::applied) {
      const QString state =
          effect.state == EffectState::uncommitted ? Ui::tr("uncommitted") : Ui::tr("rolled back");
      mark(event, Glyph::hollow_square, &Theme::caution,
           effect.state == EffectState::no_change ? Ui::tr("no change") : state, Weight::key,
           Ui::tr("write with no effect yet"));
    } else if (effect.count > 1) {
      const bool isLast =
          effect.count ==
          (effect.effect == EffectId::write ? episode_.summary.writes : episode_.summary.charges);
      const bool inWords = isLast || effect.count == 2;
      mark(event, Glyph::twin, &Theme::bad, inWords ? whose : QString(),
           isLast ? Weight::vital : Weight::key, Ui::tr("repeated effect"));
    } else {
      mark(event, Glyph::square, &Theme::good, whose, Weight::key, Ui::tr("effect"));
    }
    items_.back().lane = items_.back().toLane =
        lanes_.of(episode_.legend->effects[effect.effect].store);
  }

  void add(const Event& event, const event::Judged& judged) {
    const QString verdict = shown(describe(judged.verdict).label);
    //: An execution, and a layer's verdict on it.
    QString text = Ui::tr("%2 %1").arg(verdict, shown(episode_.nameOf(event.actor)));
    if (judged.cause != nullptr) {
      //: An execution, a layer's verdict on it, and the cause.
      text = Ui::tr("%1 %2: %3")
                 .arg(shown(episode_.nameOf(event.actor)), verdict, shown(judged.cause->label));
    }
    const Weight weight = isMistake(judged.verdict) ? Weight::vital : Weight::key;
    const bool passed = judged.verdict == Verdict::passed;
    SceneItem& added = mark(event, glyphOf(judged.verdict), toneOf(judged.verdict),
                            passed ? QString() : text, passed ? Weight::detail : weight, verdict);
    added.lane = added.toLane = lanes_.of(judged);
  }

  void add(const Event& event, const event::MessageChanged& message) {
    if (message.state == MessageState::stored) return;
    if (message.state == MessageState::dead_letter || message.state == MessageState::stuck) {
      waitSince(event, episode_.causeOf(event));
      const QString fate =
          message.state == MessageState::stuck ? Ui::tr("stuck") : Ui::tr("dead letter");
      mark(event, Glyph::cross, &Theme::odd, fate, Weight::vital, fate);
      return;
    }
    if (message.state == MessageState::returned) waitSince(event, episode_.causeOf(event));
    const bool acked = message.state == MessageState::acknowledged;
    QString trouble = Ui::tr("ack undone");
    if (message.state == MessageState::stale_ack) trouble = Ui::tr("stale ack ignored");
    if (message.state == MessageState::returned) trouble = Ui::tr("back in the backlog");
    if (message.state == MessageState::dropped) trouble = Ui::tr("dropped by its consumer");
    label(item(event, Form::words, acked ? &Theme::faint : &Theme::caution),
          acked ? Ui::tr("acknowledged") : trouble, acked ? Weight::useful : Weight::key);
  }

  const Episode& episode_;
  const Lanes& lanes_;
  std::vector<SceneItem>& items_;
  std::map<const Event*, std::size_t> receivers_;  // The lane that each message reaches.
  std::map<Author, const Event*> lastRequest_;
  std::map<Author, std::size_t> lives_;
  std::map<Author, std::size_t> works_;
  std::set<std::size_t> lanesThatTimedOut_;
};

}  // namespace

void addEventItems(const Episode& episode, const Lanes& lanes, std::vector<SceneItem>& items) {
  EventItems(episode, lanes, items).build();
}

}  // namespace idemsim
