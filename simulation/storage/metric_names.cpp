#include "simulation/storage/metric_names.h"

#include "simulation/kernel/words.h"

namespace idemsim {

MetricSpec withGivenNames(MetricSpec metric, const Scenario& scenario, const Catalogue& catalogue) {
  const std::vector<std::string> parts = split(metric.path, ".");
  if (parts.size() < 3) return metric;
  const Catalogue& whole = catalogue.of(scenario);
  const Text word = whole.nameGiven(scenario, parts[1]);
  if (word.empty()) return metric;
  const auto labelAmong = [&](const auto& kinds) {
    for (const auto kind : kinds) {
      if (describe(kind).name == parts[2]) return describe(kind).label;
    }
    return Text::verbatim(parts[2]);
  };
  const Text named = Text::tr("%1: %2").arg(word);
  if (parts[0] == "effects" || parts[0] == "effect_shares") {
    metric.label = named.arg(labelAmong(enumeratorsThrough<Doneness::missing>()));
    if (metric.unit == MetricUnit::share) metric.label = Text::tr("%1 (share)").arg(metric.label);
  } else if (parts[0] == "layers") {
    metric.label = named.arg(labelAmong(kVerdicts));
  } else if (const auto layer = whole.layer(parts[1]); layer && parts[0] == "causes") {
    for (const Cause cause : whole.causes(*layer)) {
      if (cause->name == parts.back())
        metric.label =
            Text::tr("%1: %2 (%3)").arg(word).arg(labelAmong(kVerdicts)).arg(cause->label);
    }
  }
  return metric;
}

}  // namespace idemsim
