#include "simulation/search/way.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace idemsim {
namespace {

std::vector<const Legend::Effect*> effectsBlamed(const Blame& blame, const Legend& legend) {
  std::vector<const Legend::Effect*> effects;
  for (std::size_t i = 0; i < legend.effects.size(); ++i) {
    const auto effect = static_cast<EffectId>(i);
    if (blame.effects.contains(effect)) effects.push_back(&legend.effects[effect]);
  }
  return effects;
}

}  // namespace

Way::Way(Outcome harm, const Disturbances& disturbances, const Blame& blame, const Legend& legend)
    : outcome(harm) {
  for (const Disturbance& each : disturbances) kinds.push_back(each.kind);
  std::ranges::sort(kinds);
  if (blame.layer) layer = legend.layers[*blame.layer].name;
  if (blame.cause != nullptr) cause = blame.cause->name;
  for (const Legend::Effect* effect : effectsBlamed(blame, legend)) effects.push_back(effect->name);
  std::ranges::sort(effects);
}

std::string Way::name() const {
  std::vector<std::string_view> parts{describe(outcome).name};
  for (const DisturbanceKind kind : kinds) parts.push_back(describe(kind).name);
  parts.insert(parts.end(), {layer, cause});
  parts.insert(parts.end(), effects.begin(), effects.end());
  std::erase(parts, "");
  return fmt::to_string(fmt::join(parts, "-"));
}

Text describe(Outcome harm, const Blame& blame, const Legend& legend) {
  std::vector<Text> effects;
  for (const Legend::Effect* effect : effectsBlamed(blame, legend))
    effects.push_back(effect->label);
  std::vector<Text> parts;
  if (!effects.empty()) {
    parts.push_back((harm == Outcome::duplicated ? Text::tr("%1 repeated") : Text::tr("%1 missing"))
                        .arg(commaList(effects)));
  }
  if (blame.layer && blame.cause != nullptr) {
    parts.push_back(
        Text::tr("%1: %2").arg(legend.layers[*blame.layer].label).arg(blame.cause->label));
  }
  return parts.empty() ? Text() : Text::joined(parts, Text::tr("%1; %2"));
}

}  // namespace idemsim
