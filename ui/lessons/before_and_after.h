#pragma once

#include <QStackedWidget>

#include "ui/player/timeline_view.h"

namespace idemsim {

// Two episodes, one above the other where both have room. Where they do not, both verdicts stay in
// sight and choose whose timeline is drawn.
class BeforeAndAfter final : public QStackedWidget {
 public:
  BeforeAndAfter(const std::shared_ptr<const Episode>& before,
                 const std::shared_ptr<const Episode>& after);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  Scene scene_;
  TimelineView* both_;
};

}  // namespace idemsim
