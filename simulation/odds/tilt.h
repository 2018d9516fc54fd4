#pragma once

// How an intent's draws are bent towards bad luck, and how much less such an intent then counts.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "simulation/plan/luck.h"

namespace idemsim {

// How rare a delay's draw is. At depth k it is among the slowest 2^-k and not the slowest 2^-(k+1);
// a negative depth says the same of the fastest. A chance is at depth 1 if it struck, else 0.
using Depth = int;
inline constexpr Depth kDeepest = 46;
inline constexpr Depth kShallowest = -24;

// A weight for each depth.
class Depths {
 public:
  double& operator[](Depth depth) { return shares_[static_cast<std::size_t>(depth - kShallowest)]; }
  double operator[](Depth depth) const {
    return shares_[static_cast<std::size_t>(depth - kShallowest)];
  }
  // Evenly over both ends and all between, which must be of one sign.
  void spread(Depth from, Depth to, double share);
  void normalise();
  Depth pick(double uniform) const;

 private:
  std::array<double, kDeepest - kShallowest + 1> shares_{};
};

struct Draw {
  bool isChance() const { return chance.share > 0; }

  DrawSite site;
  Chance chance;  // None for a delay.
  double rank;
  Depth depth;
  bool isBent;  // Or else it is the dice's own.
};

// So often, a chance is made to strike, or a delay is drawn from these depths.
struct Bend {
  // How many times likelier this makes the draw.
  double ratio(const Draw& draw) const;

  double often = 0;
  Depths depths{};
};

// One way of drawing a whole intent.
struct Tilt {
  const Bend& at(DrawSite site, Chance chance) const;
  bool isFair() const { return chances.often == 0 && delays.often == 0 && sites.empty(); }

  double share = 0;  // Of the intents.
  Bend chances{};    // These two are for every site that is not listed.
  Bend delays{};
  std::vector<std::pair<DrawSite, Bend>> sites{};
};

// Each intent is drawn by one of the tilts, and weighed against them all, so that no weight exceeds
// one over the fair tilt's share, and a tilt that suits one harm does not spoil another's estimate.
struct Mixture {
  const Tilt& pick(double uniform) const;
  // The chance of these draws in truth, over their chance under the mixture.
  double weightOf(std::span<const Draw> draws) const;

  std::vector<Tilt> tilts;  // Their shares add up to 1.
};

// Bends one intent's draws, and keeps them.
class TiltedLuck final : public Luck {
 public:
  void start(const Tilt& tilt);
  double rankAt(DrawSite site, Dice dice, Chance chance) override;
  const std::vector<Draw>& draws() const { return draws_; }

 private:
  const Tilt* tilt_ = nullptr;
  std::vector<Draw> draws_;
};

}  // namespace idemsim
