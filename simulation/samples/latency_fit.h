#pragma once

// From latency samples to a `percentiles` delay, and what a delay says about its slowest draws.

#include <span>
#include <vector>

#include "simulation/kernel/delay.h"
#include "simulation/kernel/text.h"

namespace idemsim {

struct LatencyFit {
  Delay delay;
  std::vector<Text> notes;  // Where the data ends, and what is assumed past it.
};

// Takes each percentile that has five samples or more above it, by nearest rank, and the tail that
// lies nearer to those above the last. Throws BadInput if there are fewer than ten samples.
LatencyFit fitLatency(std::span<const Duration> sorted);

Delay withTail(Delay delay, Delay::Tail tail);

// The highest percentile that a `percentiles` or `lognormal` delay was given.
Delay::Figure lastPercentile(const Delay& delay);

// The share of draws that take longer than `limit`; 0 if less than one in a million million.
double shareSlowerThan(const Delay& delay, Duration limit);

}  // namespace idemsim
