#include "ui/map/run_overlay.h"

#include <ranges>

#include "simulation/kernel/quantities.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

// What is on its way to the next station.
struct Stream {
  Tally all;
  Tally leaked{};   // By the last layer.
  Tally harmful{};  // Of those, as many as duplicated an intent.
};

Tally sumOf(const LayerTally& layer, std::initializer_list<Verdict> verdicts) {
  Tally sum;
  for (const Verdict verdict : verdicts) {
    const Tally& each = layer.verdicts[verdict];
    if (sum.count == 0) sum.example = each.example;
    sum.count += each.count;
  }
  return sum;
}

Tally arrivalsAt(const LayerTally& layer) {
  return sumOf(layer, {Verdict::passed, Verdict::caught, Verdict::leaked, Verdict::wrongful,
                       Verdict::bypassed});
}

std::vector<MapFlow> flowsOf(Stream stream) {
  // Some crash between one layer and the next.
  stream.leaked.count = std::min(stream.leaked.count, stream.all.count);
  stream.harmful.count = std::min(stream.harmful.count, stream.leaked.count);
  stream.all.count -= stream.leaked.count;
  stream.leaked.count -= stream.harmful.count;
  std::vector<MapFlow> flows{
      {stream.harmful, &Theme::bad}, {stream.leaked, &Theme::caution}, {stream.all, &Theme::faint}};
  std::erase_if(flows, [](const MapFlow& flow) { return flow.tally.count == 0; });
  return flows;
}

Stream throughLayer(LayerId id, const Stream& arriving, const RunRecord& record,
                    StationOverlay& station) {
  const LayerTally& layer = record.metrics.layer(id);
  if (const Tally& caught = layer.verdicts[Verdict::caught]; caught.count > 0)
    station.caught.push_back({caught, &Theme::accent});
  Stream onward{sumOf(layer, {Verdict::passed, Verdict::leaked, Verdict::bypassed}),
                layer.verdicts[Verdict::leaked], arriving.harmful};
  Tone stopping = &Theme::caution;
  for (const auto& [whose, tally] : record.flows.blamed) {
    if (whose.first != id) continue;
    if (bearsOn(Verdict::leaked, whose.second))
      onward.harmful = {onward.harmful.count + tally.count, tally.example};
    if (bearsOn(Verdict::wrongful, whose.second)) stopping = &Theme::bad;
  }
  if (const Tally& wrongful = layer.verdicts[Verdict::wrongful]; wrongful.count > 0)
    station.wronglyStopped.push_back({wrongful, stopping});
  return onward;
}

std::vector<MapNote> entriesOf(EffectId effect, const Metrics& metrics) {
  std::vector<MapNote> entries;
  for (const Doneness doneness : enumeratorsThrough<Doneness::missing>()) {
    const Tally tally = metrics.effect(effect, doneness);
    const bool isWell = doneness == Doneness::once;
    if (tally.count == 0) continue;
    entries.push_back({countedAs(tally, describe(doneness).label),
                       isWell ? &Theme::good : &Theme::bad,
                       {},
                       !isWell,
                       tally});
  }
  return entries;
}

std::vector<MapNote> outcomesOf(const Metrics& metrics) {
  std::vector<MapNote> outcomes;
  for (const Outcome outcome : kOutcomes | std::views::reverse) {
    const Tally& tally = metrics.outcomes[outcome];
    if (tally.count == 0) continue;
    outcomes.push_back({countedAs(tally, describe(outcome).label), toneOf(outcome),
                        glyphOf(outcome), isHarm(outcome), tally});
  }
  return outcomes;
}

}  // namespace

MapOverlay runOverlay(const SystemMap& map, const RunRecord& record) {
  MapOverlay overlay(map);
  const FlowCounts& flows = record.flows;
  noteCounts(map, *record.legend, flows, record.metrics.layers, overlay);
  overlay.outcomes = outcomesOf(record.metrics);
  overlay.widest = record.metrics.intents;
  Stream stream;
  std::int64_t replayed = 0;  // By a provider, after which a handler goes on.
  for (std::size_t i = 1; i < map.stations.size(); ++i) {
    const Station& station = map.stations[i];
    StationOverlay& here = overlay.stations[i];
    if (station.link) stream = {flows.sent[*station.link]};
    if (station.role == Role::relay) stream = {flows.begun[Role::relay]};
    if (station.layer) stream.all = arrivalsAt(record.metrics.layer(*station.layer));
    here.arriving = flowsOf(stream);
    overlay.widest = std::max(overlay.widest, stream.all.count);
    if (station.id.kind == PartKind::handler) stream = {flows.begun[station.role]};
    if (station.layer) stream = throughLayer(*station.layer, stream, record, here);
    if (station.isGuard() && station.store != StoreId::database)
      replayed += record.metrics.layer(*station.layer).verdicts[Verdict::caught].count;
    if (station.id.kind != PartKind::effect) continue;
    here.entries = entriesOf(*station.effect, record.metrics);
    stream.all.count += std::exchange(replayed, 0);
  }
  return overlay;
}

QString harmHeadline(const Metrics& metrics) {
  const QString all = qString(groupedDigits(metrics.intents));
  if (metrics.intents == 1)
    return metrics.harmed() == 0 ? Ui::tr("The one intent was not harmed.")
                                 : Ui::tr("The one intent was harmed.");
  if (metrics.harmed() == 0) return Ui::tr("None of %1 intents was harmed in this run.").arg(all);
  return Ui::tr("Harmed: %1 of %2 intents.").arg(qString(groupedDigits(metrics.harmed())), all);
}

}  // namespace idemsim
