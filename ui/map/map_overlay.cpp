#include "ui/map/map_overlay.h"

#include "simulation/kernel/quantities.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

QString digitsOf(const Tally& tally) { return qString(groupedDigits(tally.count)); }

MapNote troubleNote(const QString& what, Glyph glyph, const Tally& tally) {
  return {tally.count == 1 ? what : what + " ×" + digitsOf(tally), &Theme::caution, glyph, false,
          tally};
}

// The link that a station sends on. What a handler publishes is noted at the broker.
std::optional<PointId> linkFrom(const SystemMap& map, std::size_t station) {
  const std::optional<PointId> link =
      station + 1 < map.stations.size() ? map.stations[station + 1].link : std::nullopt;
  return link == PointId::publish ? std::nullopt : link;
}

void noteUnguarded(EffectId effect, const FlowCounts& flows, std::vector<MapNote>& notes) {
  for (const auto& [whose, harm] : flows.unguarded) {
    if (whose.first != effect) continue;
    notes.push_back(
        {Ui::tr("%1: %2").arg(countedAs(harm.tally, describe(Outcome::duplicated).label),
                              shown(harm.cause->label)),
         &Theme::bad, Glyph::twin, true, harm.tally});
  }
}

void noteLosses(PointId link, const Legend& legend, const FlowCounts& flows,
                std::vector<MapNote>& notes) {
  for (const PointId way : {link, static_cast<PointId>(indexOf(link) + 1)}) {
    if (flows.lost[way].count == 0) continue;
    notes.push_back(troubleNote(Ui::tr("%1 lost").arg(shown(legend.points[way].label)),
                                Glyph::cross, flows.lost[way]));
  }
}

void noteVerdict(const LayerTally& layer, Verdict verdict, std::vector<MapNote>& notes) {
  const Tally& tally = layer.verdicts[verdict];
  if (tally.count == 0) return;
  QString text = countedAs(tally, describe(verdict).label);
  // A cause is named only where it is that of them all.
  for (const CauseTally& each : layer.causes) {
    if (each.verdict == verdict && each.tally.count == tally.count)
      text = Ui::tr("%1: %2").arg(text, shown(each.cause->label));
  }
  notes.push_back({text, toneOf(verdict), glyphOf(verdict), false, tally});
}

void noteLayer(LayerId id, const LayerTally& layer, bool isCode, const FlowCounts& flows,
               StationOverlay& station) {
  for (const Verdict verdict :
       {Verdict::caught, Verdict::bypassed, Verdict::wrongful, Verdict::leaked})
    noteVerdict(layer, verdict, station.notes);
  // Beside the layer that is blamed, another that erred must not look as if it held.
  if (!flows.blamed.empty() &&
      layer.verdicts[Verdict::leaked].count + layer.verdicts[Verdict::wrongful].count > 0)
    station.edge = &Theme::caution;
  for (const auto& [whose, tally] : flows.blamed) {
    // The harm may be that of the other handler's code.
    const Verdict mistake =
        whose.second == Outcome::duplicated ? Verdict::leaked : Verdict::wrongful;
    if (whose.first != id || (isCode && layer.verdicts[mistake].count == 0)) continue;
    station.edge = &Theme::bad;
    station.notes.push_back({countedAs(tally, describe(whose.second).label), &Theme::bad,
                             glyphOf(whose.second), true, tally});
  }
}

}  // namespace

void noteCounts(const SystemMap& map, const Legend& legend, const FlowCounts& flows,
                const std::vector<LayerTally>& layers, MapOverlay& overlay) {
  for (std::size_t i = 0; i < map.stations.size(); ++i) {
    const Station& station = map.stations[i];
    std::vector<MapNote>& notes = overlay.stations[i].notes;
    if (station.role == Role::message) noteLosses(PointId::publish, legend, flows, notes);
    if (const std::optional<PointId> link = linkFrom(map, i)) {
      if (const Tally& sent = flows.sent[*link]; sent.count > 1) {
        notes.push_back(
            {(link == PointId::delivery ? Ui::tr("%1 deliveries") : Ui::tr("%1 requests"))
                 .arg(digitsOf(sent)),
             &Theme::ink,
             {},
             false,
             sent});
      }
      noteLosses(*link, legend, flows, notes);
    }
    if (station.id.kind == PartKind::handler && flows.crashed[station.role].count > 0)
      notes.push_back(troubleNote(Ui::tr("crashes"), Glyph::bolt, flows.crashed[station.role]));
    if (station.id.kind == PartKind::effect) noteUnguarded(*station.effect, flows, notes);
    if (!station.layer || indexOf(*station.layer) >= layers.size()) continue;
    const bool isCode = station.layer == legend.codeLayer;
    noteLayer(*station.layer, isCode ? flows.onCode[station.role] : layers[indexOf(*station.layer)],
              isCode, flows, overlay.stations[i]);
  }
}

QString countedAs(const Tally& tally, const Text& label) {
  return digitsOf(tally) + ' ' + shown(label).toLower();
}

}  // namespace idemsim
