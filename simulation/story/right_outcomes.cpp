#include "simulation/story/right_outcomes.h"

#include "simulation/story/blame.h"
#include "simulation/story/effects.h"
#include "simulation/story/own_events.h"
#include "simulation/story/repeats.h"

namespace idemsim {
namespace {

constexpr std::size_t kMostSentences = 4;

void sayCaught(Telling& telling, const Event& caught) {
  const Episode& episode = telling.episode();
  // A provider's key answers one call, and its execution goes on.
  const Legend& legend = *episode.legend;
  const StoreId store = legend.storeOf(caught.as<event::Judged>()->key);
  const bool isOutside = store == StoreId::provider || store > StoreId::memory;
  telling.say((isOutside ? Text::tr("The call from %1 was rightly taken for a repeat by %2.")
                         : Text::tr("%1 was rightly stopped by %2."))
                  .arg(episode.nameOf(caught.actor))
                  .arg(nounOf(episode, caught)),
              &caught);
  const Events reads =
      ownEvents<event::StepLanded>(episode, [&](const Event& event, const event::StepLanded& step) {
        return event.actor == caught.actor && &event > &caught &&
               step.result == StepResult::found &&
               episode.point(step.point).kind == PointKind::read;
      });
  // A read that follows a later stop belongs to that one.
  const Events stopsBetween =
      ownEvents<event::Judged>(episode, [&](const Event& event, const event::Judged& judged) {
        return !reads.empty() && event.actor == caught.actor && &event > &caught &&
               &event < reads.front() && judged.verdict == Verdict::caught;
      });
  if (reads.empty() || !stopsBetween.empty()) return;
  telling.say(Text::tr("Its “%1” then found what had been committed.")
                  .arg(episode.point(reads.front()->as<event::StepLanded>()->point).label));
}

}  // namespace

Text whyUnwanted(const Episode& episode) {
  switch (episode.summary.due) {
    case Due::once:
    case Due::superseded: break;
    case Due::cancelled: return Text::tr("The order had been cancelled.");
    case Due::stolen_token: return Text::tr("The token was another user's.");
    case Due::mistaken: return Text::tr("The request was the caller's mistake.");
  }
  return {};
}

void explainSuperseded(Telling& telling) {
  const Episode& episode = telling.episode();
  const Events stops =
      ownEvents<event::Judged>(episode, [](const Event&, const event::Judged& judged) {
        return judged.action == Action::skip && judged.key.second.isNone() &&
               judged.key.first.kind() == IdKind::item;
      });
  telling.say(Text::tr(
      "An intent that began later had already set its value, so this one rightly wrote nothing."));
  if (!stops.empty()) sayCaught(telling, *stops.front());
}

void explainCorrect(Telling& telling) {
  const Episode& episode = telling.episode();
  const Event* main = mainEffectIn(episode);
  if (episode.summary.due == Due::superseded || main == nullptr) return explainSuperseded(telling);
  const Events dropped = ownEvents<event::MessageChanged>(
      episode, [](const Event&, const event::MessageChanged& message) {
        return message.state == MessageState::deduplicated;
      });
  if (!dropped.empty()) {
    telling.say(whyRepeated(episode, *dropped.front()));
    telling.say(Text::tr("The broker knew the message's id, and dropped the repeat."),
                dropped.front());
  }
  const Events caught = verdictsIn(episode, Verdict::caught);
  const Events idle =
      ownEvents<event::Effect>(episode, [](const Event&, const event::Effect& effect) {
        return effect.state == EffectState::no_change;
      });
  const Event& write = *main;
  if (!caught.empty()) {
    EnumSet<LayerId> told;
    for (const Event* each : caught) {
      const LayerId layer = each->as<event::Judged>()->layer;
      if (told.contains(layer) || telling.sentenceCount() >= kMostSentences) continue;
      told.insert(layer);
      const Reason why = whyRepeated(episode, *each);
      telling.say(why.empty() ? whyRepeated(episode, write) : why);
      sayCaught(telling, *each);
    }
    if (!whyRepeated(episode, write).empty() && write.actor > caught.front()->actor)
      telling.say(Text::tr("%1 did the work.").arg(episode.nameOf(write.actor)));
    telling.decideAt(caught.front());
    return;
  }
  if (!idle.empty()) {
    telling.say(whyRepeated(episode, *idle.front()));
    return telling.say(Text::tr("%1 set the same value again, which changed nothing.")
                           .arg(episode.nameOf(idle.front()->actor)),
                       idle.front());
  }
  const Reason why = whyRepeated(episode, write);
  telling.say(why);
  if (!isPlainBusiness(episode)) {
    sayWhoDidWhat(telling);
    if (dropped.empty()) telling.decideAt(effectsIn(episode).back());
    return;
  }
  telling.say(
      (why.empty() ? Text::tr("%1 did the work once, and no duplicate got as far as a write.")
                   : Text::tr("Only %1 got as far as a write."))
          .arg(episode.nameOf(write.actor)),
      &write);
}

void explainRefusal(Telling& telling) {
  const Episode& episode = telling.episode();
  telling.say(whyUnwanted(episode));
  const Events caught = verdictsIn(episode, Verdict::caught);
  if (caught.empty()) return telling.say(Text::tr("No request got as far as a write."));
  sayCaught(telling, *caught.front());
}

}  // namespace idemsim
