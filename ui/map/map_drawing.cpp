#include "ui/map/map_drawing.h"

#include <QPainterPath>
#include <ranges>

#include "simulation/kernel/quantities.h"
#include "ui/common/words.h"
#include "ui/map/note_lines.h"

namespace idemsim {
namespace {

using MapShape = DrawList::Shape::Kind;

// In heights of a line of text.
constexpr double kFullFlow = 1.15;
constexpr double kThinnestFlow = 0.16;
constexpr double kLanePitch = 1.08;
// Lanes draw together where they turn down to the next row.
constexpr double kLaneSpread = 0.35;

std::optional<Glyph> iconOf(const Station& station) {
  switch (station.id.kind) {
    case PartKind::caller: return Glyph::person;
    case PartKind::hop: return Glyph::next_key;
    case PartKind::handler: return station.role == Role::relay ? Glyph::clock : Glyph::server;
    case PartKind::broker: return Glyph::queue;
    default: return std::nullopt;
  }
}

QPointF pointAlong(const QPolygonF& way, double share, double clearance) {
  QPainterPath path;
  path.addPolygon(way);
  const double length = std::lerp(clearance, path.length() - clearance, share);
  return path.pointAtPercent(path.percentAtLength(length));
}

class MapPainter {
 public:
  MapPainter(const SystemMap& map, const MapLayout& layout, const MapOverlay& overlay,
             const Theme& colours)
      : map_(map),
        layout_(layout),
        overlay_(overlay),
        colours_(colours),
        em_(layout.em),
        out_{{layout.font, colours}},
        list_(out_.list) {}

  MapDrawing draw() && {
    list_.fill({{0, 0}, layout_.size}, colours_.paper);
    for (const auto& [box, isTransaction] : layout_.frames) {
      list_.panel(isTransaction ? MapShape::dashed_panel : MapShape::panel, box,
                  isTransaction ? colours_.accent : colours_.rule,
                  isTransaction ? QColor() : colours_.panel, isTransaction ? 1.4 : 1);
    }
    for (std::size_t i = 1; i < map_.stations.size(); ++i) drawWay(i);
    drawOutcomeFlows();
    for (std::size_t i = 0; i < map_.stations.size(); ++i) drawStation(i);
    for (const MapLayout::Store& store : layout_.stores) drawStore(store);
    for (std::size_t i = 0; i < map_.stations.size(); ++i) drawNotes(i);
    drawOutcomes();
    drawTravellers();
    return std::move(out_);
  }

 private:
  double widthOf(const Tally& tally) const {
    const double share = static_cast<double>(tally.count) / static_cast<double>(overlay_.widest);
    return em_ * std::max(kThinnestFlow, kFullFlow * share);
  }
  double offsetOf(int lane) const { return em_ * kLanePitch * (lane == 2 ? 1 : -lane); }
  // The bulk of a run is paler than its exceptions.
  QColor colourOf(Tone tone, bool isBulk) const {
    return isBulk ? colours_.tint(colours_.*tone, 0.5) : colours_.*tone;
  }

  void offer(const QRectF& box, const Tally& tally, const QString& words, bool isFlow = false) {
    if (tally.example != IntentId::none)
      out_.subjects.push_back({box, std::nullopt, tally.example, words, isFlow});
  }

  void drawArrow(QPolygonF way, const QColor& colour, double weight) {
    const QPointF end = way.takeLast();
    if (way.size() > 1) list_.ribbon(way, colour, weight);
    list_.line(MapShape::arrow, way.last(), end, colour, weight);
  }

  void drawWay(std::size_t station) {
    const StationOverlay& here = overlay_.stations[station];
    double whole = 0;
    for (const MapFlow& flow : here.arriving) whole += flow.lane ? 0 : widthOf(flow.tally);
    if (whole == 0)
      drawArrow(layout_.wayTo(station), colours_.tint(colours_.faint, 0.55), em_ * 0.1);
    double top = -whole / 2;
    for (const MapFlow& flow : here.arriving) {
      if (flow.lane) {
        drawRequest(station, flow);
        continue;
      }
      const double width = widthOf(flow.tally);
      const QPolygonF way = layout_.wayTo(station, top + width / 2);
      list_.ribbon(way, colourOf(flow.tone, flow.tone == &Theme::faint), width);
      offer(QRectF(way[way.size() - 2], way.last()).adjusted(0, -width / 2, 0, width / 2),
            flow.tally, qString(groupedDigits(flow.tally.count)), true);
      top += width;
    }
    for (const MapFlow& flow : here.caught) drawBounce(station, flow, -whole / 2, -1);
    for (const MapFlow& flow : here.wronglyStopped) drawBounce(station, flow, whole / 2, 1);
  }

  void drawRequest(std::size_t station, const MapFlow& flow) {
    const QPolygonF way = layout_.wayTo(station, offsetOf(*flow.lane), kLaneSpread);
    const QPointF middle = QLineF(way[way.size() - 2], way.last()).center();
    const QColor colour = colours_.*flow.tone;
    const double weight = em_ * (flow.tone == &Theme::bad ? 0.19 : 0.14);
    if (flow.arrives) {
      drawArrow(way, colour, weight);
    } else {
      list_.ribbon(QPolygonF(way.first(way.size() - 1)) << middle, colour, weight);
    }
    if (!flow.cut) return;
    list_.glyph(Glyph::dot, middle, em_ * 0.66, colours_.paper);
    list_.glyph(*flow.cut, middle, em_ * 0.44, colours_.caution);
  }

  // Off the layer's face and back. `side` is -1 for up.
  void drawBounce(std::size_t station, const MapFlow& flow, double edge, double side) {
    const QRectF& box = layout_.cells[station].box;
    if (flow.lane) {
      edge = offsetOf(*flow.lane);
      if (*flow.lane != 0) side = edge < 0 ? -1 : 1;
    }
    const double width = flow.lane ? em_ * 0.19 : widthOf(flow.tally);
    const QPointF hit(box.left(), box.center().y() + edge);
    const QPointF away(box.left() - em_ * 1.5, box.center().y() + side * em_ * 2.15);
    list_.line(MapShape::arrow, hit, away, colours_.*flow.tone, width);
    offer(QRectF(hit, away).normalized(), flow.tally, qString(groupedDigits(flow.tally.count)),
          true);
  }

  void drawCentred(const QString& text, QPointF centre, const QColor& colour, Lettering lettering) {
    list_.text(text, centre - QPointF(list_.textBox(text, {}, lettering).width() / 2, 0), colour,
               lettering);
  }

  void drawBox(const Station& station, const QRectF& box, Tone tone) {
    if (station.refused)
      return list_.panel(MapShape::dashed_panel, box, colours_.caution, colours_.paper, 2);
    if (station.id.kind == PartKind::layer) {
      const QColor edge = colours_.*tone;
      return list_.panel(MapShape::panel, box, edge, colours_.tint(edge, 0.14),
                         em_ * (tone == &Theme::bad ? 0.2 : 0.13));
    }
    const bool wraps =
        station.id.kind == PartKind::transaction || station.id.kind == PartKind::commit;
    list_.panel(MapShape::panel, box, wraps ? colours_.accent : colours_.faint, colours_.paper,
                station.id.kind == PartKind::effect ? em_ * 0.11 : 1);
  }

  void drawStation(std::size_t index) {
    const Station& station = map_.stations[index];
    const MapLayout::Cell& cell = layout_.cells[index];
    const double x = cell.box.center().x();
    if (station.store) {
      const auto store = std::ranges::find_if(layout_.stores, [&](const MapLayout::Store& each) {
        return each.box.top() > cell.box.bottom();
      });
      list_.line(MapShape::line, {x, cell.box.bottom()}, {x, store->box.top()}, colours_.faint,
                 1.4);
    }
    drawBox(station, cell.box, overlay_.stations[index].edge);
    const std::optional<Glyph> icon = iconOf(station);
    const double iconHeight = icon ? em_ * (cell.title.size() > 1 ? 1.05 : 1.5) : 0;
    const double detail = cell.detail.isEmpty() ? 0 : list_.lineHeight(MapLayout::kDetail);
    double y = cell.box.center().y() -
               (iconHeight + em_ * static_cast<double>(cell.title.size()) + detail) / 2;
    if (icon) list_.glyph(*icon, {x, y + iconHeight / 2}, iconHeight * 0.42, colours_.ink);
    y += iconHeight;
    for (const QString& line : cell.title) {
      drawCentred(line, {x, y + em_ / 2}, station.refused ? colours_.caution : colours_.ink,
                  MapLayout::kTitle);
      y += em_;
    }
    if (detail > 0)
      drawCentred(cell.detail, {x, y + detail / 2}, colours_.faint, MapLayout::kDetail);
    out_.subjects.push_back(
        {cell.box, station.id, IntentId::none, (station.title + '\n' + station.detail).trimmed()});
  }

  void drawStore(const MapLayout::Store& store) {
    const MapPart& part = map_.stores.at(store.id);
    list_.panel(MapShape::panel, store.box, colours_.faint, colours_.stripe);
    const QString title =
        list_.wrapped(part.title, store.box.width() - em_ * 1.5, 1, MapLayout::kTitle).value(0);
    const double width = list_.textBox(title, {}, MapLayout::kTitle).width() + em_;
    const QPointF at(store.box.center().x() - width / 2, store.box.top() + em_ * 0.75);
    list_.glyph(Glyph::drum, at + QPointF(em_ * 0.38, 0), em_ * 0.38, colours_.faint);
    list_.text(title, at + QPointF(em_, 0), colours_.faint, MapLayout::kTitle);
    out_.subjects.push_back({store.box, part.id, IntentId::none, part.title});
  }

  void drawNotes(std::size_t index) {
    const MapLayout::Cell& cell = layout_.cells[index];
    const StationOverlay& here = overlay_.stations[index];
    const auto placed = [&](const MapNote& note, const QRectF& box) {
      offer(box, note.tally, note.text);
    };
    const NoteLines notes(list_, here.notes, cell.notes.size());
    notes.draw(list_, {cell.box.center().x(), cell.notes.bottom() - notes.size().height()}, placed);
    const NoteLines entries(list_, here.entries, cell.entries.size(), NoteLines::kInStore);
    entries.draw(list_, {cell.box.center().x(), cell.entries.top()}, placed);
  }

  QPointF outcomeAt(std::size_t index) const {
    const QRectF& box = layout_.outcomes;
    return {box.left(), box.top() + box.height() * (static_cast<double>(index) + 0.5) /
                                        static_cast<double>(overlay_.outcomes.size())};
  }

  void drawOutcomeFlows() {
    constexpr int kSteps = 16;
    const QRectF& last = layout_.cells.back().box;
    double top = last.center().y();
    for (const MapNote& outcome : overlay_.outcomes) top -= widthOf(outcome.tally) / 2;
    for (std::size_t i = 0; i < overlay_.outcomes.size(); ++i) {
      const MapNote& outcome = overlay_.outcomes[i];
      const double width = widthOf(outcome.tally);
      QPolygonF curve;
      for (int step = 0; step <= kSteps; ++step) {
        const double along = static_cast<double>(step) / kSteps;
        curve << QPointF(
            std::lerp(last.right(), outcomeAt(i).x(), along),
            std::lerp(top + width / 2, outcomeAt(i).y(), along * along * (3 - 2 * along)));
      }
      list_.ribbon(curve, colourOf(outcome.tone, !outcome.bold), width);
      offer(QRectF(curve[kSteps / 2], curve.last())
                .normalized()
                .adjusted(0, -width / 2, 0, width / 2),
            outcome.tally, outcome.text, true);
      top += width;
    }
  }

  void drawOutcomes() {
    for (std::size_t i = 0; i < overlay_.outcomes.size(); ++i) {
      const MapNote& outcome = overlay_.outcomes[i];
      const QColor colour = colours_.*outcome.tone;
      list_.glyph(*outcome.glyph, outcomeAt(i) + QPointF(em_ * 0.65, 0), em_ * 0.38, colour);
      list_.text(outcome.text, outcomeAt(i) + QPointF(em_ * 1.25, 0), colour, {outcome.bold});
      offer(list_.shapes.back().box.adjusted(-em_, 0, 0, 0), outcome.tally, outcome.text);
    }
  }

  void drawTravellers() {
    for (const MapTraveller& traveller : overlay_.travellers) {
      const auto station = static_cast<std::size_t>(traveller.place);
      if (station == 0 || station >= layout_.cells.size()) continue;
      const double radius = em_ * (traveller.number.isEmpty() ? 0.36 : 0.52);
      const QPointF at = pointAlong(layout_.wayTo(station, offsetOf(traveller.lane), kLaneSpread),
                                    traveller.place - static_cast<double>(station), radius);
      const QColor colour = colours_.*traveller.tone;
      list_.shapes.push_back({.kind = MapShape::badge,
                              .box = {at.x() - radius, at.y() - radius, 2 * radius, 2 * radius},
                              .colour = traveller.returning ? colour : colours_.paper,
                              .weight = traveller.returning ? em_ * 0.14 : 1,
                              .text = traveller.number,
                              .lettering = {true, traveller.number.size() > 1 ? 0.6 : 0.85},
                              .inside = traveller.returning ? colours_.paper : colour});
    }
  }

  const SystemMap& map_;
  const MapLayout& layout_;
  const MapOverlay& overlay_;
  const Theme& colours_;
  double em_;
  MapDrawing out_;
  DrawList& list_;
};

}  // namespace

const MapSubject* MapDrawing::subjectAt(QPointF point) const {
  // The smallest, so that a thin flow can be hit beside a wide one, and an entry within its store.
  const MapSubject* found = nullptr;
  for (const MapSubject& subject : subjects) {
    if (subject.box.adjusted(0, -2, 0, 2).contains(point) &&
        (found == nullptr || subject.box.height() < found->box.height()))
      found = &subject;
  }
  return found;
}

MapDrawing drawMap(const SystemMap& map, const MapLayout& layout, const MapOverlay& overlay,
                   const Theme& colours) {
  return MapPainter(map, layout, overlay, colours).draw();
}

}  // namespace idemsim
