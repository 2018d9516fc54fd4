#include "simulation/workshop/step_run.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "simulation/kernel/quantities.h"
#include "simulation/scoring/goals.h"
#include "simulation/workshop/alteration.h"

namespace idemsim {
namespace {

bool isWithin(const Answers& answers, std::optional<double> number) {
  return (answers.min || answers.max) && meets({{}, answers.min, answers.max}, number);
}

void runOneDesign(const LessonStep& step, const Catalogue& catalogue, const Control& control,
                  StepRun& run) {
  run.result = runScenario(run.scenario, catalogue, {.control = control});
  run.intent = step.intent != IntentId::none ? step.intent : run.result.metrics.worstIntent();
  if (step.asked == Asked::metric) {
    run.number =
        judgeGoals({{step.metric, {}, {}}}, run.result.metrics, catalogue.of(run.scenario))[0]
            .reading.value;
    return;
  }
  const auto note = [&](const IntentSummary& summary, std::vector<Event>& /*events*/) {
    if (summary.id != run.intent) return Proceed::yes;
    const Term& term =
        step.asked == Asked::told ? describe(summary.told) : describe(summary.outcome);
    run.names = {std::string(term.name)};
    return Proceed::no;
  };
  runScenario(run.scenario, catalogue, {.control = control.withoutProgress(), .onIntent = note});
}

void runDesigns(const LessonStep& step, const Catalogue& catalogue, const Control& control,
                StepRun& run) {
  const std::vector<Alteration> troubles =
      step.troubles.empty() ? std::vector<Alteration>(1) : step.troubles;
  for (const Alteration& design : step.designs) {
    control.report(static_cast<double>(run.rows.size()) / static_cast<double>(step.designs.size()));
    const Scenario designed = altered(unlabelled(run.scenario), catalogue, design.set);
    std::vector<DesignRun>& row = run.rows.emplace_back();
    std::int64_t& harmed = run.harmed.emplace_back();
    std::int64_t& corrupted = run.corrupted.emplace_back();
    for (const Alteration& trouble : troubles) {
      const Scenario scenario = altered(designed, catalogue, trouble.set);
      row.push_back(
          {scenario,
           runScenario(scenario, catalogue, {.control = control.withoutProgress()}).metrics});
      harmed += row.back().metrics.harmed();
      for (const Outcome outcome : kOutcomes)
        corrupted += corruptsData(outcome) ? row.back().metrics.outcomes[outcome].count : 0;
    }
  }
}

void searchDesigns(const LessonStep& step, const Catalogue& catalogue, const Control& control,
                   StepRun& run) {
  std::vector<Scenario> designs;
  for (const Alteration& design : step.designs)
    designs.push_back(altered(unlabelled(run.scenario), catalogue, design.set));
  run.matrix = computeMatrix(designs, catalogue, Jobs::all, control);
  const std::vector<DisturbanceKind> kinds = step.kinds.empty() ? run.matrix.columns() : step.kinds;
  for (const MatrixRow& row : run.matrix.rows) {
    const auto cellsThat = [&](bool (*test)(Outcome)) {
      return std::ranges::count_if(kinds, [&](DisturbanceKind kind) {
        const std::optional<Finding>& worst = row.cells[kind].worst;
        return worst && test(worst->outcome);
      });
    };
    run.harmed.push_back(cellsThat(isHarm));
    run.corrupted.push_back(cellsThat(corruptsData));
  }
}

}  // namespace

bool StepRun::agreesWith(const Answers& stated) const {
  return names.empty() ? isWithin(stated, number)
                       : std::ranges::is_permutation(names, stated.names);
}

std::vector<std::size_t> StepRun::rightOptions(const LessonStep& step) const {
  std::vector<std::size_t> right;
  for (std::size_t i = 0; i < step.options.size(); ++i) {
    const Answers& covers = step.options[i].covers;
    if (isWithin(covers, number) || std::ranges::find_first_of(names, covers.names) != names.end())
      right.push_back(i);
  }
  return right;
}

std::string StepRun::answerAsTyped() const {
  return number ? formatNumber(*number) : fmt::to_string(fmt::join(names, ", "));
}

StepRun runStep(const LessonStep& step, const Scenario& scenario, const Catalogue& catalogue,
                const Control& control) {
  StepRun run;
  run.scenario = altered(scenario, catalogue, {});
  if (!step.comparesDesigns()) {
    runOneDesign(step, catalogue, control, run);
    return run;
  }
  (step.exhibit == Exhibit::search ? searchDesigns : runDesigns)(step, catalogue, control, run);
  std::vector<std::pair<std::int64_t, std::int64_t>> ranks;
  ranks.reserve(step.designs.size());
  for (std::size_t i = 0; i < step.designs.size(); ++i)
    ranks.emplace_back(step.ranksDataFirst ? run.corrupted[i] : 0, run.harmed[i]);
  for (std::size_t i = 0; i < step.designs.size(); ++i) {
    if (ranks[i] == std::ranges::min(ranks)) run.names.push_back(step.designs[i].id);
  }
  return run;
}

}  // namespace idemsim
