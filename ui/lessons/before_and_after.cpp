#include "ui/lessons/before_and_after.h"

#include <utility>

#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/lessons/brief_pane.h"
#include "ui/lessons/option_button.h"
#include "ui/timeline/episode_picture.h"

namespace idemsim {

BeforeAndAfter::BeforeAndAfter(const std::shared_ptr<const Episode>& before,
                               const std::shared_ptr<const Episode>& after)
    : scene_(comparisonScene(before, after)), both_(new TimelineView) {
  setObjectName("comparison");
  const std::array episodes{before, after};
  const std::array headings{Ui::tr("Before: %1").arg(briefVerdict(*before)),
                            Ui::tr("After: %1").arg(briefVerdict(*after))};

  const auto* heading = headings.begin();
  for (Lane& lane : scene_.lanes) {
    if (lane.heading && heading != headings.end()) lane.title = *heading++;
  }

  addWidget(both_);

  auto* oneAtATime = new QWidget;
  addWidget(oneAtATime);
  auto* playback = new Playback(this);
  playback->setEpisode(after);
  QVBoxLayout* lines = column(oneAtATime);
  lines->setSpacing(0);
  for (std::size_t i = 0; i < episodes.size(); ++i) {
    auto* button = new OptionButton({}, headings.at(i));
    button->setAutoExclusive(true);
    button->setChecked(i == 1);
    button->setStanding(isHarm(episodes.at(i)->summary.outcome) ? OptionButton::Standing::wrong
                                                                : OptionButton::Standing::right);
    connect(button, &OptionButton::clicked, playback,
            [playback, episode = episodes.at(i)] { playback->setEpisode(episode); });
    lines->addWidget(button);
  }
  auto* pane = new BriefPane(*playback);
  pane->hideWords();
  lines->addWidget(pane, 1);
}

void BeforeAndAfter::resizeEvent(QResizeEvent* event) {
  // In lines of text: any tighter, and a lane's labels run into its neighbour's.
  constexpr double kLeastLane = 1.75;
  constexpr double kLaneThatHoldsALabel = 2.6;
  Scene scene = scene_;
  const auto laneHeight = [&] {
    const TimeScale scale(scene.moments, TimeMode::folded);
    return layOutScene(scene, scale, {size(), font(), theme()}).laneHeight / fontMetrics().height();
  };
  double lane = laneHeight();
  if (lane < kLaneThatHoldsALabel) {
    for (SceneItem& item : scene.items) {
      // The line of the first difference, whose label would cover the heading above it.
      if (item.form == SceneItem::Form::band && item.tone == &Theme::accent)
        item.legend = std::exchange(item.label, {});
    }
    lane = laneHeight();  // The longer legend may have taken a line.
  }
  setCurrentIndex(lane >= kLeastLane ? 0 : 1);
  both_->setScene(std::move(scene));
  QStackedWidget::resizeEvent(event);
}

}  // namespace idemsim
