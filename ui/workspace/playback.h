#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <memory>

#include "simulation/story/story.h"

namespace idemsim {

// A cursor on an episode, which the timeline, the event list, the code and the state all follow.
class Playback : public QObject {
  Q_OBJECT

 public:
  explicit Playback(QObject* parent = nullptr);

  // The cursor goes to the deciding moment, or to the start while concealed.
  void setEpisode(std::shared_ptr<const Episode> episode);
  // Null until one is set.
  const std::shared_ptr<const Episode>& episode() const { return episode_; }
  const Story& story() const { return story_; }

  // Views then show nothing past the cursor, and no outcome.
  void setConcealed(bool concealed);
  bool isConcealed() const { return concealed_; }

  // The last event that has happened.
  EventIndex cursor() const { return cursor_; }
  // While playing, it lies between that event and the next.
  Instant now() const;
  double towardsNext() const { return towardsNext_; }
  bool isAtEnd() const { return episode_ == nullptr || cursor_ == episode_->lastIndex(); }

  void moveTo(EventIndex event);
  void step(int events);
  void toStart() { moveTo(EventIndex{}); }
  void toEnd();
  void toNextKeyMoment();
  void toPreviousKeyMoment();
  void toCause();

  void setPlaying(bool playing);
  bool isPlaying() const { return ticker_.isActive(); }
  void setSpeed(double speed) { speed_ = speed; }
  double speed() const { return speed_; }

 Q_SIGNALS:
  void episodeChanged();
  // The cursor, the time or whether it is playing.
  void moved();

 private:
  void tick();

  std::shared_ptr<const Episode> episode_;
  Story story_;
  EventIndex cursor_ = EventIndex::none;
  double towardsNext_ = 0;
  double speed_ = 1;
  bool concealed_ = false;
  QTimer ticker_;
  QElapsedTimer sinceTick_;
};

}  // namespace idemsim
