// Whole runs on seed after seed, for where weights are not valid.

#include <algorithm>
#include <limits>

#include "simulation/odds/harms.h"
#include "simulation/odds/randomness.h"
#include "simulation/plan/compile.h"

namespace idemsim {
namespace {

// Short runs are taken together, so that the samples stay few.
constexpr std::int64_t kFewestIntentsInASample = 4096;
// Fewer could not show how runs differ.
constexpr std::size_t kFewestSamples = 8;

struct WayCount {
  double intents = 0;
  std::uint64_t run = 0;  // Of the first.
  IntentId intent = IntentId::none;
};

struct PlainCounts {
  std::vector<double> shares;
  std::map<WayKey, WayCount> ways;
};
using PlainSample = std::vector<PlainCounts>;  // For each variant.

class PlainEstimator {
 public:
  PlainEstimator(const Scenario& scenario, const Catalogue& catalogue, const OddsOptions& options,
                 const std::optional<Odds>& calm)
      : options_(options),
        calm_(calm),
        watch_(scenario, catalogue, options),
        shares_(countedShares(scenario, catalogue)),
        isCertain_(!dependsOnSeed(scenario, catalogue)),
        runsInASample_(isCertain_ ? 1 : (kFewestIntentsInASample - 1) / intentCount(scenario) + 1),
        odds_{scenario, OddsMethod::plain} {
    for (const Scenario& variant : variantsOf(scenario))
      plans_.push_back(compile(variant, catalogue));
  }

  Odds estimate() && {
    do {
      runRound();
      for (std::size_t i = 0; i < shares_.size(); ++i) summariseShare(i);
      odds_.isCloseEnough =
          isCertain_ || (samples_.size() >= kFewestSamples && watch_.isCloseEnough(odds_, shares_));
    } while (!odds_.isCloseEnough && watch_.spent(odds_.intents) < 1);
    listWays();
    if (calm_) odds_.calmIntents = calm_->intents;
    return std::move(odds_);
  }

 private:
  Seed seedOf(std::uint64_t run) const {
    constexpr auto kLargest = static_cast<std::uint64_t>(std::numeric_limits<std::int64_t>::max());
    return static_cast<Seed>((static_cast<std::uint64_t>(plans_[0].seed) + run) & kLargest);
  }

  PlainCounts count(const Plan& plan, std::size_t sample) const {
    PlainCounts counts{std::vector<double>(shares_.size()), {}};
    std::uint64_t run = 0;
    const auto tally = [&](const IntentSummary& intent, std::vector<Event>& /*events*/) {
      if (isHarm(intent.outcome))
        ++counts.ways.try_emplace(WayKey::of(intent), WayCount{0, run, intent.id})
              .first->second.intents;
      return Proceed::yes;
    };
    const RunOptions options{.control = options_.control.withoutProgress(), .onIntent = tally};
    Runner runner;
    const auto runs = static_cast<std::uint64_t>(runsInASample_);
    for (run = sample * runs; run < (sample + 1) * runs; ++run) {
      Script script = plan.script;
      for (ScriptedIncident& incident : script.incidents)
        incident.at = incident.at + incidentShift(odds_.scenario, run);
      const Metrics& metrics = runner.run(plan, script, seedOf(run), options);
      for (std::size_t i = 0; i < shares_.size(); ++i)
        counts.shares[i] += shares_[i].countIn(metrics);
    }
    return counts;
  }

  // Rounds grow with the samples, so that summing them up costs little.
  std::size_t samplesInNextRound() const {
    if (isCertain_) return 1;
    const std::size_t usual = std::max(kFewestSamples, samples_.size() / 4);
    if (!options_.mostIntents) return usual;
    const std::int64_t left = std::max<std::int64_t>(*options_.mostIntents - odds_.intents, 1);
    const std::int64_t allowed = (left - 1) / (runsInASample_ * intentCount(odds_.scenario)) + 1;
    return std::min(usual, static_cast<std::size_t>(allowed));
  }

  void runRound() {
    std::vector<PlainSample> round(samplesInNextRound());
    const auto inRound =
        static_cast<double>(std::ssize(round) * runsInASample_ * intentCount(odds_.scenario));
    const Control control{options_.control.stop, [this, inRound](double ofRound) {
                            options_.control.report(watch_.spent(
                                odds_.intents + static_cast<std::int64_t>(inRound * ofRound)));
                          }};
    forEachIndex(round.size(), options_.jobs, control, [&](std::size_t index) {
      const std::size_t sample = samples_.size() + index;
      if (sample > 0 && watch_.spent(0) >= 1) return;
      for (const Plan& plan : plans_) round[index].push_back(count(plan, sample));
    });
    std::erase_if(round, [](const PlainSample& sample) { return sample.empty(); });
    std::ranges::move(round, std::back_inserter(samples_));
    odds_.intents = std::ssize(samples_) * runsInASample_ * intentCount(odds_.scenario);
    odds_.fairIntents = odds_.intents;
  }

  template <class CountIn>
  std::pair<Interval, std::optional<SplitHarm>> shareOf(const CountIn& countIn,
                                                        const std::optional<Interval>& calm) const {
    std::vector<std::vector<double>> counts(plans_.size());
    for (const PlainSample& sample : samples_) {
      for (std::size_t i = 0; i < counts.size(); ++i) counts[i].push_back(countIn(sample[i]));
    }
    const auto runs = static_cast<double>(runsInASample_);
    const double intents = runs * static_cast<double>(intentCount(odds_.scenario));
    const double first = counts[0][0];
    Interval share =
        (isCertain_ ? Interval{first, first, first} : intervalOfCounts(counts[0], intents))
            .dividedBy(intents);
    if (counts.size() == 1) return {share, std::nullopt};
    SplitHarm split = splitHarm(odds_.scenario, counts, runs, true);
    if (calm) split.refineCalm(*calm);
    if (split.knowsHowOften()) share = split.longRunShare(plans_[0].rules.traffic.rate);
    return {share, split};
  }

  void summariseShare(std::size_t index) {
    const CountedShare& share = shares_[index];
    std::optional<Interval> calm;
    if (calm_) calm = share.valueFrom(calm_->metrics.at(share.path).share);
    const auto [counted, split] =
        shareOf([&](const PlainCounts& counts) { return counts.shares[index]; }, calm);
    // What incidents do is no estimate of the whole while the rest, unseen, may be far more.
    const bool isSteady = !split || !split->calmShare.isUnseen() || counted.mean == 0 ||
                          counted.mean > split->calmShare.high;
    odds_.metrics[share.path] = {share.valueFrom(counted), isSteady};
    if (split && !share.byExceptions && !share.isImpossible) odds_.splits[share.path] = *split;
  }

  void listWays() {
    std::map<WayKey, OddsExample> examples;
    std::map<WayKey, Interval> calmShares;
    for (const PlainSample& sample : samples_) {
      for (const auto& [key, first] : sample[0].ways) {
        if (!examples.contains(key))
          examples.emplace(key, OddsExample{nthRunOf(odds_.scenario, first.run), first.intent});
      }
    }
    if (calm_) {
      for (const OddsWay& way : calm_->ways) {
        examples.try_emplace(way.key, way.example);
        calmShares[way.key] = way.odd.share;
      }
    }
    for (const std::pair<const WayKey, OddsExample>& each : examples) {
      const auto countIn = [&](const PlainCounts& counts) {
        const auto found = counts.ways.find(each.first);
        return found == counts.ways.end() ? 0 : found->second.intents;
      };
      const auto calm = calmShares.find(each.first);
      const Interval share =
          shareOf(countIn, calm == calmShares.end() ? std::nullopt : std::optional(calm->second))
              .first;
      if (share.mean > 0) odds_.ways.push_back({each.first, {share}, each.second});
    }
    putWorstFirst(odds_.ways);
  }

  const OddsOptions& options_;
  const std::optional<Odds>& calm_;
  OddsWatch watch_;
  std::vector<CountedShare> shares_;
  bool isCertain_;
  std::int64_t runsInASample_;
  std::vector<Plan> plans_;
  std::vector<PlainSample> samples_;
  Odds odds_;
};

}  // namespace

Odds plainOdds(const Scenario& scenario, const Catalogue& catalogue, const OddsOptions& options,
               const std::optional<Odds>& calm) {
  return PlainEstimator(scenario, catalogue, options, calm).estimate();
}

}  // namespace idemsim
