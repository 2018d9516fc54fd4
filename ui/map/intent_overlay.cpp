#include "ui/map/intent_overlay.h"

#include <set>
#include <span>

#include "simulation/kernel/quantities.h"
#include "simulation/language/api.h"
#include "simulation/story/snapshot.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

// Just short of a station, and just past the one before it.
constexpr double kAtStation = 0.999;
constexpr double kPastStation = 0.2;

bool isOfCode(const Station& station, const Legend& legend) {
  return station.id.kind == PartKind::calls || (station.layer && station.layer == legend.codeLayer);
}

// Follows an episode's events along the stations.
class Follower {
 public:
  Follower(const SystemMap& map, const Episode& episode, bool concealed)
      : map_(map),
        episode_(episode),
        ending_(concealed ? Outcome::correct : episode.summary.outcome),
        overlay_(map),
        layers_(episode.legend->layers.size()) {}

  void follow(const Event& event) {
    if (episode_.isOwn(event))
      std::visit([&](const auto& detail) { flows_.add(event.intent, event.actor, detail); },
                 event.detail);
    if (event.actor.role == Role::click && !walkers_.contains(authorOf(event)))
      walkers_[authorOf(event)] = {.lane = freeLane(0, 0), .own = episode_.isOwn(event)};
    if (!walkers_.contains(authorOf(event))) {
      const auto carried = lanesOfMessages_.find(event.cause);
      walkers_[authorOf(event)] = {.lane = carried != lanesOfMessages_.end() ? carried->second : 0,
                                   .own = episode_.isOwn(event)};
    }
    std::visit([&](const auto& detail) { follow(event, walkers_[authorOf(event)], detail); },
               event.detail);
  }

  // With the executions part of the way to where the next event takes them.
  MapOverlay overlayAt(const Event* next, Instant now, double towardsNext) && {
    Follower ahead = *this;
    if (next != nullptr && towardsNext > 0) ahead.follow(*next);
    for (const auto& [author, walker] : walkers_) {
      if (!walker.alive) continue;
      overlay_.travellers.push_back(
          {std::lerp(walker.place, ahead.walkers_[author].place, towardsNext), laneOf(walker.lane),
           toneOfWalker(walker), QString::number(author.actor.number)});
    }
    for (const Flight& flight : flights_) {
      if (flight.arrives <= now || flight.arrives == flight.leaves) continue;
      const double along =
          (now - flight.leaves).millis() / (flight.arrives - flight.leaves).millis();
      MapTraveller& traveller = overlay_.travellers.emplace_back(flight.traveller);
      traveller.place = std::lerp(traveller.place, flight.to, along);
    }
    noteCounts(map_, *episode_.legend, flows_, layers_, overlay_);
    return std::move(overlay_);
  }

 private:
  struct Walker {
    int lane = 0;
    bool own = true;
    bool alive = false;
    bool harms = false;
    bool acted = false;       // It has done the effect that it is at.
    bool stopped = false;     // By the gate that it has reached.
    std::size_t reached = 0;  // The last station that its line is drawn to.
    double place = 0;
    std::size_t works = 0;
  };
  struct Flight {
    MapTraveller traveller;
    double to;
    Instant leaves;
    Instant arrives;
  };

  static Author authorOf(const Event& event) { return {event.intent, event.actor}; }
  static int laneOf(int nth) { return nth % MapOverlay::kLanes; }
  static Tone toneOfWalker(const Walker& walker) {
    if (!walker.own) return &Theme::faint;
    if (walker.harms) return &Theme::bad;
    return walker.lane > 0 ? &Theme::caution : &Theme::ink;
  }

  int freeLane(std::size_t station, int wanted) {
    while (!usedLanes_.emplace(station, wanted).second) ++wanted;
    return wanted;
  }

  template <class Wanted>
  std::optional<std::size_t> firstStation(const Wanted& wanted) const {
    const auto found = std::ranges::find_if(map_.stations, wanted);
    if (found == map_.stations.end()) return std::nullopt;
    return static_cast<std::size_t>(found - map_.stations.begin());
  }

  std::optional<std::size_t> stationOf(PointId id, Role role, std::size_t works) const {
    const PointSpec& point = episode_.point(id);
    const auto isWork = [&](const Station& each) {
      return each.role == role && each.id.kind == PartKind::work;
    };
    const auto count = static_cast<std::size_t>(std::ranges::count_if(map_.stations, isWork));
    return firstStation([&](const Station& each) {
      if (each.role != role || point.kind == PointKind::renewal) return false;
      if (point.kind == PointKind::work)
        return isWork(each) && static_cast<std::size_t>(each.id.nth) == works % count;
      if (id == PointId::service_publish) return each.id.kind == PartKind::publish;
      if (id == PointId::commit) return each.id.kind == PartKind::commit;
      if (id == PointId::outbox) return each.id.kind == PartKind::outbox;
      if (isOfCode(each, *episode_.legend) && apiEntry(point.name) != nullptr &&
          point.kind != PointKind::write && point.kind != PointKind::charge)
        return each.store == episode_.legend->pointStores[id];
      return (each.effect && episode_.legend->effects[*each.effect].name == point.name) ||
             (each.layer && point.name.starts_with(each.id.name + '.'));
    });
  }

  // Three lanes show all that a room can follow, so later requests take the place of earlier ones.
  MapFlow& draw(std::vector<MapFlow>& flows, const Walker& walker, Tone tone) const {
    const int lane = laneOf(walker.lane);
    std::erase_if(flows, [&](const MapFlow& flow) { return flow.lane == lane; });
    return flows.emplace_back(MapFlow{{1, episode_.summary.id}, tone, lane});
  }

  void walk(Walker& walker, std::size_t station) {
    // One that was stopped may commit on its way back, having taken none of the steps between.
    if (walker.stopped && map_.stations[station].id.kind == PartKind::commit) return;
    walker.stopped = walker.stopped && walker.reached >= station;
    walker.acted = walker.acted && walker.reached >= station;
    while (walker.reached < station)
      draw(overlay_.stations[++walker.reached].arriving, walker, toneOfWalker(walker));
    walker.place = static_cast<double>(station) + kAtStation;
  }

  void cut(std::size_t station, int lane, Glyph glyph) {
    for (MapFlow& flow : overlay_.stations[station].arriving) {
      if (flow.lane == laneOf(lane)) flow.cut = glyph;
    }
  }

  void noteTrouble(const Event& event, std::optional<std::size_t> station, const QString& what,
                   Glyph glyph) {
    if (!station || !episode_.isOwn(event)) return;
    std::vector<MapNote>& notes = overlay_.stations[*station].notes;
    if (notes.size() < 2 && std::ranges::count(notes, what, &MapNote::text) == 0)
      notes.push_back({what, &Theme::caution, glyph});
  }

  template <class Other>
  void follow(const Event& /*event*/, Walker& /*walker*/, const Other& /*detail*/) {}

  void follow(const Event& event, Walker& walker, const event::Sent& sent) {
    const bool reply = isReply(sent.leg);
    const auto link = static_cast<PointId>(indexOf(sent.link) - (reply ? 1 : 0));
    const std::size_t station =
        *firstStation([&](const Station& each) { return each.link == link; });
    const auto gap = static_cast<double>(station);
    Walker message = walker;
    Flight flight{{gap, 0, nullptr, {}, reply}, gap + kAtStation, event.at, sent.arrives};
    if (reply) {
      flight.traveller.place = event.actor.isExecution() ? walker.place : gap + kAtStation;
      flight.to = gap;
      if (sent.lost) cut(station, walker.lane, Glyph::cross);
    } else {
      message.lane = freeLane(station, walker.lane);
      message.harms = false;
      MapFlow& flow = draw(overlay_.stations[station].arriving, message, toneOfWalker(message));
      flow.arrives = !sent.lost;
      if (sent.lost) flow.cut = Glyph::cross;
      lanesOfMessages_[episode_.indexOfEvent(event)] = message.lane;
    }
    if (sent.lost) flight.to = gap + 0.5;
    flight.traveller.lane = laneOf(message.lane);
    flight.traveller.tone = toneOfWalker(message);
    flights_.push_back(flight);
  }

  void follow(const Event& event, Walker& walker, const event::Began& /*began*/) {
    const std::size_t handler = *firstStation([&](const Station& each) {
      return each.id.kind == PartKind::handler && each.role == event.actor.role;
    });
    const bool isRelay = event.actor.role == Role::relay;
    if (isRelay) walker.lane = freeLane(handler, 0);
    walker.alive = true;
    walker.reached = isRelay ? handler - 1 : handler;
    walk(walker, handler);
  }

  void follow(const Event& event, Walker& walker, const event::StepStarted& step) {
    if (const auto station = stationOf(step.point, event.actor.role, walker.works))
      walk(walker, *station);
  }

  void follow(const Event& event, Walker& walker, const event::StepLanded& step) {
    const auto station = stationOf(step.point, event.actor.role, walker.works);
    if (step.point == PointId::work) ++walker.works;
    if (step.result == StepResult::down)
      noteTrouble(event, station, Ui::tr("cache down"), Glyph::bolt);
    if (step.result == StepResult::failed)
      noteTrouble(event, station, Ui::tr("refuses"), Glyph::bolt);
    if (step.result == StepResult::too_late)
      noteTrouble(event, station, Ui::tr("out of time"), Glyph::clock);
    if (step.replyLost) noteTrouble(event, station, Ui::tr("reply lost"), Glyph::cross);
  }

  void follow(const Event& event, Walker& walker, const event::Struck& struck) {
    const auto station = stationOf(struck.point, event.actor.role, walker.works);
    if (station && walker.alive) walk(walker, *station);
    if (struck.kind == FaultKind::error) noteTrouble(event, station, Ui::tr("throws"), Glyph::bolt);
    if (struck.kind == FaultKind::crash && station) {
      const QString crash = shown(faultName(struck.kind, episode_.point(struck.point), {}));
      noteTrouble(event, station,
                  *station < walker.reached ? Ui::tr("On the way back: %1").arg(crash) : crash,
                  Glyph::bolt);
    }
    if (struck.kind == FaultKind::pause)
      noteTrouble(event, station, Ui::tr("paused %1").arg(qString(roundedDuration(struck.length))),
                  Glyph::pause);
  }

  void follow(const Event& /*event*/, Walker& walker, const event::Ended& ended) {
    walker.alive = false;
    // On its way back out, a bolt on its line would say that it never got farther.
    if (ended.crashed && static_cast<std::size_t>(walker.place) == walker.reached && !walker.acted)
      cut(walker.reached, walker.lane, Glyph::bolt);
  }

  void follow(const Event& event, Walker& /*walker*/, const event::Heard& heard) {
    if (heard.answer != Answer::timeout || event.actor.isExecution()) return;
    noteTrouble(event,
                firstStation([&](const Station& each) { return each.role == event.actor.role; }),
                Ui::tr("timeout"), Glyph::clock);
  }

  void follow(const Event& event, Walker& walker, const event::Judged& judged) {
    const auto station = firstStation([&](const Station& each) {
      return each.layer == judged.layer &&
             (judged.layer != episode_.legend->codeLayer || each.role == event.actor.role);
    });
    if (!station) return;
    walk(walker, *station);
    const bool harms =
        walker.own && bearsOn(judged.verdict, ending_) && episode_.summary.layer == judged.layer;
    if (walker.own) layers_[indexOf(judged.layer)].add(judged.verdict, judged.cause, event.intent);
    if (walker.own && judged.layer == episode_.legend->codeLayer)
      flows_.onCode[event.actor.role].add(judged.verdict, judged.cause, event.intent);
    if (harms) flows_.blamed[{judged.layer, ending_}] = {1, event.intent};
    StationOverlay& here = overlay_.stations[*station];
    if (judged.verdict == Verdict::caught || judged.verdict == Verdict::wrongful) {
      draw(judged.verdict == Verdict::caught ? here.caught : here.wronglyStopped, walker,
           walker.own ? toneOf(judged.verdict, ending_) : &Theme::faint);
      walker.stopped = true;
      // A provider answers as it did before, and the handler goes on beyond the effect.
      if (map_.stations[*station].isGuard()) {
        while (map_.stations[walker.reached].isGuard()) ++walker.reached;
      }
      return;
    }
    walker.harms = walker.harms || harms;
    // Code is judged when its effect lands, which is past its gate.
    if (judged.layer == episode_.legend->codeLayer) {
      for (std::size_t past = *station + 1; past <= walker.reached; ++past)
        draw(overlay_.stations[past].arriving, walker, toneOfWalker(walker));
      return walk(walker, walker.reached);
    }
    const std::size_t next = *station + 1;
    if (next == map_.stations.size() || map_.stations[next].role != event.actor.role) return;
    walk(walker, next);
    walker.place = static_cast<double>(next) + kPastStation;
  }

  void follow(const Event& event, Walker& walker, const event::Effect& effect) {
    const auto station = firstStation([&](const Station& each) {
      return each.id.kind == PartKind::effect && each.effect == effect.effect &&
             each.role == event.actor.role;
    });
    if (!station || effect.state == EffectState::rolled_back) return;
    walk(walker, *station);
    walker.acted = true;
    if (effect.count < 2 || effect.state != EffectState::applied || !episode_.isOwn(event)) return;
    if (ending_ == Outcome::duplicated && !episode_.summary.layer && flows_.unguarded.empty())
      flows_.unguarded[{effect.effect, {}}] = {ending_, episode_.summary.cause, {1, event.intent}};
    draw(overlay_.stations[*station].arriving, walker, &Theme::bad);
  }

  void follow(const Event& event, Walker& walker, const event::RowChanged& row) {
    if (row.key.space != KeySpace::outbox || event.actor.role != Role::service) return;
    if (const auto station = stationOf(PointId::outbox, Role::service, 0)) walk(walker, *station);
  }

  const SystemMap& map_;
  const Episode& episode_;
  Outcome ending_;
  MapOverlay overlay_;
  FlowCounts flows_;
  std::vector<LayerTally> layers_;
  std::map<Author, Walker> walkers_;
  std::map<EventIndex, int> lanesOfMessages_;
  std::set<std::pair<std::size_t, int>> usedLanes_;
  std::vector<Flight> flights_;
};

bool isStoredBy(const Station& station, const Snapshot::Line& line, const Legend& legend) {
  if (line.effect) return station.id.kind == PartKind::effect && station.effect == line.effect;
  if (line.key.isNone()) return false;
  if (line.key.isText())
    return isOfCode(station, legend) && station.store == line.store &&
           (station.role == Role::consumer) == (line.by == Role::consumer);
  if (line.key.belongsToLayer()) return station.layer == line.key.layer();
  return line.key.space == KeySpace::outbox && station.id.kind == PartKind::outbox;
}

MapNote entryOf(const Snapshot::Line& line, const Legend& legend) {
  if (line.effect) {
    if (line.pending) return {Ui::tr("uncommitted"), &Theme::caution, Glyph::hollow_square};
    if (!line.detail.empty()) return {shown(commaList({line.subject, line.detail})), &Theme::faint};
    if (line.count == 0) return {shown(line.subject), &Theme::faint};
    return line.count > 1 ? MapNote{shown(line.subject), &Theme::bad, Glyph::twin, true}
                          : MapNote{shown(line.subject), &Theme::good, Glyph::square};
  }
  const Text ids =
      line.key.isText() ? Text::verbatim(legend.nameOf(line.key)) : legend.wordsForIds(line.key);
  if (line.gone) return {shown(Text::tr("%1: %2").arg(ids).arg(line.detail)), &Theme::faint};
  if (line.pending) return {shown(ids), &Theme::caution, Glyph::hollow_square};
  const bool isMessage = line.key.space == KeySpace::outbox;
  return {shown(isMessage ? line.detail : ids), &Theme::accent, Glyph::square};
}

}  // namespace

MapOverlay intentOverlay(const SystemMap& map, const Episode& episode, const MapMoment& moment) {
  Follower follower(map, episode, moment.concealed);
  for (const Event& event : std::span(episode.events).first(indexOf(moment.cursor) + 1))
    follower.follow(event);
  const Event& last = episode[moment.cursor];
  const Event* next = moment.cursor < episode.lastIndex() ? &last + 1 : nullptr;
  const Instant now =
      next == nullptr ? last.at : last.at + (next->at - last.at).scaled(moment.towardsNext);
  MapOverlay overlay = std::move(follower).overlayAt(next, now, moment.towardsNext);
  for (const Snapshot::Line& line : snapshotAt(episode, moment.cursor, now).lines) {
    const auto station = std::ranges::find_if(map.stations, [&](const Station& each) {
      return each.store && isStoredBy(each, line, *episode.legend);
    });
    if (station == map.stations.end()) continue;
    overlay.stations[static_cast<std::size_t>(station - map.stations.begin())].entries.push_back(
        entryOf(line, *episode.legend));
  }
  return overlay;
}

}  // namespace idemsim
