#include "simulation/odds/odds.h"

#include <algorithm>
#include <tuple>

#include "simulation/odds/randomness.h"
#include "simulation/scenario/settings.h"

namespace idemsim {
namespace {

Control halfOf(const Control& whole, double from) {
  return {whole.stop, [whole, from](double done) { whole.report(from + done / 2); }};
}

}  // namespace

WayKey WayKey::of(const IntentSummary& harmed) {
  return {harmed.outcome, harmed.layer, harmed.cause, harmed.trouble};
}

bool WayKey::operator<(const WayKey& other) const {
  const auto names = [](const WayKey& key) {
    return std::tuple(key.outcome, key.layer, key.cause->name,
                      key.trouble == nullptr ? std::string_view() : key.trouble->name);
  };
  return names(*this) < names(other);
}

const OddsWay* Odds::likeliestWayTo(Outcome outcome) const {
  const auto found =
      std::ranges::find_if(ways, [&](const OddsWay& way) { return way.key.outcome == outcome; });
  return found == ways.end() ? nullptr : &*found;
}

Text whyWeightsFail(const Scenario& scenario, const Catalogue& catalogue) {
  using namespace settings;
  if (!dependsOnSeed(scenario, catalogue)) return Text::tr("nothing is left to chance");
  if (!scenario.incidents().empty()) return Text::tr("an incident strikes many intents at once");
  if (!scenario.intents().empty() || !scenario.faults().empty() ||
      !scenario[traffic::kLuck].empty())
    return Text::tr("some intents are scripted");
  if (scenario[service::kWorkers]) return Text::tr("intents share the service's workers");
  if (scenario[cache::kCapacity]) return Text::tr("intents share the room in the cache");
  if (scenario.isOn(broker::kPart) &&
      (scenario[broker::kConsumers] || scenario[broker::kPartitions]))
    return Text::tr("intents share consumers");
  return {};
}

Odds estimateOdds(const Scenario& scenario, const Catalogue& catalogue,
                  const OddsOptions& options) {
  Text whyPlain = whyWeightsFail(scenario, catalogue);
  std::optional<Odds> calm;
  OddsOptions rest = options;
  if (whyPlain.empty()) {
    if (std::optional<Odds> odds = weightedOdds(scenario, catalogue, options)) return *odds;
    whyPlain = Text::tr("intents share keys or rows");
  } else if (samplesTraffic(scenario) && whyWeightsFail(calmOf(scenario), catalogue).empty()) {
    if (rest.time) *rest.time /= 2;
    rest.control = halfOf(options.control, 0);
    calm = weightedOdds(calmOf(scenario), catalogue, rest);
    rest.control = halfOf(options.control, 0.5);
  }
  Odds odds = plainOdds(scenario, catalogue, rest, calm);
  odds.whyPlain = whyPlain;
  return odds;
}

}  // namespace idemsim
