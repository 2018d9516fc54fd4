#include "ui/timeline/event_items.h"

#include <set>

#include "ui/common/words.h"
#include "ui/timeline/item_maker.h"

namespace idemsim {
namespace {

class EventItems : ItemMaker {
 public:
  EventItems(const Episode& episode, const Lanes& lanes, std::vector<SceneItem>& items)
      : ItemMaker(episode, lanes, items) {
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
         shown(clickName(clicked.reason, *episode_.legend)), repeat ? Weight::key : Weight::useful,
         Ui::tr("submit"));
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
      arrow.tone = &Theme::caution;
      arrow.legend = Ui::tr("connection reset");
      label(arrow, arrow.legend, Weight::key);
    }
    if (!sent.lost) return;
    arrow.form = Form::lost_message;
    arrow.tone = &Theme::caution;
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
      SceneItem& words = item(event, Form::words,
                              heard.answer == Answer::success ? &Theme::good : &Theme::caution);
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
    SceneItem& bar = item(event, Form::bar, &Theme::faint, Ui::tr("long step"));
    label(bar, shown(point(step.point).label), Weight::useful);
  }

  void endWork(const Event& event) {
    const auto work = works_.extract({event.intent, event.actor});
    if (work.empty()) return;
    SceneItem& bar = items_[work.mapped()];
    bar.to = event.at;
    bar.label += " " + length(bar.to - bar.from);
    if (bar.to - bar.from >= 1_s) bar.weight = Weight::key;
  }

  void add(const Event& event, const event::StepLanded& step) {
    if (point(step.point).kind == PointKind::work) endWork(event);
  }

  void add(const Event& event, const event::Struck& struck) {
    if (struck.kind == FaultKind::error)
      mark(event, Glyph::bolt, &Theme::caution,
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
      mark(event, Glyph::bolt, &Theme::caution, Ui::tr("crashes"), Weight::vital, Ui::tr("fault"));
    } else if (ended.answer != Answer::success) {
      label(item(event, Form::words, &Theme::faint), shown(describe(ended.answer).label),
            Weight::useful);
    }
  }

  void add(const Event& event, const event::Judged& judged) {
    const QString verdict = shown(describe(judged.verdict).label);
    //: An execution, and a layer's verdict on it.
    const QString who =
        shown(episode_.nameOf(judged.checker == Actor{} ? event.actor : judged.checker));
    QString text = Ui::tr("%2 %1").arg(verdict, who);
    if (judged.cause != nullptr) {
      //: An execution, a layer's verdict on it, and the cause.
      text = Ui::tr("%1 %2: %3").arg(who, verdict, shown(judged.cause->label));
    }
    // A mistake that a later layer makes good is not what the picture is about.
    const Outcome ending = episode_.isOwn(event) ? episode_.summary.outcome : Outcome::correct;
    Weight weight = bearsOn(judged.verdict, ending) ? Weight::vital : Weight::key;
    if (++verdicts_[{event.intent, judged.layer, judged.verdict}] > 2) weight = Weight::useful;
    const bool passed = judged.verdict == Verdict::passed;
    inLane(lanes_.of(event, judged),
           mark(event, glyphOf(judged.verdict), toneOf(judged.verdict, ending),
                passed ? QString() : text, passed ? Weight::detail : weight, verdict));
  }

  void add(const Event& event, const event::MessageChanged& message) {
    if (message.state == MessageState::stored) return;
    if (message.state == MessageState::dead_letter || message.state == MessageState::stuck) {
      waitSince(event, episode_.causeOf(event));
      const QString fate =
          message.state == MessageState::stuck ? Ui::tr("stuck") : Ui::tr("dead letter");
      mark(event, Glyph::cross, isHarm(episode_.summary.outcome) ? &Theme::bad : &Theme::caution,
           fate, Weight::vital, fate);
      return;
    }
    if (message.state == MessageState::returned) waitSince(event, episode_.causeOf(event));
    const bool isWell =
        message.state == MessageState::acknowledged || message.state == MessageState::committed;
    if (message.state == MessageState::committed) waitSince(event, episode_.causeOf(event));
    label(item(event, Form::words, isWell ? &Theme::faint : &Theme::caution), wordsFor(message),
          isWell ? Weight::useful : Weight::key);
  }

  QString wordsFor(const event::MessageChanged& message) const {
    const bool isLog = episode_.legend->partitioned;
    switch (message.state) {
      case MessageState::stale_ack: return Ui::tr("stale ack ignored");
      case MessageState::ack_undone:
        return isLog ? Ui::tr("done, offset not committed") : Ui::tr("ack undone");
      case MessageState::returned: return Ui::tr("back in the backlog");
      case MessageState::dropped: return Ui::tr("dropped by its consumer");
      case MessageState::deduplicated: return Ui::tr("same id: not stored again");
      case MessageState::committed: return Ui::tr("offset committed");
      // In a log, only the offset counts.
      default: return isLog ? QString() : Ui::tr("acknowledged");
    }
  }

  std::map<const Event*, std::size_t> receivers_;  // The lane that each message reaches.
  std::map<Author, const Event*> lastRequest_;
  std::map<Author, std::size_t> lives_;
  std::map<Author, std::size_t> works_;
  std::map<std::tuple<IntentId, LayerId, Verdict>, int> verdicts_;  // After two, a room knows.
  std::set<std::size_t> lanesThatTimedOut_;
};

}  // namespace

void addEventItems(const Episode& episode, const Lanes& lanes, std::vector<SceneItem>& items) {
  EventItems(episode, lanes, items).build();
}

}  // namespace idemsim
