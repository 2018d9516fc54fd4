#include "ui/web/episode_json.h"

#include <algorithm>

#include "simulation/story/narration.h"
#include "ui/map/intent_overlay.h"
#include "ui/map/map_drawing.h"
#include "ui/timeline/episode_picture.h"
#include "ui/timeline/scene_layout.h"
#include "ui/web/film.h"

namespace idemsim {
namespace {

constexpr int kFilmWidth = 860;
constexpr std::size_t kMostMoments = 24;

std::vector<EventIndex> momentsToShow(const Episode& episode, const Story& story,
                                      std::optional<EventIndex> lastOpen) {
  const EventIndex last = lastOpen.value_or(episode.lastIndex());
  std::vector<EventIndex> keys = story.keyMoments;
  std::erase_if(keys, [&](EventIndex each) { return each >= last; });
  std::set<EventIndex> moments{last};
  if (!lastOpen && story.deciding != EventIndex::none) moments.insert(story.deciding);
  const std::size_t count = std::min(keys.size(), kMostMoments);
  for (std::size_t i = 0; i < count; ++i) moments.insert(keys[i * keys.size() / count]);
  return {moments.begin(), moments.end()};
}

WebJson timelineFilm(const std::shared_ptr<const Episode>& episode,
                     const std::vector<EventIndex>& moments, bool concealed) {
  constexpr double kTallest = 2000;
  Scene scene;
  scene.add(episode);
  SceneView view{QSizeF(kFilmWidth, 0), pictureFont(), theme(Shade::light)};
  view.size.setHeight(std::ceil(std::min(kTallest, roomyHeight(scene, view))));
  view.followed = episode.get();
  view.concealed = concealed;
  const TimeScale scale(scene.moments, TimeMode::folded);
  std::optional<Film> film;
  for (const EventIndex moment : moments) {
    view.cursor = moment;
    view.now = (*episode)[moment].at;
    const SceneLayout layout = layOutScene(scene, scale, view);
    if (!film) film.emplace(view.size, QSizeF(layout.plot.left(), layout.plot.bottom()));
    film->addFrame(layout.list, layout.ruler.x(*view.now));
  }
  return film->json();
}

MapLayout layOutFilmedMap(const SystemMap& map, const MapOverlay& fullest) {
  constexpr int kMostPixels = 17;
  return layOutMap(map, fullest, {QSizeF(kFilmWidth, 0), pictureFont(14), kMostPixels});
}

WebJson mapFilm(const SystemMap& map, const Episode& episode,
                const std::vector<EventIndex>& moments, bool concealed) {
  const MapLayout layout = layOutFilmedMap(map, intentOverlay(map, episode, {episode.lastIndex()}));
  Film film(layout.size);
  for (const EventIndex moment : moments) {
    const MapOverlay overlay = intentOverlay(map, episode, {moment, 0, concealed});
    film.addFrame(drawMap(map, layout, overlay, theme(Shade::light)).list);
  }
  return film.json();
}

}  // namespace

WebJson episodeJson(const std::shared_ptr<const Episode>& episode, const Scenario& scenario,
                    const Catalogue& catalogue, std::optional<EventIndex> lastOpen) {
  const Story story = tellStory(*episode);
  const std::vector<EventIndex> moments = momentsToShow(*episode, story, lastOpen);
  const bool concealed = lastOpen.has_value();
  WebJson made{{"timeline", timelineFilm(episode, moments, concealed)},
               {"map", mapFilm(systemMapOf(scenario, catalogue), *episode, moments, concealed)},
               {"start", moments.size() - 1}};
  for (const EventIndex moment : moments) {
    const Event& event = (*episode)[moment];
    if (!concealed && moment == story.deciding) made["start"] = made["moments"].size();
    made["moments"].push_back({{"time", sinceFirstClick(episode->summary, event.at)},
                               {"words", shown(narrate(*episode, event))}});
  }
  if (concealed) return made;
  made["story"] = {{"outcome", shown(describe(story.outcome).label)},
                   {"isHarm", isHarm(story.outcome)},
                   {"facts", shown(factsOf(story, *episode->legend))},
                   {"why", shown(story.why)}};
  return made;
}

WebJson systemJson(const Scenario& scenario, const Catalogue& catalogue) {
  const SystemMap map = systemMapOf(scenario, catalogue);
  const MapOverlay bare(map);
  const MapLayout layout = layOutFilmedMap(map, bare);
  Film film(layout.size);
  film.addFrame(drawMap(map, layout, bare, theme(Shade::light)).list);
  return film.json();
}

}  // namespace idemsim
