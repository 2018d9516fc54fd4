#include "ui/charts/bars.h"

#include <ranges>

#include "ui/common/words.h"

namespace idemsim {
namespace {

void addHarm(Bars& chart, const QString& design, const Legend& legend, const Metrics& metrics,
             std::size_t run) {
  if (metrics.harmed() == 0)
    chart.bars.push_back({Ui::tr("%1: %2").arg(design, Ui::tr("no harm")), 0, &Theme::good,
                          metrics.worstIntent(), run});
  for (const Outcome outcome : kOutcomes | std::views::reverse) {
    const Tally& tally = metrics.outcomes[outcome];
    if (isHarm(outcome) && tally.count > 0)
      chart.bars.push_back({Ui::tr("%1: %2").arg(design, shown(describe(outcome).label)),
                            tally.count, toneOf(outcome), tally.example, run});
  }
  // A layer that saves one effect of an intent that is harmed anyway changes no outcome.
  for (Bar bar : harmedEffectBars(legend, metrics)) {
    bar.label = shown(Text::tr("%1, %2").arg(design.toStdString()).arg(bar.label.toStdString()));
    bar.tone = &Theme::faint;
    bar.run = run;
    chart.bars.push_back(bar);
  }
}

}  // namespace

Bars outcomeBars(const Metrics& metrics) {
  Bars chart{Ui::tr("Outcomes")};
  for (const Outcome outcome : kOutcomes | std::views::reverse) {
    if (metrics.outcomes[outcome].count == 0) continue;
    chart.bars.push_back({shown(describe(outcome).label), metrics.outcomes[outcome].count,
                          toneOf(outcome), metrics.outcomes[outcome].example});
  }
  return chart;
}

Bars effectBars(const Legend& legend, const Metrics& metrics) {
  constexpr EnumArray<Doneness::missing, Tone> kTones{{&Theme::good, &Theme::bad, &Theme::bad}};
  Bars chart{Ui::tr("Effects"), {}, metrics.intents};
  for (const EffectId effect : legend.effectsInOrder) {
    for (const Doneness doneness : enumeratorsThrough<Doneness::missing>()) {
      const Tally tally = metrics.effect(effect, doneness);
      if (tally.count == 0 && doneness != Doneness::once) continue;
      chart.bars.push_back(
          {shown(
               Text::tr("%1: %2").arg(legend.effects[effect].label).arg(describe(doneness).label)),
           tally.count, kTones[doneness], tally.example});
    }
  }
  return chart;
}

std::vector<Bar> harmedEffectBars(const Legend& legend, const Metrics& metrics) {
  if (!legend.tellsEffectsApart()) return {};
  std::vector<Bar> bars = effectBars(legend, metrics).bars;
  std::erase_if(bars, [](const Bar& bar) { return bar.tone == &Theme::good; });
  return bars;
}

Bars layerBars(const Legend& legend, const Metrics& metrics) {
  Bars chart{Ui::tr("What each layer did")};
  for (const LayerId layer : legend.layersInOrder) {
    const Text& name = legend.layers[layer].label;
    const LayerTally& tally = metrics.layer(layer);
    std::int64_t arrived = 0;
    for (const Verdict verdict : kVerdicts) arrived += tally.verdicts[verdict].count;
    chart.bars.push_back({Ui::tr("%1: %2").arg(shown(name), Ui::tr("arrived")), arrived,
                          &Theme::faint, tally.verdicts[Verdict::passed].example});
    for (const Verdict verdict : {Verdict::caught, Verdict::bypassed}) {
      const Tally& each = tally.verdicts[verdict];
      if (each.count > 0 || verdict == Verdict::caught)
        chart.bars.push_back({shown(Text::tr("%1: %2").arg(name).arg(describe(verdict).label)),
                              each.count, toneOf(verdict), each.example});
    }
    for (const CauseTally& each : tally.causes) {
      chart.bars.push_back({shown(Text::tr("%1: %2 (%3)")
                                      .arg(name)
                                      .arg(describe(each.verdict).label)
                                      .arg(each.cause->label)),
                            each.tally.count, toneOf(each.verdict), each.tally.example});
    }
  }
  return chart;
}

Bars removalBars(const Legend& legend, const Metrics& metrics,
                 const std::vector<Removal>& removals) {
  Bars chart{Ui::tr("Harm with one layer removed")};
  addHarm(chart, Ui::tr("With every layer"), legend, metrics, 0);
  for (std::size_t i = 0; i < removals.size(); ++i) {
    const QString design = Ui::tr("Without %1").arg(shown(legend.layers[removals[i].layer].noun));
    if (const std::optional<Metrics>& without = removals[i].metrics) {
      addHarm(chart, design, legend, *without, i + 1);
    } else {
      chart.bars.push_back({Ui::tr("%1: %2").arg(design, Ui::tr("passes a limit")), 0});
    }
  }
  return chart;
}

}  // namespace idemsim
