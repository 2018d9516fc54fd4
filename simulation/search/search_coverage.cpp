// What a search covered, in words that claim no more than that.

#include <set>

#include "simulation/kernel/quantities.h"
#include "simulation/search/search.h"

namespace idemsim {
namespace {

Text nounOfHarm(Outcome outcome) {
  switch (outcome) {
    case Outcome::lost: return Text::tr("lost intent");
    case Outcome::duplicated: return Text::tr("duplicate");
    case Outcome::partial: return Text::tr("partial result");
    case Outcome::stale: return Text::tr("stale value");
    case Outcome::blocked: return Text::tr("blocked intent");
    case Outcome::false_failure: return Text::tr("false failure");
    case Outcome::failed: return Text::tr("failed intent");
    default: return Text::tr("unconfirmed intent");
  }
}

Text faultsUpTo(int faults) {
  if (faults == 0) return Text::tr("0 faults");
  return faults == 1 ? Text::tr("up to 1 fault") : Text::tr("up to %1 faults").arg(faults);
}

// "a, b or c", or nothing. A duplicate has a sentence of its own.
Text otherHarmsNotFound(const SearchResult& result) {
  std::vector<Text> nouns;
  const bool setsValues = result.base[settings::traffic::kOperation] == Operation::set_value;
  for (auto outcome = kOutcomes.rbegin(); isHarm(*outcome); ++outcome) {
    if (*outcome == Outcome::stale && !setsValues) continue;
    if (*outcome == Outcome::partial && result.hidesPartial) continue;
    if (*outcome != Outcome::duplicated && result.finding(*outcome) == nullptr)
      nouns.push_back(nounOfHarm(*outcome));
  }
  if (nouns.size() < 2) return nouns.empty() ? Text() : nouns.front();
  const Text last = nouns.back();
  nouns.pop_back();
  return Text::tr("%1 or %2").arg(commaList(nouns)).arg(last);
}

// With several effects, "no lost intent" says nothing of any one of them.
Text verdictsOnEffects(const SearchResult& result) {
  if (result.base.ownEffects.empty()) return {};
  std::set<std::string> repeated;
  std::set<std::string> missing;
  for (const Finding& each : result.ways) {
    if (each.outcome < Outcome::partial) continue;
    (each.outcome == Outcome::duplicated ? repeated : missing)
        .insert(each.way.effects.begin(), each.way.effects.end());
  }
  const auto listed = [](const Text& pattern, const std::set<std::string>& names) {
    std::vector<Text> words;
    for (const std::string& name : names) words.push_back(Text::verbatim(name));
    return words.empty() ? Text() : pattern.arg(commaList(words));
  };
  return sentences({listed(Text::tr("Can happen twice: %1."), repeated),
                    listed(Text::tr("Can be left undone: %1."), missing)});
}

Text whatWasTried(const SearchResult& result) {
  std::vector<Text> labels;
  for (const DisturbanceKind kind : kDisturbanceKinds) {
    if (result.kindsTried.contains(kind)) labels.push_back(describe(kind).label);
  }
  return Text::tr("Kinds of fault tried: %1.").arg(commaList(labels));
}

}  // namespace

Text SearchResult::coverage() const {
  const Text count = runs == 1 ? Text::tr("1 run") : Text::tr("%1 runs").arg(groupedDigits(runs));
  const Text covered = faultsUpTo(faultsCovered);
  std::vector<Text> absent;
  if (finding(Outcome::duplicated) == nullptr) absent.push_back(nounOfHarm(Outcome::duplicated));
  if (const Text others = otherHarmsNotFound(*this); !others.empty()) absent.push_back(others);

  std::vector<Text> harms;
  for (const Finding& each : found) harms.push_back(nounOfHarm(each.outcome));
  std::vector<Text> parts;
  if (!harms.empty()) parts.push_back(Text::tr("Found: %1.").arg(commaList(harms)));
  if (const Text effects = verdictsOnEffects(*this); !effects.empty()) parts.push_back(effects);
  if (hidesPartial && finding(Outcome::partial) == nullptr)
    parts.push_back(Text::tr("Some duplicated intents also lack an effect."));
  if (!exhausted()) {
    parts.push_back(
        Text::tr("Stopped at the limit of %1, before every combination of %2 was tried.")
            .arg(count)
            .arg(faultsUpTo(faults)));
    if (!absent.empty()) parts.push_back(Text::tr("No %1 with %2.").arg(absent[0]).arg(covered));
  } else if (absent.empty()) {
    parts.push_back(Text::tr("Every harm was reached with %1, %2.").arg(covered).arg(count));
  } else {
    parts.push_back(Text::tr("No %1 with %2, %3.").arg(absent[0]).arg(covered).arg(count));
  }
  if (absent.size() > 1) parts.push_back(Text::tr("Nor any %1.").arg(absent[1]));
  if (cutShort > 0) {
    parts.push_back(Text::tr("%1 of the runs passed %2 events for one intent and were cut short: "
                             "nothing is known of them, or of further faults on top of them.")
                        .arg(groupedDigits(cutShort))
                        .arg(groupedDigits(eventLimit)));
  }
  if (!kindsTried.empty()) parts.push_back(whatWasTried(*this));
  if (horizon != Duration::forever())
    parts.push_back(Text::tr("Waits over %1 were left out.").arg(roundedDuration(horizon)));
  return sentences(parts);
}

}  // namespace idemsim
