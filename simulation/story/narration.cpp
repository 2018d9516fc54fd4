#include "simulation/story/narration.h"

#include "simulation/kernel/overloaded.h"
#include "simulation/kernel/quantities.h"

namespace idemsim {
namespace {

// In every pattern here, %1 is the event's actor.
class Narrator {
 public:
  Narrator(const Episode& episode, const Event& event) : episode_(episode), event_(event) {}

  Text operator()(const event::PageOpened& /*opened*/) const { return by(Text::tr("%1 opens.")); }

  Text operator()(const event::Clicked& clicked) const {
    if (clicked.reason == ClickReason::instance)
      return Text::tr("Instance %1 fires the job.").arg(event_.actor.number);
    // The usual name would say "click" twice.
    const Text& usual = episode_.legend->lanes[Role::click].first;
    return Text::tr("%1 %2.")
        .arg(usual.empty() ? episode_.nameOf(Author{event_.intent, event_.actor})
                           : episode_.nameOf(Author{event_.intent, {Role::click, 1}}))
        .arg(clickName(clicked.reason, *episode_.legend));
  }

  Text operator()(const event::Sent& sent) const {
    const Text what = label(sent.link);
    if (sent.reset) return by(Text::tr("The connection to %1 is reset."));
    if (sent.copy) return Text::tr("The network makes a copy of the %1.").arg(what);
    Text sending = by(Text::tr("%1 sends the %2.")).arg(what);
    if (sent.leg == Leg::response) {
      sending = by(Text::tr("%1 answers “%2”.")).arg(describe(sent.answer).label);
    } else if (!isReply(sent.leg) && sent.attempt > 1) {
      sending = by(Text::tr("%1 sends the %2 again (try %3).")).arg(what).arg(sent.attempt);
    }
    return sent.lost ? sentences({sending, Text::tr("It is lost.")}) : sending;
  }

  Text operator()(const event::Heard& heard) const {
    if (heard.answer == Answer::timeout) return by(Text::tr("%1 hears nothing and times out."));
    return by(heard.late ? Text::tr("“%2” reaches %1, which no longer waits for it.")
                         : Text::tr("%1 hears “%2”."))
        .arg(describe(heard.answer).label);
  }

  Text operator()(const event::Abandoned& /*abandoned*/) const {
    return by(Text::tr("%1 tries no more, since its caller has left."));
  }

  Text operator()(const event::Began& began) const {
    if (event_.actor.role == Role::relay) return by(Text::tr("%1 finds the unsent row."));
    const Text begins = by(began.queued.isZero() ? Text::tr("%1 begins.")
                                                 : Text::tr("%1 begins, after %2 in the queue."))
                            .arg(roundedDuration(began.queued));
    if (episode_.legend->pods == 1) return begins;
    return sentences({begins, Text::tr("It runs on node %1.").arg(indexOf(began.pod))});
  }

  Text operator()(const event::StepStarted& step) const {
    return by(step.line == LineNumber::none ? Text::tr("%1 starts “%2”.")
                                            : Text::tr("%1 starts “%2”, at line %3."))
        .arg(label(step.point))
        .arg(indexOf(step.line));
  }

  Text operator()(const event::StepLanded& step) const {
    const Text landing = by(resultPattern(step.result)).arg(label(step.point));
    return step.replyLost ? sentences({landing, Text::tr("The reply is lost.")}) : landing;
  }

  Text operator()(const event::Struck& struck) const {
    return by(Text::tr("A fault strikes %1: %2."))
        .arg(faultName(struck.kind, episode_.point(struck.point), struck.length));
  }

  Text operator()(const event::Ended& ended) const {
    return by(ended.crashed ? Text::tr("%1 crashes. No clean-up runs.")
                            : Text::tr("%1 ends with “%2”."))
        .arg(describe(ended.answer).label);
  }

  Text operator()(const event::KeyChanged& changed) const {
    const Text change = by(keyPattern(changed))
                            .arg(name(changed.key))
                            .arg(roundedDuration(changed.deadline - event_.at))
                            .arg(episode_.nameOf(changed.owner));
    return changed.uncommitted ? sentences({change, Text::tr("That is not yet committed.")})
                               : change;
  }

  Text operator()(const event::RowChanged& row) const {
    if (row.key.space == KeySpace::outbox && row.value != 0)
      return Text::tr("Row %1 is marked as sent.").arg(name(row.key));
    if (row.isDeletion() && row.state != EffectState::rolled_back) {
      return (row.state == EffectState::applied
                  ? Text::tr("Row %1 is deleted.")
                  : Text::tr("Row %1 is deleted, but that is not yet committed."))
          .arg(name(row.key));
    }
    if (row.state == EffectState::uncommitted)
      return Text::tr("Row %1 is written, but not yet committed.").arg(name(row.key));
    return (row.state == EffectState::rolled_back ? Text::tr("Row %1 is rolled back.")
                                                  : Text::tr("A row is stored: %1."))
        .arg(name(row.key));
  }

  Text operator()(const event::Effect& effect) const {
    const Text doing =
        episode_.legend->effects[effect.effect].isUsual ? usualEffect(effect) : namedEffect(effect);
    if (effect.overNewer.intent == IntentId::none) return doing;
    return sentences({doing, Text::tr("It replaces the newer value of intent %1.")
                                 .arg(indexOf(effect.overNewer.intent))});
  }

  Text operator()(const event::Judged& judged) const {
    if (judged.cause != nullptr) {
      const Text mistake = narrateMistake(episode_, event_, judged);
      // Code is judged by what it does, which may be long after its check.
      if (judged.verdict != Verdict::leaked || judged.key.isNone() ||
          judged.line == LineNumber::none || judged.checkedAt == event_.at)
        return mistake;
      return Text::tr("This comes of what happened at %1: %2")
          .arg(clockTime(judged.checkedAt))
          .arg(mistake);
    }
    if (promisesTooEarly(episode_, judged)) {
      return by(Text::tr("%1 is stopped by %2 and counts as done, while %3 is still at work."))
          .arg(nounOf(episode_, judged))
          .arg(episode_.nameOf(judged.other));
    }
    if (judged.verdict == Verdict::passed && judged.layer == episode_.legend->codeLayer)
      return by(Text::tr("%1 is the first to get this far."));
    Text pattern = Text::tr("%1 passes %2.");
    if (judged.verdict == Verdict::caught)
      pattern = Text::tr("%1 is stopped by %2 as a repeat (%3).");
    if (judged.verdict == Verdict::bypassed)
      pattern = episode_.legend->keepsKeysIn(StoreId::cache)
                    ? Text::tr("%1 bypasses %2: there is no key, or the cache is down.")
                    : Text::tr("%1 bypasses %2: there is no key.");
    return by(pattern).arg(nounOf(episode_, judged)).arg(describe(judged.action).label);
  }

  Text operator()(const event::MessageChanged& message) const {
    switch (message.state) {
      case MessageState::stored: break;
      case MessageState::acknowledged: return by(Text::tr("%1 is acknowledged."));
      case MessageState::stale_ack:
        return by(
            Text::tr("An ack is ignored, since the broker has given up that delivery of %1."));
      case MessageState::deduplicated:
        return by(Text::tr(
            "The broker already has %1 under that id, so it confirms the publish and drops it."));
      case MessageState::committed: return by(Text::tr("The committed offset moves past %1."));
      case MessageState::ack_undone:
        if (message.reason == SendReason::after_timeout)
          return by(
              Text::tr("%1 is done, but its consumer is evicted before it has committed that."));
        return by(message.reason == SendReason::after_crash
                      ? Text::tr("The uncommitted ack of %1 dies with its consumer.")
                      : Text::tr("A rebalance undoes the uncommitted ack of %1."));
      case MessageState::dropped:
        if (message.reason == SendReason::after_answer)
          return by(
              Text::tr("%1 is put back unbegun, since an earlier message of its batch failed."));
        return by(message.reason == SendReason::after_crash
                      ? Text::tr("The consumer that holds %1 crashes before it has begun it.")
                      : Text::tr("The channel that holds %1 is closed, since another message on it "
                                 "timed out."));
      case MessageState::returned:
        return by(message.reason == SendReason::after_timeout
                      ? Text::tr("%1 times out, and waits for a consumer with room.")
                      : Text::tr("%1 is put back, and waits for a consumer with room."));
      case MessageState::stuck:
        return by(Text::tr("%1 stays unacknowledged, and nothing will deliver it again."));
      case MessageState::dead_letter: return by(Text::tr("%1 goes to the dead-letter queue."));
    }
    if (!message.place) return by(Text::tr("The broker stores %1."));
    return by(Text::tr("The broker stores %1 in partition %2, at offset %3."))
        .arg(message.place->partition)
        .arg(message.place->offset);
  }

 private:
  Text by(const Text& pattern) const {
    return pattern.arg(episode_.nameOf(Author{event_.intent, event_.actor}));
  }
  Text label(PointId point) const { return episode_.point(point).label; }
  Text name(const Key& key) const { return episode_.legend->wordsFor(key); }

  Text namedEffect(const event::Effect& effect) const {
    if (effect.state == EffectState::no_change) return usualEffect(effect);
    Text pattern = effect.count == 1 ? Text::tr("“%2” of %1 takes effect.")
                                     : Text::tr("“%2” of %1 takes effect, which makes %3.");
    if (effect.state == EffectState::uncommitted)
      pattern = Text::tr("%1 writes “%2”, but nobody can see it until it commits.");
    if (effect.state == EffectState::rolled_back) pattern = Text::tr("“%2” of %1 is rolled back.");
    return by(pattern).arg(episode_.legend->effects[effect.effect].label).arg(effect.count);
  }

  Text usualEffect(const event::Effect& effect) const {
    if (effect.state == EffectState::uncommitted)
      return by(Text::tr("%1 writes, but nobody can see it until it commits."));
    if (effect.state == EffectState::rolled_back)
      return by(Text::tr("The write of %1 is rolled back."));
    if (effect.state == EffectState::no_change)
      return by(Text::tr("%1 writes the value that is already there, which changes nothing."));
    return by(effect.effect == EffectId::charge ? Text::tr("%1 makes charge %2.")
                                                : Text::tr("%1 commits write %2."))
        .arg(effect.count);
  }

  static Text resultPattern(StepResult result) {
    switch (result) {
      case StepResult::done: break;
      case StepResult::found: return Text::tr("“%2” of %1 finds it there.");
      case StepResult::absent: return Text::tr("“%2” of %1 finds nothing there.");
      case StepResult::refused: return Text::tr("“%2” of %1 is refused.");
      case StepResult::down: return Text::tr("“%2” of %1 finds the cache down or full.");
      case StepResult::waiting: return Text::tr("“%2” of %1 waits for an uncommitted write.");
      case StepResult::too_late: return Text::tr("“%2” of %1 runs out of time and throws.");
      case StepResult::aborted:
        return Text::tr("“%2” of %1 throws: the duplicate key has aborted its transaction.");
      case StepResult::lagging:
        return Text::tr("“%2” of %1 reads a replica that lacks the latest change.");
      case StepResult::failed: return Text::tr("The provider refuses “%2” of %1, which throws.");
      case StepResult::deadlock:
        return Text::tr("“%2” of %1 would deadlock with another transaction, and throws.");
      case StepResult::stale:
        return Text::tr(
            "“%2” of %1 sees its transaction's snapshot, which lacks the latest write.");
    }
    return Text::tr("“%2” of %1 is done.");
  }

  Text keyPattern(const event::KeyChanged& changed) const {
    switch (changed.change) {
      case KeyChange::written: break;
      case KeyChange::renewed: return Text::tr("%1 renews %2 for %3.");
      case KeyChange::deleted:
        return isForeignDelete(event_, changed) ? Text::tr("%1 deletes %2, which belongs to %4.")
                                                : Text::tr("%1 deletes %2.");
      case KeyChange::expired:
        return changed.underHolder ? Text::tr("%2 expires while %4 is still running.")
                                   : Text::tr("%2 expires.");
      case KeyChange::evicted: return Text::tr("The full cache evicts %2.");
      case KeyChange::lost:
        return changed.key.pod == Pod::none ? Text::tr("The cache loses %2.")
                                            : Text::tr("%2 goes with its node's memory.");
      case KeyChange::committed: return Text::tr("%1 commits its change to %2.");
      case KeyChange::rolled_back: return Text::tr("The change of %1 to %2 is rolled back.");
      case KeyChange::restored: return Text::tr("A failover brings %2 back.");
      case KeyChange::refused: return Text::tr("The full cache refuses to store %2.");
    }
    return changed.deadline == Instant::never() ? Text::tr("%1 sets %2, with no TTL.")
                                                : Text::tr("%1 sets %2 for %3.");
  }

  const Episode& episode_;
  const Event& event_;
};

}  // namespace

Text narrate(const Episode& episode, const Event& event) {
  return std::visit(Narrator(episode, event), event.detail);
}

Text nounOf(const Episode& episode, const event::Judged& judged) {
  const Text& noun = episode.layer(judged.layer).noun;
  if (judged.line == LineNumber::none) return noun;
  Text what = judged.key.isNone() ? noun : episode.legend->wordsFor(judged.key);
  if (const std::string table = episode.legend->glossary->nameOf(judged.key).table; !table.empty())
    what = Text::tr("the row in “%1”").arg(table);
  return Text::tr("%1 at line %2").arg(what).arg(indexOf(judged.line));
}

Text narrateMistake(const Episode& episode, const Event& event, const event::Judged& judged) {
  const Legend::Layer& layer = episode.layer(judged.layer);
  const StoreId store = judged.key.isText() ? judged.key.storeOfText() : layer.store;
  Text pattern =
      judged.verdict == Verdict::leaked ? judged.cause->whenLeaked : judged.cause->whenWrongful;
  if (judged.cause == &cause::kCacheLost && store == StoreId::memory) {
    pattern = Text::tr(
        "%1 got past %2, because its node had been killed, and had forgotten that %3 went "
        "through.");
  } else if (judged.cause == &cause::kOwnKey && store == StoreId::database) {
    pattern = Text::tr(
        "%1 was stopped by %2, which %3 had %4 without knowing it: the database's reply was lost.");
  }
  const Actor actor = judged.checker == Actor{} ? event.actor : judged.checker;
  return pattern.arg(episode.nameOf(Author{event.intent, actor}))
      .arg(nounOf(episode, judged))
      .arg(episode.nameOf(judged.other))
      .arg(layer.verb);
}

bool promisesTooEarly(const Episode& episode, const event::Judged& judged) {
  return judged.line != LineNumber::none && judged.promisesEarly() &&
         episode.summary.outcome == Outcome::lost;
}

bool isForeignDelete(const Event& event, const event::KeyChanged& changed) {
  return changed.change == KeyChange::deleted && changed.owner.actor.isExecution() &&
         changed.owner != Author{event.intent, event.actor};
}

bool isKeyMoment(const Episode& episode, const Event& event) {
  return std::visit(
      Overloaded{
          [](const event::Clicked&) { return true; },
          [](const event::Sent& sent) {
            return sent.lost || sent.copy || sent.reset || (!isReply(sent.leg) && sent.attempt > 1);
          },
          [&](const event::Heard& heard) {
            return (event.actor.role == Role::click || heard.answer == Answer::timeout) &&
                   !heard.late && episode.isOwn(event);
          },
          [](const event::StepLanded& step) {
            return step.replyLost || step.result >= StepResult::down;
          },
          [](const event::Struck& struck) {
            return takesTime(struck.kind) ? struck.kind != FaultKind::duplicate
                                          : struck.kind == FaultKind::error;
          },
          [](const event::Ended& ended) { return ended.crashed; },
          [&](const event::KeyChanged& changed) {
            return (changed.change >= KeyChange::expired &&
                    changed.change != KeyChange::committed) ||
                   isForeignDelete(event, changed);
          },
          [](const event::Effect&) { return true; }, [](const event::Abandoned&) { return true; },
          [](const event::Judged& judged) { return judged.verdict != Verdict::passed; },
          [](const event::MessageChanged& message) {
            return message.state >= MessageState::stale_ack &&
                   message.state != MessageState::committed;
          },
          [](const auto&) { return false; }},
      event.detail);
}

}  // namespace idemsim
