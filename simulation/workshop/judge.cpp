#include "simulation/workshop/judge.h"

#include <algorithm>

#include "simulation/scenario/changes.h"
#include "simulation/scenario/handler_code.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/scoring/goals.h"
#include "simulation/search/search.h"
#include "simulation/workshop/alteration.h"
#include "simulation/workshop/code_judge.h"

namespace idemsim {
namespace {

void copySetting(const SettingSpec& setting, const Fields& from, Fields& to) {
  if (from.isGiven(setting)) {
    to.setValue(setting, from.valueOf(setting));
  } else {
    to.reset(setting);
  }
}

void graftKey(const std::string& key, const Scenario& from, Scenario& to,
              const Catalogue& catalogue) {
  const Section* section = catalogue.section(key);
  if (section != nullptr) {
    for (const SettingSpec* setting : section->settings)
      copySetting(*setting, from.values, to.values);
  } else {
    const SettingAddress address = resolveKey(catalogue, key);
    if (address.setting != nullptr) return copySetting(*address.setting, from.values, to.values);
    section = address.section;
  }
  if (section->optional) to.switchPart(section->name, from.isOn(section->name));
}

void graftDisturbances(const Scenario& from, Scenario& to) {
  to.lists[ListKind::fault] = from.faults();
  to.lists[ListKind::incident] = from.incidents();
  if (from.intents().empty()) return;
  std::vector<Fields>& intents = to.lists[ListKind::intent];
  if (intents.empty()) intents.emplace_back();
  copySetting(settings::intent::kClicks, from.intents().front(), intents.front());
  copySetting(settings::intent::kReloads, from.intents().front(), intents.front());
}

Text describeMiss(const GoalResult& result, const Metrics& metrics, const Catalogue& catalogue) {
  const std::optional<MetricSpec> metric = findMetric(catalogue, result.goal.metric);
  if (!metric || !result.reading.value) return result.describe();
  if (metrics.intents == 1 && metric->path == "outcomes.correct" && *result.reading.value == 0)
    return describe(metrics.worstOutcome()).meaning;
  const bool tooMuch = result.goal.max && *result.reading.value > *result.goal.max;
  const double bound = (tooMuch ? result.goal.max : result.goal.min).value_or(0);
  return (tooMuch ? Text::tr("%1: %2, but the most allowed is %3.")
                  : Text::tr("%1: %2, but the least allowed is %3."))
      .arg(metric->label)
      .arg(formatMetric(metric->unit, *result.reading.value))
      .arg(formatMetric(metric->unit, bound));
}

Judgement judgeDesign(const Exercise& exercise, const Scenario& design, const Catalogue& catalogue,
                      const Control& control) {
  const std::vector<std::int64_t> seeds =
      exercise.seeds.empty() ? std::vector{design[settings::kSeed]} : exercise.seeds;
  Judgement judgement;
  for (const Alteration& each : exercise.cases) {
    control.report(static_cast<double>(judgement.cases.size()) /
                   static_cast<double>(exercise.cases.size()));
    JudgedCase judged{each.label, {}, altered(design, catalogue, each.set)};
    for (std::size_t i = 0; i < seeds.size() && judged.passed(); ++i) {
      judged.scenario.values.set(settings::kSeed, seeds[i]);
      runCase(judged, catalogue, control.withoutProgress());
    }
    if (!judged.passed() && !exercise.seeds.empty())
      judged.misses.push_back(Text::tr("The seed was %1.").arg(judged.scenario[settings::kSeed]));
    judgement.cases.push_back(std::move(judged));
  }
  return judgement;
}

// Why the disturbances are too many, or nothing.
Text surplusOf(const Scenario& attempt, const Catalogue& catalogue, const Control& control) {
  const auto strikesOnce = [](const Fields& fault) {
    return fault[settings::fault::kNth].has_value();
  };
  if (!std::ranges::all_of(attempt.faults(), strikesOnce))
    return Text::tr("A fault that strikes every time counts as many. Let each strike once.");
  const std::size_t count = disturbanceCount(attempt);
  if (count == 0) return {};
  EnumSet<Outcome> harms;
  for (const Outcome outcome : kOutcomes) {
    if (corruptsData(outcome)) harms.insert(outcome);
  }
  const auto fewer = static_cast<int>(std::min<std::size_t>(count - 1, kMostFaults));
  const std::optional<int> fewest =
      fewestDisturbances(attempt, catalogue, harms, {.faults = fewer, .control = control});
  if (!fewest) return {};
  return Text::tr("Broken, with %1. The search does it with %2.").arg(count).arg(*fewest);
}

Judgement judgeBreaking(const Scenario& attempt, const Catalogue& catalogue,
                        const Control& control) {
  JudgedCase judged{.scenario = attempt};
  Judgement judgement;
  try {
    const RunResult result =
        runScenario(attempt, catalogue, {.control = control.withoutProgress()});
    judged.intent = result.metrics.worstIntent();
    for (const Problem& fault : result.unfiredFaults) judgement.notes.push_back(fault.located());
    const Outcome worst = result.metrics.worstOutcome();
    const Text miss =
        corruptsData(worst)
            ? surplusOf(attempt, catalogue, control)
            : sentences({Text::tr("The data is still right."), describe(worst).meaning});
    if (miss.empty()) {
      judgement.notes.push_back(Text::tr("Broken, with %1. The search finds no way with fewer.")
                                    .arg(disturbanceCount(attempt)));
    } else {
      judged.misses.push_back(miss);
    }
  } catch (const LimitPassed& limit) {
    judged.misses.push_back(limit.message());
  }
  judgement.cases.push_back(std::move(judged));
  return judgement;
}

}  // namespace

std::size_t Judgement::casesPassed() const {
  return static_cast<std::size_t>(std::ranges::count_if(cases, &JudgedCase::passed));
}

std::vector<JudgedCase> casesOf(const Exercise& exercise) {
  if (exercise.kind == ExerciseKind::code) return casesOfCode(exercise);
  if (exercise.kind == ExerciseKind::breaking)
    return {{.term = Text::tr("Broken with the fewest")}};
  std::vector<JudgedCase> cases;
  for (const Alteration& each : exercise.cases) cases.push_back({.label = each.label});
  for (std::size_t i = 1; i <= exercise.tickets.size(); ++i)
    cases.push_back({.term = Text::tr("Ticket %1").arg(i)});
  return cases;
}

const Variant& variantOf(const Exercise& exercise, const Scenario& attempt,
                         const Catalogue& catalogue) {
  if (exercise.chosenBy.empty()) return exercise.variants.front();
  const std::string value = typedValue(attempt, catalogue, exercise.chosenBy);
  std::vector<std::string> values;
  for (const Variant& variant : exercise.variants) {
    values.push_back(typedValue(variant.start, catalogue, exercise.chosenBy));
    if (values.back() == value) return variant;
  }
  throw BadInput(unknownName(value, values), exercise.chosenBy);
}

Scenario grafted(const Exercise& exercise, const Scenario& start, const Scenario& attempt,
                 const Catalogue& catalogue) {
  Scenario scenario = unlabelled(start);
  for (const std::string& key : exercise.editable)
    graftKey(key, attempt, scenario, catalogue.of(start));
  if (exercise.kind == ExerciseKind::code) {
    const HandlerKeys& handler = keysOf(exercise.handler);
    if (!handler.isCodeIn(attempt))
      throw BadInput(Text::tr("Expected a \"%1\".").arg(handler.code.key));
    scenario.*handler.origin = attempt.*handler.origin;
  }
  if (exercise.kind == ExerciseKind::breaking) graftDisturbances(attempt, scenario);
  return scenario;
}

std::size_t disturbanceCount(const Scenario& scenario) {
  std::size_t count = scenario.faults().size() + scenario.incidents().size();
  for (const Fields& intent : scenario.intents())
    count += intent[settings::intent::kClicks].size() + intent[settings::intent::kReloads].size();
  return count;
}

std::optional<Metrics> runCase(JudgedCase& judged, const Catalogue& catalogue,
                               const Control& control) {
  try {
    Metrics metrics = runScenario(judged.scenario, catalogue, {.control = control}).metrics;
    judged.intent = metrics.worstIntent();
    const Catalogue& whole = catalogue.of(judged.scenario);
    for (const GoalResult& result : judgeGoals(judged.scenario.goals, metrics, whole)) {
      if (!result.met) judged.misses.push_back(describeMiss(result, metrics, whole));
    }
    return metrics;
  } catch (const LimitPassed& limit) {
    judged.intent = IntentId::none;
    judged.misses.push_back(limit.message());
    return std::nullopt;
  }
}

Judgement judgeAttempt(const Exercise& exercise, const Scenario& attempt,
                       const Catalogue& catalogue, const Control& control) {
  const Scenario& start = variantOf(exercise, attempt, catalogue).start;
  const Scenario scenario = altered(grafted(exercise, start, attempt, catalogue), catalogue, {});
  const auto judge = exercise.kind == ExerciseKind::code ? judgeCode : judgeDesign;
  Judgement judgement = exercise.kind == ExerciseKind::breaking
                            ? judgeBreaking(scenario, catalogue, control)
                            : judge(exercise, scenario, catalogue, control);
  std::vector<Text> ignored;
  for (const SettingChange& change : changesBetween(scenario, unlabelled(attempt), catalogue))
    ignored.push_back(Text::verbatim(change.key));
  if (!ignored.empty())
    judgement.notes.push_back(
        Text::tr("Locked, and so taken from the exercise: %1.").arg(commaList(ignored)));
  return judgement;
}

}  // namespace idemsim
