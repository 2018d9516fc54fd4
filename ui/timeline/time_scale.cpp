#include "ui/timeline/time_scale.h"

#include <algorithm>
#include <cmath>

namespace idemsim {

TimeScale::TimeScale(std::vector<Instant> moments, TimeMode mode)
    : mode_(mode), moments_(std::move(moments)) {
  std::ranges::sort(moments_);
  moments_.erase(std::ranges::unique(moments_).begin(), moments_.end());
  if (moments_.empty()) moments_.emplace_back();
  if (moments_.size() == 1)
    moments_.insert(moments_.front() == Instant::never() ? moments_.begin() : moments_.end(),
                    moments_.front() == Instant::never() ? Instant() : moments_.front() + 1_ms);

  std::vector<Duration> gaps;
  places_.push_back(0);
  for (std::size_t i = 1; i < moments_.size(); ++i) {
    const Duration gap = gaps.emplace_back(moments_[i] - moments_[i - 1]);
    places_.push_back(places_.back() + (mode == TimeMode::linear
                                            ? gap.millis()
                                            : 1 + std::min(3.0, std::log10(1 + gap.millis()))));
  }
  const double total = places_.back();
  for (double& place : places_) place /= total;
  std::ranges::nth_element(gaps, gaps.begin() + std::ssize(gaps) / 2);
  usualGap_ = gaps[gaps.size() / 2];
}

double TimeScale::place(Instant at) const {
  if (at <= moments_.front()) return 0;
  if (at >= moments_.back()) return 1;
  const auto next =
      static_cast<std::size_t>(std::ranges::upper_bound(moments_, at) - moments_.begin());
  const double along =
      (at - moments_[next - 1]).millis() / (moments_[next] - moments_[next - 1]).millis();
  return std::lerp(places_[next - 1], places_[next], along);
}

Instant TimeScale::timeAt(double place) const {
  if (place <= 0) return moments_.front();
  if (place >= 1) return moments_.back();
  const auto next =
      static_cast<std::size_t>(std::ranges::upper_bound(places_, place) - places_.begin());
  return moments_[next - 1] +
         (moments_[next] - moments_[next - 1])
             .scaled((place - places_[next - 1]) / (places_[next] - places_[next - 1]));
}

bool TimeScale::isFoldedAfter(std::size_t moment) const {
  constexpr int kTimesTheUsual = 10;
  return mode_ == TimeMode::folded && moment + 1 < moments_.size() &&
         moments_[moment + 1] - moments_[moment] >=
             std::max(100_ms, std::min(1_s, usualGap_ * kTimesTheUsual));
}

void Viewport::zoomBy(double factor, double anchor, double most) {
  const double fixed = toPlace(anchor);
  zoom = std::clamp(zoom * factor, 1.0, std::max(1.0, most));
  start = fixed - anchor / zoom;
  panBy(0);
}

void Viewport::panBy(double screens) {
  start = std::clamp(start + screens / zoom, 0.0, 1 - 1 / zoom);
}

void Viewport::reveal(double place) {
  const double screen = toScreen(place);
  if (screen < 0 || screen > 1) panBy(screen - 0.5);
}

}  // namespace idemsim
