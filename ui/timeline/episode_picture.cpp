#include "ui/timeline/episode_picture.h"

#include <QApplication>

#include "simulation/story/differences.h"
#include "simulation/story/story.h"
#include "ui/common/words.h"
#include "ui/drawing/draw_list.h"
#include "ui/timeline/scene_layout.h"

namespace idemsim {
namespace {

QString verdictLine(const Story& story, const Legend& legend) {
  return shown(describe(story.outcome).label) + "  ·  " + shown(factsOf(story, legend));
}

}  // namespace

Picture captionPicture(const Episode& episode, int width) {
  constexpr int kMargin = 8;
  const Story story = tellStory(episode);
  const QFont font = pictureFont();
  const QFontMetrics metrics(font);
  const QString why = shown(story.why);
  const QRect body = metrics.boundingRect(
      QRect(kMargin, kMargin * 2 + metrics.height(), width - 2 * kMargin, 1000), Qt::TextWordWrap,
      why);
  const QString headline =
      QFontMetrics(scaledFont(font, 1.08, QFont::Bold))
          .elidedText(verdictLine(story, *episode.legend), Qt::ElideRight, width - 5 * kMargin);
  return {{width, body.bottom() + kMargin}, [=, outcome = story.outcome](QPainter& painter) {
            const Theme& colours = theme(Shade::light);
            paintGlyph(painter, glyphOf(outcome),
                       QPointF(kMargin * 2, kMargin + metrics.height() / 2.0), 7,
                       colours.of(outcome));
            painter.setFont(scaledFont(font, 1.08, QFont::Bold));
            painter.setPen(colours.of(outcome));
            painter.drawText(kMargin * 4, kMargin + metrics.ascent(), headline);
            painter.setFont(font);
            painter.setPen(colours.ink);
            painter.drawText(body.adjusted(0, 0, kMargin, kMargin),
                             Qt::TextWordWrap | Qt::TextDontClip, why);
          }};
}

Text factsOf(const Story& story, const Legend& legend) {
  Text pattern = !legend.tellsEffectsApart()
                     ? Text::tr("In the database: %1. The caller was told: %2.")
                     : Text::tr("Effects: %1. The caller was told: %2.");
  // The picture may hold the rows of other intents too.
  if (legend.intents > 1) pattern = Text::tr("For this intent: %1. The caller was told: %2.");
  return pattern.arg(story.stored).arg(story.told);
}

Picture scenePicture(const Scene& scene, int width) {
  constexpr double kTallest = 8000;
  SceneView view{QSizeF(width, 0), pictureFont(), theme(Shade::light)};
  view.size.setHeight(std::ceil(std::min(kTallest, roomyHeight(scene, view))));
  const TimeScale scale(scene.moments, TimeMode::folded);
  return layOutScene(scene, scale, view).list.picture(view.size);
}

Picture episodePicture(const std::shared_ptr<const Episode>& episode, Caption caption, int width) {
  Scene scene;
  scene.add(episode);
  const Picture timeline = scenePicture(scene, width);
  return caption == Caption::none ? timeline : stacked({captionPicture(*episode, width), timeline});
}

Scene comparisonScene(const std::shared_ptr<const Episode>& before,
                      const std::shared_ptr<const Episode>& after) {
  Scene scene;
  const auto add = [&](const QString& when, const std::shared_ptr<const Episode>& episode) {
    scene.addHeading(when.arg(verdictLine(tellStory(*episode), *episode->legend)),
                     toneOf(episode->summary.outcome));
    scene.add(episode);
  };
  add(Ui::tr("Before: %1"), before);
  const std::size_t secondHeading = scene.lanes.size();
  add(Ui::tr("After: %1"), after);
  if (const std::optional<EventIndex> parting = firstDifference(*before, *after)) {
    const auto timeIn = [&](const Episode& episode) {
      return *parting <= episode.lastIndex() ? episode[*parting].at : Instant::never();
    };
    SceneItem line{.form = SceneItem::Form::band,
                   .lane = 1,
                   .toLane = secondHeading - 1,
                   .from = std::min(timeIn(*before), timeIn(*after)),
                   .tone = &Theme::accent,
                   .label = Ui::tr("first difference"),
                   .weight = SceneItem::Weight::vital};
    line.to = line.from;
    scene.items.push_back(line);
    line.lane = secondHeading + 1;
    line.toLane = scene.lanes.size() - 1;
    scene.items.push_back(line);
  }
  return scene;
}

}  // namespace idemsim
