#include "ui/workspace/results_page.h"

#include <QEvent>

namespace idemsim {
namespace {

class ResultsFollower final : public QObject {
 public:
  ResultsFollower(QWidget& page, Workspace& workspace, std::function<void()> refresh)
      : QObject(&page), page_(page), workspace_(workspace), refresh_(std::move(refresh)) {
    page.installEventFilter(this);
    connect(&workspace, &Workspace::resultsChanged, this,
            [this] { catchUp(workspace_.record() != shown_.lock()); });
    connect(&workspace, &Workspace::pinChanged, this, [this] { catchUp(true); });
  }

  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::Show) catchUp(false);
    return false;
  }

  void catchUp(bool changed) {
    behind_ = behind_ || changed;
    if (!behind_ || !page_.isVisible() || workspace_.record() == nullptr) return;
    behind_ = false;
    shown_ = workspace_.record();
    refresh_();
  }

 private:
  QWidget& page_;
  Workspace& workspace_;
  std::function<void()> refresh_;
  std::weak_ptr<const RunRecord> shown_;
  bool behind_ = true;
};

}  // namespace

void followResults(QWidget& page, Workspace& workspace, std::function<void()> refresh) {
  new ResultsFollower(page, workspace, std::move(refresh));
}

void followResultsAndIntent(QWidget& page, Workspace& workspace, std::function<void()> refresh) {
  auto* follower = new ResultsFollower(page, workspace, std::move(refresh));
  QObject::connect(&workspace.playback(), &Playback::episodeChanged, follower,
                   [follower] { follower->catchUp(true); });
}

}  // namespace idemsim
