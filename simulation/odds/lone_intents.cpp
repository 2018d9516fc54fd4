#include "simulation/odds/lone_intents.h"

#include <algorithm>
#include <cmath>

#include "simulation/scenario/luck_format.h"

namespace idemsim {

LoneRunner::LoneRunner(const Scenario& scenario, const Plan& plan)
    : scenario_(scenario), plan_(plan) {
  // As a drawn user or item would be, so that a key made of them shows as one that can be shared.
  ScriptedIntent& intent = script_.intents.emplace_back();
  if (plan.rules.traffic.users) intent.user = Id::shared(IdKind::user, 1);
  if (plan.rules.traffic.items) intent.item = Id::shared(IdKind::item, 1);
}

// The time matters where something keeps to the clock, as a relay's looks do.
LoneIntent LoneRunner::arrival(std::int64_t nth) const {
  const Rules::Traffic& traffic = plan_.rules.traffic;
  const Dice dice = Dice(plan_.seed).about(static_cast<std::uint64_t>(nth));
  const double uniform = dice.uniform(Purpose::arrival);
  double seconds = 0;
  if (traffic.arrivals == Arrivals::poisson) seconds = uniform * (24_h).seconds();
  if (traffic.arrivals == Arrivals::even)
    seconds = std::floor(uniform * (24_h).seconds() * traffic.rate) / traffic.rate;
  constexpr std::int64_t kSeeds = std::int64_t{1} << 52;
  return {static_cast<Seed>(dice.below(kSeeds, Purpose::user)),
          Instant(Duration::nearest(seconds * 1e6))};
}

IntentSummary LoneRunner::runScript(Seed seed, Luck* luck) {
  IntentSummary summary;
  RunOptions options{.onIntent = [&](const IntentSummary& ended, std::vector<Event>& /*events*/) {
    summary = ended;
    return Proceed::yes;
  }};
  if (luck != nullptr) options.luckOf = [luck](IntentId /*intent*/) { return luck; };
  runner_.run(plan_, script_, seed, options);
  return summary;
}

IntentSummary LoneRunner::run(const LoneIntent& intent, Luck& luck) {
  script_.intents.front().at = intent.at;
  return runScript(intent.seed, &luck);
}

bool LoneRunner::goesThatWay(const LoneIntent& intent, const WayKey& way) {
  script_.intents.front().at = intent.at;
  script_.draws.clear();
  for (const Draw& draw : intent.draws) script_.draws.push_back({draw.site, draw.rank});
  try {
    return WayKey::of(runScript(intent.seed, nullptr)) == way;
  } catch (const LimitPassed&) {
    return false;
  }
}

OddsExample LoneRunner::exampleOf(LoneIntent intent, const WayKey& way) {
  const auto simplify = [&](const auto& change) {
    LoneIntent simpler = intent;
    change(simpler);
    if (goesThatWay(simpler, way)) intent = std::move(simpler);
  };
  std::erase_if(intent.draws, [](const Draw& draw) { return !draw.isBent; });
  for (auto place = std::ssize(intent.draws) - 1; place >= 0; --place)
    simplify([&](LoneIntent& each) { each.draws.erase(each.draws.begin() + place); });
  simplify([](LoneIntent& each) { each.at = {}; });

  OddsExample example{scenario_, IntentId{1}};
  Scenario& scenario = example.scenario;
  for (const GoalTable& table : kGoalTables) (scenario.*table.lines).clear();
  scenario.values.reset(settings::kNotes);
  scenario.values.reset(settings::traffic::kIntents);
  scenario.values.set(settings::kSeed, static_cast<std::int64_t>(intent.seed));
  Fields& scripted = scenario.lists[ListKind::intent].emplace_back();
  scripted.set(settings::intent::kAt, intent.at - Instant());
  if (plan_.rules.traffic.users) scripted.set(settings::intent::kUser, 1);
  if (plan_.rules.traffic.items) scripted.set(settings::intent::kItem, 1);
  std::vector<TypedDraw> typed;
  for (const auto& [site, chance, rank, depth, isBent] : intent.draws)
    typed.push_back(
        {site.nth == 0 ? "" : plan_.legend->points[site.point].name, site.nth, site.purpose, rank});
  if (!typed.empty()) scenario.values.set(settings::traffic::kLuck, formatLuck(typed));
  return example;
}

}  // namespace idemsim
