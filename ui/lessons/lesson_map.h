#pragma once

#include "ui/lessons/step_session.h"
#include "ui/player/map_view.h"

namespace idemsim {

// The system of a lesson's step, with its intent if it has one. It gives away no more than the
// timeline would.
class LessonMap final : public QWidget {
 public:
  LessonMap(StepSession& session, const Catalogue& catalogue, bool presenting);

  MapView& view() const { return *view_; }

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  MapView* view_ = new MapView;
  Playback* playback_;
};

}  // namespace idemsim
