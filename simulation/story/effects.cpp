#include "simulation/story/effects.h"

#include <algorithm>

#include "simulation/story/blame.h"
#include "simulation/story/endings.h"
#include "simulation/story/missing_write.h"
#include "simulation/story/own_events.h"
#include "simulation/story/repeats.h"

namespace idemsim {
namespace {

std::vector<EffectId> neededEffects(const Legend& legend) {
  std::vector<EffectId> needed;
  for (std::size_t i = 0; i < legend.effects.size(); ++i) {
    if (legend.effects[static_cast<EffectId>(i)].needed) needed.push_back(static_cast<EffectId>(i));
  }
  return needed;
}

Text quotedList(const Legend& legend, const std::vector<EffectId>& effects) {
  std::vector<Text> labels;
  for (const EffectId effect : effects)
    labels.push_back(Text::tr("“%1”").arg(legend.effects[effect].label));
  if (labels.size() < 2) return commaList(labels);
  return Text::tr("%1 and %2")
      .arg(commaList({labels.begin(), labels.end() - 1}))
      .arg(labels.back());
}

// The first execution to be turned away as a duplicate, and to answer that all was well.
const Event* firstTurnedAway(const Episode& episode) {
  for (const Event* caught : verdictsIn(episode, Verdict::caught)) {
    const Action action = caught->as<event::Judged>()->action;
    if (caught->actor.isExecution() && action != Action::busy &&
        episode.layer(caught->as<event::Judged>()->layer).store <= StoreId::database)
      return caught;
  }
  return nullptr;
}

}  // namespace

bool isPlainBusiness(const Episode& episode) {
  const Legend& legend = *episode.legend;
  const auto isUsual = [&](EffectId effect) { return legend.effects[effect].isUsual; };
  const auto lineOf = [&](PointId point) {
    return std::ranges::find(legend.listing, std::optional(point), &CodeLine::step);
  };
  const auto write = lineOf(PointId::write);
  // Every later line that takes a step is the write's own way out.
  const auto isLaterAct = [&](PointId point) {
    return lineOf(point) != legend.listing.end() && lineOf(point) > write;
  };
  // Code may take its steps in any order.
  return !legend.codeLayer && write != legend.listing.end() &&
         std::ranges::all_of(neededEffects(legend), isUsual) && !isLaterAct(PointId::charge) &&
         !isLaterAct(PointId::service_publish) && !isLaterAct(PointId::outbox_publish);
}

Text countEffects(const Episode& episode) {
  std::vector<Text> counts;
  for (const EffectId effect : neededEffects(*episode.legend))
    counts.push_back(
        episode.legend->effects[effect].counted(std::ssize(effectsIn(episode, effect))));
  return commaList(counts);
}

void sayWhoDidWhat(Telling& telling) {
  const Episode& episode = telling.episode();
  const Events all = effectsIn(episode);
  for (const Event* each : all) {
    std::vector<EffectId> its;
    for (const Event* other : all) {
      if (other->actor == each->actor) its.push_back(other->as<event::Effect>()->effect);
    }
    telling.say(Text::tr("%1 did %2.")
                    .arg(episode.nameOf(each->actor))
                    .arg(quotedList(*episode.legend, its)));
  }
}

void explainPartial(Telling& telling) {
  const Episode& episode = telling.episode();
  if (isPlainBusiness(episode)) {
    telling.say(episode.summary.charges > 0
                    ? Text::tr("The charge was made, and it cannot be rolled back.")
                    : Text::tr("The write was made, but not the charge."));
    return explainMissingWrite(telling);
  }
  sayWhoDidWhat(telling);
  std::vector<EffectId> missing = neededEffects(*episode.legend);
  std::erase_if(missing,
                [&](EffectId effect) { return !episode.summary.missing.contains(effect); });
  const Event* repeat = firstTurnedAway(episode);
  const Actor doer = effectsIn(episode).back()->actor;
  const bool cutShort =
      !ownEvents<event::Ended>(episode, [&](const Event& event, const event::Ended& ended) {
         return event.actor == doer && (ended.crashed || ended.answer == Answer::error);
       }).empty();
  if (cutShort && repeat != nullptr && repeat->actor.role == doer.role && repeat->actor != doer &&
      verdictsIn(episode, Verdict::wrongful).empty()) {
    sayHowExecutionEnded(telling, doer);
    telling.say(whyRepeated(episode, *repeat));
    telling.say(
        Text::tr(
            "%1 was stopped by %2 as a repeat, and so skipped the steps that were still undone.")
            .arg(episode.nameOf(repeat->actor))
            .arg(nounOf(episode, *repeat)),
        repeat);
  } else {
    explainMissingWrite(telling);
  }
  telling.say(Text::tr("%1 never took effect.").arg(quotedList(*episode.legend, missing)));
}

void explainStale(Telling& telling) {
  const Episode& episode = telling.episode();
  const Event& write = *effectsIn(episode, EffectId::write).front();
  telling.say(whyRepeated(episode, write));
  telling.say(Text::tr("Intent %1 began later and wrote first. Nothing compared their order, so %2 "
                       "replaced its value with an older one.")
                  .arg(indexOf(write.as<event::Effect>()->overNewer.intent))
                  .arg(episode.nameOf(write.actor)),
              &write);
}

}  // namespace idemsim
