#include "simulation/odds/tilt.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace idemsim {
namespace {

// Later visits to a point are left fair, or a long wait would bring thousands of draws to weigh.
constexpr std::uint32_t kMostBentVisits = 32;
constexpr double kLeastTail = 0x1p-53;

bool isLast(Depth depth) { return depth == kDeepest || depth == kShallowest; }

// The last depth at each end holds all that lies beyond it.
double shareAt(Depth depth) {
  return 1 / static_cast<double>(std::uint64_t{1} << (std::abs(depth) + (isLast(depth) ? 0 : 1)));
}

Depth depthOf(double rank) {
  // A tail from 2^-(k+1) up to 2^-k has the exponent -(k+1).
  const Depth depth = std::max(1, -std::ilogb(std::min(rank, 1 - rank)) - 1);
  return rank >= 0.5 ? std::min(depth, kDeepest) : std::max(-depth, kShallowest);
}

double rankWithin(Depth depth, double uniform) {
  const double tail = std::max(kLeastTail, shareAt(depth) * (uniform + (isLast(depth) ? 0 : 1)));
  return depth > 0 ? 1 - tail : tail;
}

}  // namespace

void Depths::spread(Depth from, Depth to, double share) {
  const auto [least, most] = std::minmax(from, to);
  for (Depth depth = least; depth <= most; ++depth) (*this)[depth] += share / (most - least + 1);
}

void Depths::normalise() {
  const double total = std::accumulate(shares_.begin(), shares_.end(), 0.0);
  for (double& share : shares_) share /= total;
}

Depth Depths::pick(double uniform) const {
  Depth picked = 1;
  for (Depth depth = kShallowest; depth <= kDeepest && uniform > 0; ++depth) {
    if ((*this)[depth] > 0) picked = depth;
    uniform -= (*this)[depth];
  }
  return picked;
}

double Bend::ratio(const Draw& draw) const {
  const double bent =
      draw.isChance() ? draw.depth / draw.chance.share : depths[draw.depth] / shareAt(draw.depth);
  return 1 - often + often * bent;
}

const Bend& Tilt::at(DrawSite site, Chance chance) const {
  for (const auto& [listed, bend] : sites) {
    if (listed == site) return bend;
  }
  return chance.share > 0 ? chances : delays;
}

const Tilt& Mixture::pick(double uniform) const {
  for (const Tilt& tilt : tilts) {
    uniform -= tilt.share;
    if (uniform < 0) return tilt;
  }
  return tilts.back();
}

double Mixture::weightOf(std::span<const Draw> draws) const {
  double likelier = 0;
  for (const Tilt& tilt : tilts) {
    double ratio = tilt.share;
    for (const Draw& draw : draws) ratio *= tilt.at(draw.site, draw.chance).ratio(draw);
    likelier += ratio;
  }
  return 1 / likelier;
}

void TiltedLuck::start(const Tilt& tilt) {
  tilt_ = &tilt;
  draws_.clear();
}

double TiltedLuck::rankAt(DrawSite site, Dice dice, Chance chance) {
  const double fair = dice.uniform(site.purpose);
  if (site.nth > kMostBentVisits) return fair;
  if (const auto made = std::ranges::find(draws_, site, &Draw::site); made != draws_.end())
    return made->rank;

  // Subjects that no point or purpose has.
  const auto extra = [&](std::uint64_t which) { return dice.about(~which).uniform(site.purpose); };
  const Bend& bend = tilt_->at(site, chance);
  Draw draw{site, chance, fair, 0, bend.often > 0 && extra(0) < bend.often};
  if (draw.isChance()) {
    if (draw.isBent) draw.rank = 0;
    draw.depth = draw.rank < chance.share ? 1 : 0;
  } else if (draw.isBent) {
    draw.depth = bend.depths.pick(extra(1));
    draw.rank = rankWithin(draw.depth, fair);
  } else {
    draw.depth = depthOf(fair);
  }
  return draws_.emplace_back(draw).rank;
}

}  // namespace idemsim
