#include "simulation/odds/learning.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace idemsim {
namespace {

constexpr std::size_t kMostLearntTilts = 32;
// Not always, so that a rare draw which did not matter is soon found out.
constexpr double kLearntOften = 0.85;
constexpr Depth kRareDepth = 8;
constexpr double kRareChance = 0.25;

// The sites of an intent's rare draws, each with whether it was slow.
using RareDraws = std::vector<std::pair<DrawSite, bool>>;

RareDraws rareAmong(const std::vector<Draw>& draws) {
  RareDraws rare;
  for (const Draw& draw : draws) {
    const bool isRare = draw.isChance() ? draw.depth == 1 && draw.chance.share < kRareChance
                                        : std::abs(draw.depth) >= kRareDepth;
    if (isRare) rare.emplace_back(draw.site, draw.depth > 0);
  }
  std::ranges::sort(rare);
  return rare;
}

struct AlikeIntents {
  std::vector<const HarmedDraws*> members;
  double importance = 0;
};

// What the intents of one group drew at one site.
struct SiteRecord {
  void add(const Draw& draw, double importance) {
    isChance = draw.isChance();
    chance = draw.chance.share;
    total += importance;
    squares += importance * importance;
    depthSum += importance * draw.depth;
    if (!isChance) depths[draw.depth] += importance;
  }

  // Fair depths average 0. One draw must be rare to count; many need only lean one way.
  bool leans() const {
    if (isChance) return chance < kRareChance && depthSum > total / 2;
    const double draws = total * total / squares;
    return std::abs(depthSum / total) * draws / (draws + 3) >= kRareDepth / 4.0;
  }

  Bend bend() const {
    Bend bend{kLearntOften};
    if (isChance) return bend;
    const Depth sign = depthSum > 0 ? 1 : -1;
    const Depth last = sign > 0 ? kDeepest : -kShallowest;
    for (Depth depth = 1; depth <= last; ++depth) {
      const double seen = depths[sign * depth];
      // Around what was seen, and everywhere short of it, in case less would have done.
      bend.depths.spread(sign * std::max(1, depth - 1), sign * std::min(last, depth + 2), seen * 3);
      bend.depths.spread(sign, sign * depth, seen);
    }
    bend.depths.normalise();
    return bend;
  }

  bool isChance = false;
  double chance = 0;
  double total = 0;
  double squares = 0;
  double depthSum = 0;
  Depths depths;
};

Tilt blindTilt(double chances, double delays, Depth deepest) {
  constexpr Depth kFirst = 3;
  constexpr Depth kFastest = -20;
  constexpr double kSlowShare = 0.85;
  Tilt tilt{.chances = {chances}, .delays = {delays}};
  tilt.delays.depths.spread(kFirst, deepest, kSlowShare);
  tilt.delays.depths.spread(-kFirst, kFastest, 1 - kSlowShare);
  return tilt;
}

Tilt tiltFor(const AlikeIntents& group, Depth deepest) {
  std::map<DrawSite, SiteRecord> records;
  for (const HarmedDraws* member : group.members) {
    for (const Draw& draw : member->draws)
      records[draw.site].add(draw, member->importance / group.importance);
  }
  // A little of everything else, which finds the ways that are one step further.
  Tilt tilt = blindTilt(0.01, 0.004, deepest);
  for (const auto& [site, record] : records) {
    if (record.total > 0.5 && record.leans()) tilt.sites.emplace_back(site, record.bend());
  }
  // The root gives a lesser way enough intents to be measured.
  tilt.share = std::sqrt(group.importance);
  return tilt;
}

std::vector<Tilt> learntTilts(const std::vector<HarmedDraws>& harmed, Depth deepest) {
  constexpr double kLeastImportance = 1e-6;
  std::map<RareDraws, AlikeIntents> byRareDraws;
  for (const HarmedDraws& each : harmed) {
    if (each.importance < kLeastImportance) continue;
    AlikeIntents& group = byRareDraws[rareAmong(each.draws)];
    group.members.push_back(&each);
    group.importance += each.importance;
  }
  std::vector<const AlikeIntents*> groups;
  for (const auto& [rare, group] : byRareDraws) groups.push_back(&group);
  std::ranges::stable_sort(groups, std::greater(), &AlikeIntents::importance);
  groups.resize(std::min(groups.size(), kMostLearntTilts));
  std::vector<Tilt> tilts;
  for (const AlikeIntents* group : groups) tilts.push_back(tiltFor(*group, deepest));
  return tilts;
}

void addWithShare(Mixture& mixture, std::vector<Tilt> tilts, double share) {
  double total = 0;
  for (const Tilt& tilt : tilts) total += tilt.share;
  for (Tilt& tilt : tilts) {
    tilt.share *= share / total;
    mixture.tilts.push_back(std::move(tilt));
  }
}

}  // namespace

Mixture mixtureFrom(const std::vector<HarmedDraws>& harmed, const Exploring& exploring) {
  // How often chances strike and delays are rare: for systems of many draws and of few, and for
  // harm that takes several of either.
  constexpr std::array<std::pair<double, double>, 4> kBlind{
      {{0.05, 0.01}, {0.15, 0.05}, {0.4, 0.003}, {0.01, 0.2}}};
  std::vector<Tilt> blind;
  for (const auto& [chances, delays] : kBlind) {
    blind.push_back(blindTilt(chances, delays, exploring.deepest));
    blind.back().share = 1;
  }
  std::vector<Tilt> learnt = learntTilts(harmed, exploring.deepest);
  const double bent = 1 - exploring.fairShare;
  const double learntShare = learnt.empty() ? 0 : bent * 0.6;
  Mixture mixture{{Tilt{exploring.fairShare}}};
  addWithShare(mixture, std::move(blind), bent - learntShare);
  addWithShare(mixture, std::move(learnt), learntShare);
  return mixture;
}

}  // namespace idemsim
