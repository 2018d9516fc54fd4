#include "simulation/workshop/code_judge.h"

#include <algorithm>

#include "simulation/kernel/quantities.h"
#include "simulation/scenario/settings.h"
#include "simulation/search/search.h"
#include "simulation/workshop/alteration.h"

namespace idemsim {
namespace {

// Ten times what a sound answer to a built-in exercise takes.
constexpr std::int64_t kMostRunsJudged = 1'000'000;
// Many answers are judged at once, and a handler needs far less.
constexpr std::int64_t kMebibytesJudged = 4;

void runHarmless(JudgedCase& judged, const Catalogue& catalogue, const Control& control) {
  const std::optional<Metrics> metrics = runCase(judged, catalogue, control);
  if (metrics && metrics->harmed() > 0) judged.misses = {describe(metrics->worstOutcome()).meaning};
}

void searchHarmless(JudgedCase& judged, const Catalogue& catalogue, const SearchOptions& options) {
  try {
    const SearchResult result = searchDesign(judged.scenario, catalogue, options);
    const auto harm = std::ranges::find_if(
        result.found, [&](const Finding& each) { return options.enough.contains(each.outcome); });
    if (harm != result.found.end()) {
      judged.misses = {harm->summary(), describe(harm->outcome).meaning};
      judged.scenario = unlabelled(harm->scenario);
      judged.intent = harm->intent;
    } else if (!result.exhausted() || result.cutShort > 0) {
      judged.misses = {Text::tr("The search could not finish."), result.coverage()};
    } else {
      judged.remark = Text::tr("None of %1 runs broke it.").arg(groupedDigits(result.runs));
    }
  } catch (const LimitPassed& limit) {
    judged.misses.push_back(limit.message());
  }
}

}  // namespace

Scenario withScript(const Exercise& exercise, const CodeFile& script) {
  Scenario scenario = unlabelled(exercise.variants.front().start);
  readCodeFile(
      scenario, keysOf(exercise.handler), [&](const std::string&) { return script; },
      script.shownName);
  return scenario;
}

std::vector<JudgedCase> casesOfCode(const Exercise& exercise) {
  const Text faults = exercise.faults == 1 ? Text::tr("Any fault") : Text::tr("Any two faults");
  std::vector<JudgedCase> cases{{.term = Text::tr("No fault")}};
  for (const Alteration& each : exercise.cases) cases.push_back({.label = each.label});
  cases.push_back({.term = faults});
  cases.push_back({.term = Text::tr("%1, however long").arg(faults)});
  return cases;
}

Judgement judgeCode(const Exercise& exercise, const Scenario& attempt, const Catalogue& catalogue,
                    const Control& control) {
  Judgement judgement{casesOfCode(exercise)};
  std::vector<JudgedCase>& cases = judgement.cases;
  Scenario limited = attempt;
  limited.values.set(settings::limits::kCodeMemory,
                     std::min(attempt[settings::limits::kCodeMemory], kMebibytesJudged));
  for (JudgedCase& each : cases) each.scenario = limited;
  const Control quiet = control.withoutProgress();
  runHarmless(cases.front(), catalogue, quiet);
  // A script that never ends would spend its whole allowance again on every case.
  if (cases.front().intent == IntentId::none) {
    for (JudgedCase& each : cases) each.misses = std::vector(cases.front().misses);
    return judgement;
  }
  std::size_t place = 1;
  for (const Alteration& each : exercise.cases) {
    cases[place].scenario = altered(limited, catalogue, each.set);
    runHarmless(cases[place++], catalogue, quiet);
  }
  // What fails with no fault must not be seen to pass with two.
  if (!cases.front().passed()) {
    for (; place < cases.size(); ++place) {
      cases[place].misses = cases.front().misses;
      cases[place].intent = cases.front().intent;
    }
    return judgement;
  }
  FingerprintSet harmless;
  SearchOptions options{.faults = exercise.faults,
                        .maxRuns = kMostRunsJudged,
                        .control = quiet,
                        .harmless = &harmless};
  for (const Outcome outcome : {Outcome::duplicated, Outcome::lost, Outcome::stale})
    options.enough.insert(outcome);
  searchHarmless(cases[place + 1], catalogue, options);
  if (JudgedCase& unhurried = cases[place + 1]; unhurried.passed())
    unhurried.remark =
        sentences({unhurried.remark,
                   Text::tr("This search looks only for a duplicate, a loss or a stale value.")});
  control.report(0.5);
  options.horizon = exercise.horizon;
  for (const Outcome outcome : kOutcomes) {
    if (isHarm(outcome)) options.enough.insert(outcome);
  }
  searchHarmless(cases[place], catalogue, options);
  return judgement;
}

}  // namespace idemsim
