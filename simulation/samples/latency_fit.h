#pragma once

// From latency samples to a `percentiles` delay, and what a delay says about its slowest draws.

#include <vector>

#include "simulation/kernel/delay.h"
#include "simulation/samples/samples.h"

namespace idemsim {

struct LatencyFit {
  Delay delay;
  std::vector<Text> notes;     // Where the data ends, and what is assumed past it.
  std::vector<Text> cautions;  // Where the fit departs from the samples, or rests on little.
};

// Takes each percentile that has five samples or more above it, and of the tails that the slowest
// samples allow, the nearer. If they allow neither, it takes further percentiles. Throws BadInput
// if there are fewer than ten samples.
LatencyFit fitLatency(const Samples& samples);

Duration oneInAMillion(const Delay& delay);

Delay withTail(Delay delay, Delay::Tail tail);

// The highest percentile that a `percentiles` or `lognormal` delay was given.
Delay::Figure lastPercentile(const Delay& delay);

// The share of draws that take longer than `limit`; 0 if less than one in a million million.
double shareSlowerThan(const Delay& delay, Duration limit);

}  // namespace idemsim
