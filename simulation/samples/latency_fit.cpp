#include "simulation/samples/latency_fit.h"

#include <algorithm>
#include <cmath>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/samples/observed.h"
#include "simulation/scenario/delay_format.h"

namespace idemsim {
namespace {

constexpr double kFewestSamples = 10;

class Fitter {
 public:
  explicit Fitter(const Samples& samples) : samples_(samples), observed_(samples) {
    delay_.shape = Delay::Shape::percentiles;
  }

  LatencyFit fit() {
    takePercentilesWithSamplesAbove();
    const Delay::Figure lastSound = lastPercentile(delay_);
    while (!chooseTail()) {
      if (takeNextPercentile()) continue;
      forceTail();
      break;
    }
    std::vector<Text> notes{noteOnSamples(), noteOnLast(lastSound)};
    // A tail that ends makes every longer TTL look safe.
    (isFlat() ? cautions_ : notes).push_back(noteOnTails());
    if (lastPercentile(delay_) != lastSound) {
      cautions_.push_back(
          Text::tr("No tail from %1 on suits the slowest samples, so the percentiles past it are "
                   "given too. They rest on very few samples.")
              .arg(describe(lastSound).label));
    }
    addCautions();
    return {delay_, notes, cautions_};
  }

 private:
  static double rankOf(Delay::Figure figure) { return Delay::rankOf(figure).value_or(1); }

  void takePercentilesWithSamplesAbove() {
    for (const Delay::Figure figure : figuresOf(delay_.shape)) {
      // A delay needs two percentiles, however few samples are above them.
      if (taken_.size() >= 2 &&
          countAbove(rankOf(figure), observed_.count()) < kFewestAbovePercentile)
        break;
      take(figure);
    }
    if (taken_.size() >= 2) return;
    throw BadInput(
        samples_.form == Samples::Form::buckets
            ? Text::tr("Over a tenth of the requests lie past the last bucket, so the histogram "
                       "does not show the tail. Give it longer buckets.")
            : Text::tr("Expected two or more of p50, p90, p95, p99, p999 and p9999."));
  }

  bool take(Delay::Figure figure) {
    const std::optional<Duration> time = observed_.percentile(rankOf(figure));
    if (!time) return false;
    delay_.figures[figure] = std::max(*time, taken_.empty() ? 1_us : delay_.figure(taken_.back()));
    taken_.push_back(figure);
    return true;
  }

  bool takeNextPercentile() {
    return std::ranges::any_of(figuresOf(delay_.shape), [&](Delay::Figure figure) {
      return figure > taken_.back() && take(figure);
    });
  }

  bool chooseTail() {
    Delay nearer = withTail(delay_, Delay::Tail::exponential);
    Delay other = withTail(delay_, Delay::Tail::power);
    if (observed_.misfit(other) < observed_.misfit(nearer)) std::swap(nearer, other);
    delay_ = observed_.allows(nearer) ? nearer : other;
    return observed_.allows(delay_);
  }

  // The last percentile sets the tail's slope, and is all that is left to change.
  Delay stretched(Delay::Tail tail) const {
    Delay delay = withTail(delay_, tail);
    std::optional<Duration>& last = delay.figures[taken_.back()];
    while (observed_.isTooLight(delay))
      last = std::min(observed_.slowest(), last->scaled(1.02) + 1_us);
    return delay;
  }

  void forceTail() {
    const Duration measured = delay_.figure(taken_.back());
    const Delay heavy = stretched(Delay::Tail::power);
    const bool needsHeavy = observed_.isTooLight(withTail(delay_, Delay::Tail::exponential));
    delay_ = needsHeavy && !observed_.isWild(heavy) ? heavy : stretched(Delay::Tail::exponential);
    if (delay_.figure(taken_.back()) != measured) {
      cautions_.push_back(Text::tr("%1 was %2. It is raised, since from there no tail reaches the "
                                   "slowest samples.")
                              .arg(describe(taken_.back()).label)
                              .arg(roundedDuration(measured)));
    } else {
      cautions_.push_back(
          Text::tr("The samples end sooner than this tail does, as when a timeout "
                   "cuts them off. So the fit errs on the slow side."));
    }
  }

  Text noteOnSamples() const {
    const std::string count = groupedDigits(std::llround(observed_.count()));
    if (samples_.form != Samples::Form::each) {
      return samples_.count ? Text::tr("%1 samples.").arg(count)
                            : Text::tr("The file does not say how many samples there were.");
    }
    return Text::tr("%1 samples, from %2 to %3.")
        .arg(count)
        .arg(roundedDuration(samples_.sorted.front()))
        .arg(roundedDuration(samples_.sorted.back()));
  }

  Text noteOnLast(Delay::Figure last) const {
    if (samples_.form != Samples::Form::each && !samples_.count)
      return Text::tr("Past %1 the tail is an assumption.").arg(describe(last).label);
    return Text::tr("Samples above %1: %2. Past that percentile the tail is an assumption.")
        .arg(describe(last).label)
        .arg(groupedDigits(std::llround(countAbove(rankOf(last), observed_.count()))));
  }

  bool isFlat() const {
    return delay_.figure(taken_.back()) == delay_.figure(taken_[taken_.size() - 2]);
  }

  Text noteOnTails() const {
    if (isFlat()) {
      return Text::tr(
                 "The last two percentiles are equal, so nothing takes over %1. If a timeout "
                 "or rounding made them so, the real tail is longer.")
          .arg(roundedDuration(delay_.figure(taken_.back())));
    }
    const Delay light = withTail(delay_, Delay::Tail::exponential);
    const Delay heavy = withTail(delay_, Delay::Tail::power);
    if (!observed_.allows(light) || !observed_.allows(heavy)) {
      return Text::tr("One in a million takes over %1. The other tail does not suit these samples.")
          .arg(roundedDuration(oneInAMillion(delay_)));
    }
    return Text::tr(
               "One in a million takes over %1 with an exponential tail, and over %2 with a "
               "power tail.")
        .arg(roundedDuration(oneInAMillion(light)))
        .arg(roundedDuration(oneInAMillion(heavy)));
  }

  void addCautions() {
    if (observed_.percentile(rankOf(taken_.front())) == Duration())
      cautions_.push_back(Text::tr("A percentile cannot be 0, so it is given as 1us."));
    if (samples_.form != Samples::Form::buckets) return;
    const auto first = std::ranges::upper_bound(samples_.curve, 0.0, {}, &CurvePoint::share);
    if (first->share > 0.5) {
      cautions_.push_back(Text::tr("Over half of the requests lie in one bucket, up to %1. The "
                                   "percentiles within it are guesses.")
                              .arg(roundedDuration(first->time)));
    }
  }

  const Samples& samples_;
  Observed observed_;
  Delay delay_;
  std::vector<Delay::Figure> taken_;
  std::vector<Text> cautions_;
};

}  // namespace

LatencyFit fitLatency(const Samples& samples) {
  const Observed observed(samples);
  if (observed.count() < kFewestSamples) {
    throw BadInput(Text::tr("Expected at least %1 samples, not %2.")
                       .arg(std::llround(kFewestSamples))
                       .arg(std::llround(observed.count())));
  }
  if (samples.sorted.empty() && samples.curve.empty())
    throw BadInput(Text::tr("The file holds no numbers."));
  if (observed.slowest().isZero()) throw BadInput(Text::tr("Every sample is 0. Check the unit."));
  if (!samples.sorted.empty() && samples.sorted.front() > 24_h * 7) {
    throw BadInput(
        Text::tr("Every sample is over a week, as timestamps would be. Check the "
                 "column and the unit."));
  }
  return Fitter(samples).fit();
}

Duration oneInAMillion(const Delay& delay) { return Distribution(delay).at(1 - 1e-6); }

Delay withTail(Delay delay, Delay::Tail tail) {
  delay.tail = tail;
  return delay;
}

Delay::Figure lastPercentile(const Delay& delay) {
  Delay::Figure last = Delay::Figure::p50;
  for (const Delay::Figure figure : figuresOf(Delay::Shape::percentiles)) {
    if (delay.figures[figure]) last = figure;
  }
  return last;
}

double shareSlowerThan(const Delay& delay, Duration limit) {
  constexpr double kRarest = 1e-12;
  constexpr int kHalvings = 50;
  const Distribution distribution(delay);
  if (distribution.at(1 - kRarest) <= limit) return 0;
  double slower = kRarest;
  double notSlower = 1;
  for (int i = 0; i < kHalvings; ++i) {
    const double middle = std::sqrt(slower * notSlower);
    (distribution.at(1 - middle) > limit ? slower : notSlower) = middle;
  }
  return slower;
}

}  // namespace idemsim
