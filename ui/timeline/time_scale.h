#pragma once

#include <vector>

#include "simulation/kernel/time.h"

namespace idemsim {

enum class TimeMode : std::uint8_t { folded, linear };

// Places the moments of an episode between 0 and 1. Folded, the room between two moments grows with
// the logarithm of the time between them, so a 2 ms race and a 24 h wait share one picture.
class TimeScale {
 public:
  TimeScale(std::vector<Instant> moments, TimeMode mode);

  // Beyond the moments, the nearer end.
  double place(Instant at) const;
  Instant timeAt(double place) const;

  TimeMode mode() const { return mode_; }
  const std::vector<Instant>& moments() const { return moments_; }
  // Whether the gap after this moment is drawn far shorter than the others.
  bool isFoldedAfter(std::size_t moment) const;

 private:
  TimeMode mode_;
  std::vector<Instant> moments_;
  std::vector<double> places_;
  Duration usualGap_;
};

// The part of a scale that is on screen.
struct Viewport {
  // Keeps what is at `anchor`, from 0 to 1 across the screen, where it is.
  void zoomBy(double factor, double anchor, double most = 1e7);
  // By this many screens.
  void panBy(double screens);
  void reveal(double place);
  double toScreen(double place) const { return (place - start) * zoom; }
  double toPlace(double screen) const { return start + screen / zoom; }

  double zoom = 1;
  double start = 0;
};

}  // namespace idemsim
