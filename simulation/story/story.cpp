#include "simulation/story/story.h"

#include <algorithm>
#include <ranges>

#include "simulation/story/first_fault.h"
#include "simulation/story/narration.h"
#include "simulation/story/repeats.h"
#include "simulation/story/silence.h"
#include "simulation/trace/trouble.h"

namespace idemsim {
namespace {

class Teller {
 public:
  explicit Teller(const Episode& episode) : episode_(episode) {}

  void explain(Story& story) {
    switch (episode_.summary.outcome) {
      case Outcome::correct: explainCorrect(); break;
      case Outcome::refused: explainRefusal(); break;
      case Outcome::duplicated: explainSurplus(); break;
      case Outcome::false_failure:
      case Outcome::unconfirmed: explainWrongNews(); break;
      case Outcome::partial:
        say(episode_.summary.charges > 0
                ? Text::tr("The charge was made, and it cannot be rolled back.")
                : Text::tr("The write was made, but not the charge."));
        [[fallthrough]];
      case Outcome::failed:
      case Outcome::blocked:
      case Outcome::lost: explainMissingWrite(); break;
    }
    openWithFirstFault();
    story.why = sentences(sentences_);
    story.deciding =
        deciding_ != nullptr ? episode_.indexOfEvent(*deciding_) : episode_.lastIndex();
  }

 private:
  using Events = std::vector<const Event*>;
  static constexpr std::size_t kMostSentences = 4;

  template <class Kind, class Wanted>
  Events all(const Wanted& wanted) const {
    Events found;
    for (const Event& event : episode_.events) {
      if (episode_.isOwn(event) && event.as<Kind>() != nullptr && wanted(event, *event.as<Kind>()))
        found.push_back(&event);
    }
    return found;
  }
  Events verdicts(Verdict verdict) const {
    return all<event::Judged>(
        [&](const Event&, const event::Judged& judged) { return judged.verdict == verdict; });
  }
  Events effects(EffectId kind) const {
    return all<event::Effect>([&](const Event&, const event::Effect& effect) {
      return effect.effect == kind && effect.state == EffectState::applied;
    });
  }
  Text noun(const Event& verdict) const {
    return episode_.layer(verdict.as<event::Judged>()->layer).noun;
  }

  void say(const Text& sentence, const Event* deciding = nullptr) {
    const auto english = [](const Text& each) { return each.english(); };
    if (std::ranges::count(sentences_, sentence.english(), english) == 0)
      sentences_.push_back(sentence);
    if (deciding != nullptr) told_.push_back(deciding_ = deciding);
  }
  void say(const Reason& reason, const Event* deciding = nullptr) {
    told_.insert(told_.end(), reason.tells.begin(), reason.tells.end());
    say(reason.text, deciding);
  }

  void openWithFirstFault() {
    const Event* fault = firstFault(episode_);
    if (fault == nullptr || std::ranges::count(told_, fault) > 0) return;
    // What broke after the outcome was settled is no part of it.
    if (deciding_ != nullptr && fault > deciding_) return;
    const bool uneventful = episode_.summary.outcome == Outcome::correct &&
                            episode_.summary.requests == 1 && episode_.summary.executions == 1;
    if (uneventful && troubleIn(*fault).cause == &cause::kTooSlow) return;
    sentences_.insert(sentences_.begin(), tellFirstFault(episode_, *fault).text);
  }

  bool isIdle(const Event& verdict) const {
    return episode_.idleLayers.contains(verdict.as<event::Judged>()->layer);
  }

  // A layer is blamed only if the run would differ without it.
  void sayIfBlameless(const Event& verdict) {
    if (isIdle(verdict))
      say(Text::tr("As it is set, %1 makes no difference: the run ends the same without it.")
              .arg(noun(verdict)));
  }

  void sayMistake(const Event& verdict) {
    say(narrateMistake(episode_, verdict, *verdict.as<event::Judged>()), &verdict);
    sayIfBlameless(verdict);
  }

  Text whyUnwanted() const {
    switch (episode_.summary.due) {
      case Due::once: break;
      case Due::cancelled: return Text::tr("The order had been cancelled.");
      case Due::stolen_token: return Text::tr("The token was another user's.");
    }
    return {};
  }

  void sayCaught(const Event& caught) {
    say(Text::tr("%1 was rightly stopped by %2.")
            .arg(episode_.nameOf(caught.actor))
            .arg(noun(caught)),
        &caught);
    const Events reads =
        all<event::StepLanded>([&](const Event& event, const event::StepLanded& step) {
          return event.actor == caught.actor && &event > &caught &&
                 step.result == StepResult::found &&
                 episode_.point(step.point).kind == PointKind::read;
        });
    if (reads.empty()) return;
    say(Text::tr("Its “%1” then found what had been committed.")
            .arg(episode_.point(reads.front()->as<event::StepLanded>()->point).label));
  }

  void explainCorrect() {
    const Events caught = verdicts(Verdict::caught);
    const Events idle = all<event::Effect>([](const Event&, const event::Effect& effect) {
      return effect.state == EffectState::no_change;
    });
    const Event& write = *effects(EffectId::write).front();
    if (!caught.empty()) {
      EnumSet<LayerId> told;
      for (const Event* each : caught) {
        const LayerId layer = each->as<event::Judged>()->layer;
        if (told.contains(layer) || sentences_.size() >= kMostSentences) continue;
        told.insert(layer);
        const Reason why = whyRepeated(episode_, *each);
        say(why.empty() ? whyRepeated(episode_, write) : why);
        sayCaught(*each);
      }
      if (!whyRepeated(episode_, write).empty() && write.actor > caught.front()->actor)
        say(Text::tr("%1 did the work.").arg(episode_.nameOf(write.actor)));
      deciding_ = caught.front();
      return;
    }
    if (!idle.empty()) {
      say(whyRepeated(episode_, *idle.front()));
      return say(Text::tr("%1 set the same value again, which changed nothing.")
                     .arg(episode_.nameOf(idle.front()->actor)),
                 idle.front());
    }
    const Reason why = whyRepeated(episode_, write);
    say(why);
    say((why.empty() ? Text::tr("%1 did the work once, and no duplicate got as far as a write.")
                     : Text::tr("Only %1 got as far as a write."))
            .arg(episode_.nameOf(write.actor)),
        &write);
  }

  void explainRefusal() {
    say(whyUnwanted());
    const Events caught = verdicts(Verdict::caught);
    if (caught.empty()) return say(Text::tr("No request got as far as a write."));
    sayCaught(*caught.front());
  }

  void explainSurplus() {
    const bool byWrites = episode_.summary.writes > 1 || episode_.summary.charges < 2;
    Events made = effects(byWrites ? EffectId::write : EffectId::charge);
    if (made.empty()) made = effects(EffectId::charge);
    if (episode_.summary.due != Due::once) return explainUnwanted(*made.front());
    made.resize(2);
    const Event* first = made.front();
    const Event* second = made.back();
    std::ranges::sort(made, {}, &Event::actor);
    const Reason why = whyRepeated(episode_, *made.back());
    say(why.empty() ? whyRepeated(episode_, *made.front()) : why, second);
    if (!sayWhatLetItThrough(made)) {
      Text pattern = byWrites
                         ? Text::tr("No defence stood in the way, so %1 wrote again.")
                         : Text::tr("Nothing before the charge stopped %1, so it charged again.");
      if (const Event* ending = byWrites ? nullptr : endingUnwritten(first->actor, *second)) {
        if (ending != firstFault(episode_) && std::ranges::count(told_, ending) == 0)
          sayHowExecutionEnded(first->actor);
        deciding_ = second;
        pattern = Text::tr(
            "%2 had charged but never wrote, so the work looked undone and %1 charged again.");
      }
      say(pattern.arg(episode_.nameOf(second->actor)).arg(episode_.nameOf(first->actor)));
    }
    if (episode_.summary.writes > 2 && !episode_.summary.layer)
      say(Text::tr("In all, %1 executions ran.").arg(episode_.summary.executions));
    if (!byWrites && stopOf(made) != nullptr)
      say(Text::tr("Stopping the write does not undo a charge."));
  }

  // The execution's end, if it came before that event and with no write.
  const Event* endingUnwritten(Actor actor, const Event& before) const {
    const Events endings = all<event::Ended>([&](const Event& event, const event::Ended&) {
      return event.actor == actor && &event < &before;
    });
    const bool wrote = std::ranges::count(effects(EffectId::write), actor, &Event::actor) > 0;
    return endings.empty() || wrote ? nullptr : endings.front();
  }

  // The verdict that stopped the write of an execution that made one of these charges.
  const Event* stopOf(const Events& charges) const {
    for (const Event* caught : verdicts(Verdict::caught)) {
      if (std::ranges::count(charges, caught->actor, &Event::actor) > 0) return caught;
    }
    return nullptr;
  }

  void explainUnwanted(const Event& effect) {
    say(whyUnwanted());
    const Text who = episode_.nameOf(effect.actor);
    if (episode_.summary.writes > 0) {
      if (const Events bypasses = verdicts(Verdict::bypassed);
          !bypasses.empty() && episode_.summary.due == Due::stolen_token &&
          foundCacheDown(*bypasses.front()))
        return sayBypass(*bypasses.front());
      return say(Text::tr("Nothing checked that, so %1 did the work anyway.").arg(who), &effect);
    }
    const Event* stop = stopOf(effects(EffectId::charge));
    if (stop == nullptr)
      return say(Text::tr("Nothing before the charge checked that, so %1 charged anyway.").arg(who),
                 &effect);
    say(Text::tr("%1 charged first. Then %2 stopped the write, which does not undo a charge.")
            .arg(episode_.nameOf(stop->actor))
            .arg(noun(*stop)),
        &effect);
  }

  bool sayWhatLetItThrough(const Events& made) {
    const auto byMakers = [&](Verdict verdict) {
      Events found = verdicts(verdict);
      std::erase_if(found, [&](const Event* event) {
        return event->actor != made.front()->actor && event->actor != made.back()->actor;
      });
      return found;
    };
    Events leaks = byMakers(Verdict::leaked);
    if (leaks.empty() && byMakers(Verdict::bypassed).empty()) leaks = verdicts(Verdict::leaked);
    const bool byLeak = !leaks.empty();
    const Events failures = byLeak ? leaks : byMakers(Verdict::bypassed);
    if (failures.empty()) return false;
    const Event& failure = mostToBlame(failures);
    if (!byLeak) {
      sayBypass(failure);
      return true;
    }
    // One mistake may have opened the way for another.
    const Event& first = *verdicts(Verdict::leaked).front();
    const event::Judged& opener = *first.as<event::Judged>();
    const event::Judged& judged = *failure.as<event::Judged>();
    if (first.actor != failure.actor && opener.cause != judged.cause &&
        (opener.layer == judged.layer || !isIdle(first)))
      say(narrateMistake(episode_, first, opener));
    // With none to blame, the story still says how a lock that should have held did not.
    if (const Event* lock = isIdle(failure) ? lockThatGaveWay(failures, failure) : nullptr) {
      say(narrateMistake(episode_, *lock, *lock->as<event::Judged>()));
      say(narrateMistake(episode_, failure, judged), &failure);
      say(Text::tr("As they are set, the run ends the same without %1, or without %2.")
              .arg(noun(*lock))
              .arg(noun(failure)));
      return true;
    }
    sayMistake(failure);
    return true;
  }

  const Event* lockThatGaveWay(const Events& leaks, const Event& before) const {
    const auto found = std::ranges::find_if(leaks, [&](const Event* each) {
      const event::Judged& judged = *each->as<event::Judged>();
      return each < &before && each->actor == before.actor && episode_.layer(judged.layer).isLock &&
             judged.cause != &cause::kReleased;
    });
    return found != leaks.end() ? *found : nullptr;
  }

  // The last of a layer that makes a difference, and of the one that the scorer names.
  const Event& mostToBlame(const Events& failures) const {
    return **std::ranges::max_element(failures, {}, [&](const Event* each) {
      return std::tuple(!isIdle(*each), each->as<event::Judged>()->layer == episode_.summary.layer,
                        each);
    });
  }

  bool foundCacheDown(const Event& bypass) const {
    const Event* step = episode_.causeOf(bypass);
    const auto* landed = step != nullptr ? step->as<event::StepLanded>() : nullptr;
    return landed != nullptr &&
           landed->key.space == static_cast<KeySpace>(bypass.as<event::Judged>()->layer) &&
           !landed->key.isNone() && (landed->result == StepResult::down || landed->replyLost);
  }

  void sayBypass(const Event& bypass) {
    const bool down = foundCacheDown(bypass);
    if (down) told_.push_back(episode_.causeOf(bypass));
    say((down ? Text::tr("%1 bypassed %2, because the cache was down and it fails open.")
              : Text::tr("%1 bypassed %2, because it had no key to check."))
            .arg(episode_.nameOf(bypass.actor))
            .arg(noun(bypass)),
        &bypass);
    sayIfBlameless(bypass);
  }

  void explainWrongNews() {
    const Event& write = *effects(EffectId::write).front();
    say(Text::tr("%1 did the work.").arg(episode_.nameOf(write.actor)));
    const Event& heard = lastHeard();
    if (heard.as<event::Heard>()->answer != Answer::timeout) say(whyRepeated(episode_, heard));
    sayHowTryEnded(heard);
  }

  const Event& lastHeard() const {
    return *all<event::Heard>([](const Event& event, const event::Heard& heard) {
              return event.actor.role == Role::click && !heard.late;
            }).back();
  }

  void sayHowTryEnded(const Event& heard) {
    const Answer answer = heard.as<event::Heard>()->answer;
    if (answer == Answer::timeout) {
      return say(whyUnanswered(episode_, *episode_.causeOf(heard), heard.at)
                     .within(Text::tr("The caller's last try timed out, because %1."), heard),
                 &heard);
    }
    const Event* from = episode_.causeOf(heard);
    // A hop passes an answer on, so follow it back to whoever first gave it.
    while (!from->actor.isExecution()) {
      const Event* hopHeard = episode_.causeOf(*from);
      if (const auto* ending = hopHeard->as<event::Heard>();
          ending != nullptr && ending->answer == Answer::timeout) {
        return say(whyUnanswered(episode_, *episode_.causeOf(*hopHeard), hopHeard->at)
                       .within(Text::tr("%1 gave up and answered “error”, because %2.")
                                   .arg(episode_.legend->lanes[hopHeard->actor.role].sender),
                               *hopHeard),
                   hopHeard);
      }
      from = hopHeard;
    }
    sayHowExecutionEnded(from->actor);
  }

  static Text failurePattern(const event::StepLanded& step) {
    if (step.replyLost) return Text::tr("%1 threw, because the reply to “%2” was lost.");
    if (step.result == StepResult::aborted)
      return Text::tr("%1 met the duplicate key, which aborted its transaction, so “%2” threw.");
    if (step.result == StepResult::stale)
      return Text::tr(
          "%1 failed, because “%2” saw the snapshot of its transaction's first read, which lacks "
          "the other write.");
    return Text::tr("%1 threw, because “%2” ran out of time.");
  }

  void sayHowExecutionEnded(Actor actor) {
    const Text who = episode_.nameOf(actor);
    const Event* ending = all<event::Ended>([&](const Event& event, const event::Ended&) {
                            return event.actor == actor;
                          }).front();
    const event::Ended& ended = *ending->as<event::Ended>();
    const Events stops = all<event::Judged>([&](const Event& event, const event::Judged& judged) {
      return event.actor == actor && judged.action != Action::none;
    });
    if (ended.crashed)
      return say(crashClause(episode_, *ending).within(Text::tr("%1."), *ending), ending);
    const Events throws = all<event::Struck>([&](const Event& event, const event::Struck& struck) {
      return event.actor == actor && struck.kind == FaultKind::error;
    });
    if (!throws.empty()) {
      return say(Text::tr("%1 threw an exception in place of “%2”.")
                     .arg(who)
                     .arg(episode_.point(throws.back()->as<event::Struck>()->point).label),
                 throws.back());
    }
    const Events troubles =
        all<event::StepLanded>([&](const Event& event, const event::StepLanded& step) {
          return event.actor == actor && troubleIn(actor, step).kind == Trouble::Kind::fatal;
        });
    if (!troubles.empty()) {
      const event::StepLanded& step = *troubles.back()->as<event::StepLanded>();
      return say(failurePattern(step).arg(who).arg(episode_.point(step.point).label),
                 troubles.back());
    }
    if (stops.empty())
      return say(Text::tr("%1 ended with “%2”.").arg(who).arg(describe(ended.answer).label),
                 ending);
    const event::Judged& stop = *stops.back()->as<event::Judged>();
    if (stop.cause != nullptr) return sayMistake(*stops.back());
    say(Text::tr("%1 was stopped by %2, which answered “%3” and not what had become of the first.")
            .arg(who)
            .arg(noun(*stops.back()))
            .arg(describe(ended.answer).label),
        stops.back());
  }

  void explainMissingWrite() {
    const bool lost = episode_.summary.outcome == Outcome::lost;
    const Events wrongful = verdicts(Verdict::wrongful);
    const Events caught = verdicts(Verdict::caught);
    const Events endings =
        all<event::Ended>([](const Event&, const event::Ended&) { return true; });
    const Events dead =
        all<event::MessageChanged>([](const Event&, const event::MessageChanged& message) {
          return message.state == MessageState::dead_letter || message.state == MessageState::stuck;
        });
    if (!wrongful.empty()) {
      const Event& stop = lost ? *wrongful.back() : *wrongful.front();
      say(whyRepeated(episode_, stop));
      if (stop.as<event::Judged>()->cause == &cause::kCacheDown)
        told_.push_back(episode_.causeOf(stop));
      sayMistake(stop);
    } else if (lost && !whyUnwanted().empty()) {
      say(whyUnwanted());
      return say(Text::tr("Nothing was written, yet the answer was “success”."),
                 caught.empty() ? nullptr : caught.back());
    } else if (lost && !caught.empty() && dead.empty()) {
      explainEarlyPromise(*caught.back());
    } else if (!endings.empty() && episode_.summary.outcome != Outcome::failed) {
      sayHowExecutionEnded(endings.back()->actor);
    } else if (!lost) {
      sayHowTryEnded(lastHeard());
    }
    sayWhatEndedTheWork();
    if (dead.empty()) return;
    const bool stuck = dead.back()->as<event::MessageChanged>()->state == MessageState::stuck;
    say(stuck ? Text::tr("With no ack timeout, the message was never delivered again.")
              : Text::tr("Its deliveries spent, the message went to the dead-letter queue."),
        wrongful.empty() ? dead.back() : nullptr);
  }

  // The first execution to be cut short, if nothing has told of it or is going to.
  void sayWhatEndedTheWork() {
    const auto fatal = std::ranges::find_if(episode_.events, [&](const Event& event) {
      return episode_.isOwn(event) && troubleIn(event).kind == Trouble::Kind::fatal;
    });
    if (fatal == episode_.events.end() || std::ranges::count(told_, &*fatal) > 0) return;
    const Event* deciding = deciding_;
    if (&*fatal == firstFault(episode_) && (deciding == nullptr || &*fatal < deciding)) return;
    sayHowExecutionEnded(fatal->actor);
    if (deciding != nullptr) deciding_ = deciding;
  }

  // A duplicate was answered on behalf of an execution that then failed.
  void explainEarlyPromise(const Event& caught) {
    const Actor first = caught.as<event::Judged>()->other.actor;
    if (first.isExecution()) {
      say(Text::tr("%1 was stopped by %2 and counted as done while %3 was still at work.")
              .arg(episode_.nameOf(caught.actor))
              .arg(noun(caught))
              .arg(episode_.nameOf(first)));
      sayHowExecutionEnded(first);
    } else {
      say(Text::tr("The service answered “success”, but no consumer ever wrote."));
    }
    deciding_ = &caught;
  }

  const Episode& episode_;
  std::vector<Text> sentences_;
  Events told_;
  const Event* deciding_ = nullptr;
};

}  // namespace

Story tellStory(const Episode& episode) {
  const IntentSummary& summary = episode.summary;
  Story story;
  story.outcome = summary.outcome;
  const auto& effects = episode.legend->effects;
  story.stored = commaList({effects[EffectId::write].counted(summary.writes),
                            effects[EffectId::charge].needed
                                ? effects[EffectId::charge].counted(summary.charges)
                                : Text()});
  story.told = describe(summary.told).label;
  Teller(episode).explain(story);
  for (const Event& event : episode.events) {
    const EventIndex index = episode.indexOfEvent(event);
    if (index == story.deciding || isKeyMoment(episode, event)) story.keyMoments.push_back(index);
  }
  return story;
}

}  // namespace idemsim
