#include "ui/workspace/playback.h"

#include <algorithm>

namespace idemsim {

Playback::Playback(QObject* parent) : QObject(parent) {
  ticker_.setInterval(16);
  connect(&ticker_, &QTimer::timeout, this, &Playback::tick);
}

void Playback::setEpisode(std::shared_ptr<const Episode> episode) {
  ticker_.stop();
  episode_ = std::move(episode);
  story_ = episode_ != nullptr ? tellStory(*episode_) : Story();
  cursor_ = concealed_ && episode_ != nullptr ? EventIndex{} : story_.deciding;
  towardsNext_ = 0;
  Q_EMIT episodeChanged();
  Q_EMIT moved();
}

void Playback::setConcealed(bool concealed) {
  concealed_ = concealed;
  Q_EMIT episodeChanged();
  Q_EMIT moved();
}

Instant Playback::now() const {
  if (episode_ == nullptr) return {};
  const Instant at = (*episode_)[cursor_].at;
  return isAtEnd() ? at
                   : at + (episode_->events[indexOf(cursor_) + 1].at - at).scaled(towardsNext_);
}

void Playback::moveTo(EventIndex event) {
  if (episode_ == nullptr) return;
  ticker_.stop();
  cursor_ = std::clamp(event, EventIndex{}, episode_->lastIndex());
  towardsNext_ = 0;
  Q_EMIT moved();
}

void Playback::step(int events) {
  moveTo(static_cast<EventIndex>(static_cast<int>(cursor_) + events));
}

void Playback::toEnd() {
  if (episode_ != nullptr) moveTo(episode_->lastIndex());
}

void Playback::toNextKeyMoment() {
  const auto next = std::ranges::upper_bound(story_.keyMoments, cursor_);
  if (next == story_.keyMoments.end()) return toEnd();
  moveTo(*next);
}

void Playback::toPreviousKeyMoment() {
  const auto here = std::ranges::lower_bound(story_.keyMoments, cursor_);
  moveTo(here == story_.keyMoments.begin() ? EventIndex{} : *std::prev(here));
}

void Playback::toCause() {
  if (episode_ != nullptr && (*episode_)[cursor_].cause != EventIndex::none)
    moveTo((*episode_)[cursor_].cause);
}

void Playback::setPlaying(bool playing) {
  if (episode_ == nullptr) return;
  if (playing && isAtEnd()) toStart();
  if (playing) {
    sinceTick_.start();
    ticker_.start();
  } else {
    ticker_.stop();
  }
  Q_EMIT moved();
}

// Every gap takes about as long to watch, whether it is a millisecond or a day.
void Playback::tick() {
  double millis = static_cast<double>(sinceTick_.restart()) * speed_;
  while (!isAtEnd() && millis > 0) {
    const bool sameInstant = episode_->events[indexOf(cursor_) + 1].at == (*episode_)[cursor_].at;
    const double dwell = std::ranges::binary_search(story_.keyMoments, cursor_) ? 700 : 0;
    const double gap = dwell + (sameInstant ? 60 : 400);
    const double spent = std::min(millis, (1 - towardsNext_) * gap);
    towardsNext_ += spent / gap;
    if (spent == millis) break;
    millis -= spent;
    towardsNext_ = 0;
    cursor_ = static_cast<EventIndex>(indexOf(cursor_) + 1);
  }
  if (isAtEnd()) ticker_.stop();
  Q_EMIT moved();
}

}  // namespace idemsim
