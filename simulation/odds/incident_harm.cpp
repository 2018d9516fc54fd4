#include "simulation/odds/incident_harm.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "simulation/language/survey.h"
#include "simulation/scenario/outline.h"
#include "simulation/scenario/settings.h"

namespace idemsim {

bool samplesTraffic(const Scenario& scenario) {
  return hasSteadyTraffic(scenario) && intentCount(scenario) > 1;
}

Scenario calmOf(Scenario scenario) {
  scenario.lists = {};
  scenario.values.reset(settings::traffic::kLuck);
  return scenario;
}

Duration incidentShift(const Scenario& scenario, std::uint64_t run) {
  using namespace settings;
  if (!samplesTraffic(scenario) || !scenario.isOn(broker::kPart)) return {};
  const bool polls = std::ranges::count(scenario[service::kSteps], kOutboxStep) > 0 ||
                     surveyOf(scenario[service::kCode]).has(Verb::outbox);
  const Duration period =
      std::max(scenario[broker::kCommitInterval], polls ? scenario[outbox::kPoll] : Duration());
  // Multiples of the golden ratio spread evenly, however many are taken.
  const double phase = std::fmod(static_cast<double>(run) * std::numbers::phi, 1);
  return Duration::nearest(phase * period.seconds() * 1e6);
}

Scenario nthRunOf(Scenario scenario, std::uint64_t run) {
  constexpr auto kLargest = static_cast<std::uint64_t>(std::numeric_limits<std::int64_t>::max());
  const std::uint64_t seed = static_cast<std::uint64_t>(scenario[settings::kSeed]) + run;
  scenario.values.set(settings::kSeed, static_cast<std::int64_t>(seed & kLargest));
  const Duration shift = incidentShift(scenario, run);
  if (shift.isZero()) return scenario;
  for (Fields& incident : scenario.lists[ListKind::incident])
    incident.set(settings::incident::kAt, incident[settings::incident::kAt] + shift);
  return scenario;
}

std::vector<Scenario> variantsOf(const Scenario& scenario) {
  Scenario calm = calmOf(scenario);
  if (!samplesTraffic(scenario) || calm == scenario) return {scenario};
  std::vector<Scenario> variants{scenario, calm};
  for (const Fields& incident : scenario.incidents()) {
    calm.lists[ListKind::incident] = {incident};
    if (calm != scenario) variants.push_back(calm);
  }
  return variants;
}

Interval SplitHarm::longRunShare(double rate) const {
  Interval share = calmShare;
  for (const auto& [intents, every] : incidents) {
    if (!every) continue;
    const Interval added = intents.dividedBy(every->seconds() * rate);
    share = {share.mean + added.mean, share.low + added.low, share.high + added.high};
  }
  return share;
}

bool SplitHarm::knowsHowOften() const {
  return !incidents.empty() && std::ranges::all_of(incidents, [](const IncidentHarm& each) {
    return each.every.has_value();
  });
}

bool SplitHarm::refineCalm(const Interval& other) {
  if (other.high - other.low >= calmShare.high - calmShare.low) return false;
  calmShare = other;
  return true;
}

SplitHarm splitHarm(const Scenario& scenario, std::span<const std::vector<double>> counts,
                    double runs, bool atMostOnce) {
  const double intents = runs * static_cast<double>(intentCount(scenario));
  const std::optional<double> trials = atMostOnce ? std::optional(intents) : std::nullopt;
  const std::vector<double>& calm = counts[1];
  SplitHarm split{intervalOfCounts(calm, trials).dividedBy(intents), {}};
  for (const Fields& incident : scenario.incidents()) {
    std::vector<double> added = counts[counts.size() == 2 ? 0 : 2 + split.incidents.size()];
    // An incident that happens to spare an intent gets no credit for it.
    for (std::size_t i = 0; i < added.size(); ++i) added[i] = std::max(0.0, added[i] - calm[i]);
    split.incidents.push_back(
        {intervalOfCounts(added, trials).dividedBy(runs), incident[settings::incident::kEvery]});
  }
  return split;
}

}  // namespace idemsim
