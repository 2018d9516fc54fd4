// Importance sampling, in rounds. Each round draws by a mixture learnt from an earlier one, so its
// weights are exact whatever was learnt. The first rounds only teach, and are not counted.

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <deque>

#include "simulation/odds/harms.h"
#include "simulation/odds/learning.h"
#include "simulation/odds/lone_intents.h"
#include "simulation/odds/weighted_sum.h"
#include "simulation/plan/compile.h"

namespace idemsim {
namespace {

constexpr std::int64_t kIntentsInAChunk = 512;
constexpr std::size_t kChunksInARound = 32;
constexpr std::size_t kTeachingRounds = 6;
// Stopping sooner would leave too little time to come upon a second way.
constexpr std::size_t kFewestCountedRounds = 12;
constexpr Exploring kUsualExploring{0.25, 40};
// A harm that is never seen has only the fair intents' bound, so they then get most of the time.
constexpr double kFairShareForBounds = 0.8;

// One that was not correct, or did not end.
struct MarkedIntent {
  LoneIntent intent;
  std::optional<IntentSummary> summary;
  double weight;
  bool isFair;
};

struct Chunk {
  std::vector<MarkedIntent> marked;
  std::int64_t intents = 0;
  std::int64_t fairIntents = 0;
};

struct HarmSums {
  WeightedSum counted;
  double fair = 0;       // How many of the fair intents, of every round.
  double thisRound = 0;  // The sum of the weights.
};

struct WaySums : HarmSums {
  LoneIntent example;
  double exampleKey = -HUGE_VAL;
};

class WeightedEstimator {
 public:
  WeightedEstimator(const Scenario& scenario, const Catalogue& catalogue,
                    const OddsOptions& options)
      : options_(options),
        watch_(scenario, catalogue, options),
        plan_(compile(scenario, catalogue)),
        shares_(countedShares(scenario, catalogue)),
        sums_(shares_.size()),
        odds_{scenario},
        mixture_(mixtureFrom({}, exploring_)) {
    for (std::size_t i = 0; i < workerCount(options.jobs); ++i)
      runners_.emplace_back(scenario, plan_);
  }

  std::optional<Odds> estimate() && {
    for (std::size_t round = 0; !odds_.isCloseEnough; ++round) {
      std::vector<Chunk> chunks = runRound(round);
      if (intentsMeet_) return std::nullopt;
      const bool wasSurprised = tally(chunks, round >= kTeachingRounds);
      summarise();
      const double spent = watch_.spent(odds_.intents);
      options_.control.report(spent);
      odds_.isCloseEnough = round + 1 >= kTeachingRounds + kFewestCountedRounds &&
                            watch_.isCloseEnough(odds_, shares_);
      if (spent >= 1) break;
      if (round < kTeachingRounds || wasSurprised || std::has_single_bit(round))
        learn(chunks, round);
    }
    listWays();
    return std::move(odds_);
  }

 private:
  std::vector<Chunk> runRound(std::size_t round) {
    std::vector<Chunk> chunks(kChunksInARound);
    forEachIndex(chunks.size(), options_.jobs, options_.control.withoutProgress(),
                 [&](std::size_t index, Worker worker) {
                   const std::size_t number = round * kChunksInARound + index;
                   if (!intentsMeet_ && (number == 0 || watch_.spent(0) < 1))
                     chunks[index] = runChunk(number, runners_[indexOf(worker)]);
                 });
    return chunks;
  }

  Chunk runChunk(std::size_t number, LoneRunner& runner) {
    Chunk chunk;
    TiltedLuck luck;
    for (; chunk.intents < kIntentsInAChunk; ++chunk.intents) {
      LoneIntent intent =
          runner.arrival(static_cast<std::int64_t>(number) * kIntentsInAChunk + chunk.intents);
      const Tilt& tilt = mixture_.pick(Dice(intent.seed).uniform(Purpose::item));
      chunk.fairIntents += tilt.isFair() ? 1 : 0;
      luck.start(tilt);
      std::optional<IntentSummary> summary;
      try {
        summary = runner.run(intent, luck);
        if (summary->sharedAKey) intentsMeet_ = true;
        if (summary->outcome == Outcome::correct) continue;
      } catch (const LimitPassed&) {
        if (std::ranges::none_of(luck.draws(), &Draw::isBent)) throw;
      }
      intent.draws = luck.draws();
      const double weight = mixture_.weightOf(intent.draws);
      chunk.marked.push_back({std::move(intent), summary, weight, tilt.isFair()});
    }
    return chunk;
  }

  // Returns whether one weight was so heavy that the mixture must be missing something.
  bool tally(const std::vector<Chunk>& chunks, bool isCounted) {
    constexpr double kSurprisingPart = 0.02;
    for (HarmSums& sums : sums_) sums.thisRound = 0;
    for (auto& [key, sums] : ways_) sums.thisRound = 0;
    bool wasSurprised = false;
    for (const Chunk& chunk : chunks) {
      odds_.intents += chunk.intents;
      odds_.fairIntents += chunk.fairIntents;
      counted_ += isCounted ? chunk.intents : 0;
      for (const MarkedIntent& marked : chunk.marked) {
        const auto add = [&](HarmSums& sums) {
          sums.fair += marked.isFair ? 1 : 0;
          sums.thisRound += marked.weight;
          if (isCounted) sums.counted.add(marked.weight);
        };
        if (!marked.summary) {
          ++odds_.cutShort;
          add(cutShort_);
          continue;
        }
        for (std::size_t i = 0; i < shares_.size(); ++i) {
          if (!shares_[i].counts(*marked.summary)) continue;
          add(sums_[i]);
          wasSurprised |= marked.weight > kSurprisingPart * sums_[i].counted.total();
        }
        WaySums& way = ways_[WayKey::of(*marked.summary)];
        add(way);
        offerAsExample(marked, way);
      }
    }
    return wasSurprised;
  }

  // The one that is kept is picked in proportion to its weight, and so is typical of its way.
  static void offerAsExample(const MarkedIntent& marked, WaySums& way) {
    const double key = std::log(Dice(marked.intent.seed).uniform(Purpose::node)) / marked.weight;
    if (key < way.exampleKey) return;
    way.exampleKey = key;
    way.example = marked.intent;
  }

  Odd oddOf(const HarmSums& sums) const {
    const auto fairIntents = static_cast<double>(odds_.fairIntents);
    Odd odd{sums.counted.shareOf(counted_), sums.counted.isSteady()};
    if (odd.isSteady) {
      odd.share.high += cutShort_.counted.shareOf(counted_).high;
      return odd;
    }
    const Interval fair = intervalOfCounts({&sums.fair, 1}, fairIntents).dividedBy(fairIntents);
    const double mean = odd.share.mean > 0 ? odd.share.mean : fair.mean;
    return {{mean, std::min(mean, fair.low), std::max(mean, fair.high)}, odd.share.mean == 0};
  }

  void summarise() {
    for (std::size_t i = 0; i < shares_.size(); ++i) {
      const Odd odd = oddOf(sums_[i]);
      odds_.metrics[shares_[i].path] = {shares_[i].valueFrom(odd.share), odd.isSteady};
    }
  }

  // Bent luck also comes upon freaks, whose odds are unknown and of no account.
  void listWays() {
    constexpr double kNegligiblePart = 1e-4;
    std::map<Outcome, double> totals;
    for (const auto& [key, sums] : ways_) totals[key.outcome] += oddOf(sums).share.mean;
    for (const auto& [key, sums] : ways_) {
      const Odd odd = oddOf(sums);
      if (odd.share.mean > (odd.isSteady ? 0 : kNegligiblePart * totals[key.outcome]))
        odds_.ways.push_back({key, odd, runners_.front().exampleOf(sums.example, key)});
    }
    putWorstFirst(odds_.ways);
  }

  // Each harm gets the same attention however rare it is, and more if it has a goal.
  double importanceOf(const MarkedIntent& marked, double intents) const {
    constexpr double kCommonShare = 0.01;
    constexpr double kForAGoal = 5;
    constexpr double kForAWay = 0.2;
    const auto partOf = [&](const HarmSums& sums) {
      return sums.thisRound > kCommonShare * intents ? 0 : marked.weight / sums.thisRound;
    };
    double importance = kForAWay * partOf(ways_.at(WayKey::of(*marked.summary)));
    for (std::size_t i = 0; i < shares_.size(); ++i) {
      if (shares_[i].counts(*marked.summary))
        importance += partOf(sums_[i]) * (shares_[i].hasGoal ? kForAGoal : 1);
    }
    return importance;
  }

  bool lacksABound() const {
    for (std::size_t i = 0; i < shares_.size(); ++i) {
      if (shares_[i].hasGoal && sums_[i].counted.total() == 0) return true;
    }
    return ways_.empty();
  }

  void learn(std::vector<Chunk>& chunks, std::size_t round) {
    constexpr Depth kLeastDeepest = 16;
    constexpr Depth kRetreat = 6;
    std::vector<HarmedDraws> harmed;
    std::int64_t cutShort = 0;
    for (Chunk& chunk : chunks) {
      for (MarkedIntent& marked : chunk.marked) {
        cutShort += marked.summary ? 0 : 1;
        if (!marked.summary || marked.weight == 0) continue;
        harmed.push_back({std::move(marked.intent.draws),
                          importanceOf(marked, kChunksInARound * kIntentsInAChunk)});
      }
    }
    if (cutShort > std::ssize(chunks))
      exploring_.deepest = std::max(kLeastDeepest, exploring_.deepest - kRetreat);
    const bool wantsBounds = round >= kTeachingRounds + kFewestCountedRounds && lacksABound();
    exploring_.fairShare = wantsBounds ? kFairShareForBounds : kUsualExploring.fairShare;
    mixture_ = mixtureFrom(harmed, exploring_);
  }

  const OddsOptions& options_;
  OddsWatch watch_;
  Plan plan_;
  std::vector<CountedShare> shares_;
  std::vector<HarmSums> sums_;  // Of each share.
  std::map<WayKey, WaySums> ways_;
  HarmSums cutShort_;
  std::int64_t counted_ = 0;
  Odds odds_;
  Exploring exploring_ = kUsualExploring;
  Mixture mixture_;
  std::deque<LoneRunner> runners_;
  std::atomic<bool> intentsMeet_ = false;
};

}  // namespace

std::optional<Odds> weightedOdds(const Scenario& scenario, const Catalogue& catalogue,
                                 const OddsOptions& options) {
  return WeightedEstimator(scenario, catalogue, options).estimate();
}

}  // namespace idemsim
