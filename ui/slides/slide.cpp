#include "ui/slides/slide.h"

#include "simulation/story/narration.h"
#include "simulation/story/snapshot.h"
#include "ui/common/words.h"
#include "ui/map/intent_overlay.h"
#include "ui/map/map_drawing.h"
#include "ui/timeline/episode_picture.h"
#include "ui/timeline/scene_layout.h"

namespace idemsim {
namespace {

constexpr double kSlideMargin = 20;
constexpr QRectF kSlidePicture(kSlideMargin, 84, kSlideSize.width() - 2 * kSlideMargin, 436);
constexpr double kPanesTop = 532;
constexpr int kPaneLines = 8;

Picture mapOnSlide(const SlideSource& source) {
  const SystemMap map = systemMapOf(source.scenario, *source.catalogue);
  const Episode& episode = *source.episode;
  const MapLayout layout = layOutMap(map, intentOverlay(map, episode, {episode.lastIndex()}),
                                     {kSlidePicture.size(), pictureFont(16), 24});
  return drawMap(map, layout, intentOverlay(map, episode, {source.cursor}), theme(Shade::light))
      .list.picture(layout.size);
}

Picture timelineOnSlide(const SlideSource& source) {
  Scene scene;
  scene.add(source.episode);
  const TimeScale scale(scene.moments, TimeMode::folded);
  SceneView view{kSlidePicture.size(), pictureFont(14), theme(Shade::light)};
  view.now = (*source.episode)[source.cursor].at;
  view.followed = source.episode.get();
  view.cursor = source.cursor;
  view.font = fillingFont(scene, view);
  view.size.rheight() += std::ceil(layOutScene(scene, scale, view).overflow);
  return layOutScene(scene, scale, view).list.picture(view.size);
}

void drawSlideHeading(DrawList& list, const SlideSource& source) {
  const Episode& episode = *source.episode;
  const Event& event = episode[source.cursor];
  const Story story = tellStory(episode);
  const auto say = [&](const QString& words, double y, const QColor& colour, Lettering lettering) {
    list.text(list.wrapped(words, kSlidePicture.width(), 1, lettering).value(0), {kSlideMargin, y},
              colour, lettering);
  };
  const QString heading =
      sinceFirstClick(episode.summary, event.at) + "   " + shown(narrate(episode, event));
  const double room = kSlidePicture.width() / list.textBox(heading, {}, {true}).width();
  say(heading, 28, list.colours.ink, {true, std::clamp(room * 0.94, 0.9, 1.35)});
  if (source.cursor < story.deciding) return;
  say(shown(describe(story.outcome).label) + "  ·  " + shown(factsOf(story, *episode.legend)), 60,
      list.colours.of(story.outcome), {true});
}

struct PaneLine {
  QString text;
  bool marked = false;
  bool faint = false;
};

// As many lines as fit, around the one in focus.
void drawPane(DrawList& list, const QRectF& box, const QString& title,
              const std::vector<PaneLine>& lines, std::ptrdiff_t focus, Lettering lettering) {
  const double pitch = box.height() / (kPaneLines + 1);
  list.text(title, {box.left(), box.top() + pitch / 2}, list.colours.faint, {true});
  const std::ptrdiff_t count = std::ssize(lines);
  const std::ptrdiff_t first = std::clamp<std::ptrdiff_t>(
      focus - kPaneLines / 2, 0, std::max<std::ptrdiff_t>(0, count - kPaneLines));
  for (std::ptrdiff_t i = first; i < std::min(count, first + kPaneLines); ++i) {
    const PaneLine& line = lines[static_cast<std::size_t>(i)];
    const double top = box.top() + pitch * static_cast<double>(i - first + 1);
    if (line.marked)
      list.fill({box.left(), top, box.width(), pitch}, list.colours.tint(list.colours.accent));
    list.text(list.wrapped(line.text, box.width() - 8, 1, lettering).value(0),
              {box.left() + 4, top + pitch / 2}, line.faint ? list.colours.faint : list.colours.ink,
              lettering);
  }
}

void drawSlidePanes(DrawList& list, const SlideSource& source) {
  const Episode& episode = *source.episode;
  const Snapshot snapshot = snapshotAt(episode, source.cursor, episode[source.cursor].at);
  QRectF box(kSlideMargin, kPanesTop, kSlidePicture.width() / 2 - 10,
             kSlideSize.height() - kPanesTop - 8);
  std::vector<PaneLine> lines;
  std::ptrdiff_t focus = 0;
  for (const CodeLine& code : episode.legend->listing) {
    QStringList numbers;
    for (const Snapshot::Cursor& cursor : snapshot.cursors) {
      if (!isAtLine(episode, source.cursor, cursor, lines.size())) continue;
      numbers << QString::number(cursor.execution.actor.number);
      if (cursor.acting || focus == 0) focus = std::ssize(lines);
    }
    const QString mark = numbers.isEmpty() ? QString() : "▶" + numbers.join(',');
    lines.push_back(
        {mark.leftJustified(5) + qString(code.shown()), !numbers.isEmpty(), !code.step});
  }
  drawPane(list, box, Ui::tr("Code"), lines, focus, {.code = true});
  lines.clear();
  focus = 0;
  for (const Snapshot::Line& line : snapshot.lines) {
    if (line.justChanged) focus = std::ssize(lines);
    lines.push_back({shown(Text::tr("%1: %2")
                               .arg(episode.legend->stores[line.store])
                               .arg(commaList({line.subject, line.detail}))),
                     line.justChanged, line.gone});
  }
  box.moveRight(kSlidePicture.right());
  drawPane(list, box, Ui::tr("State at the cursor"), lines, focus, {});
}

}  // namespace

Picture slideOf(const SlideSource& source) {
  DrawList words{pictureFont(16), theme(Shade::light)};
  drawSlideHeading(words, source);
  drawSlidePanes(words, source);
  const Picture picture =
      source.picture == SlidePicture::map ? mapOnSlide(source) : timelineOnSlide(source);
  // A slide cannot scroll, so what is too large for it is made smaller.
  const double scale = std::min({1.0, kSlidePicture.height() / picture.size.height(),
                                 kSlidePicture.width() / picture.size.width()});
  return {kSlideSize, [=](QPainter& painter) {
            words.paint(painter);
            painter.save();
            painter.translate(kSlidePicture.center().x() - picture.size.width() * scale / 2,
                              kSlidePicture.top());
            painter.scale(scale, scale);
            picture.paint(painter);
            painter.restore();
          }};
}

std::vector<Picture> slideSeriesOf(SlideSource source) {
  constexpr std::size_t kMostSlides = 200;
  const Story story = tellStory(*source.episode);
  std::vector<Picture> slides;
  for (const EventIndex moment : story.keyMoments) {
    if (slides.size() >= kMostSlides && moment != story.deciding) continue;
    source.cursor = moment;
    slides.push_back(slideOf(source));
  }
  return slides;
}

}  // namespace idemsim
