#include "simulation/workshop/course_check.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simulation/scenario/goal_format.h"
#include "simulation/scoring/goals.h"
#include "simulation/workshop/diagnosis.h"
#include "simulation/workshop/marking.h"
#include "simulation/workshop/step_run.h"

namespace idemsim {
namespace {

std::vector<Text> missesOf(const LessonStep& step, const Showing& showing, const StepRun& run,
                           const Catalogue& catalogue) {
  std::vector<Text> misses;
  const Answers& stated = showing.stated;
  if (!run.agreesWith(stated)) {
    const Text claim = stated.names.empty()
                           ? describeBounds({{}, stated.min, stated.max})
                           : Text::verbatim(fmt::to_string(fmt::join(stated.names, ", ")));
    misses.push_back(
        Text::tr("The run answers %1; the lesson says %2.").arg(run.answerAsTyped()).arg(claim));
  }
  const std::size_t right = run.rightOptions(step).size();
  if (right == 0 || (right > 1 && !step.comparesDesigns())) {
    misses.push_back(Text::tr("Expected one choice to hold the answer %1, but %2 do.")
                         .arg(run.answerAsTyped())
                         .arg(right));
  }
  if (step.comparesDesigns()) return misses;
  for (const GoalResult& goal :
       judgeGoals(showing.scenario.goals, run.result.metrics, catalogue.of(run.scenario))) {
    if (!goal.met) misses.push_back(goal.describe());
  }
  return misses;
}

std::vector<Text> checkStep(const LessonStep& step, const Catalogue& catalogue,
                            const Control& control) {
  const StepRun before = runStep(step, step.before.scenario, catalogue, control);
  std::vector<Text> misses = missesOf(step, step.before, before, catalogue);
  // Only before the change, since a repair may remove the very step that a fault strikes.
  for (const Problem& fault : before.result.unfiredFaults) misses.push_back(fault.located());
  if (!step.hasChange()) return misses;
  const StepRun after = runStep(step, step.after.scenario, catalogue, control);
  for (const Text& miss : missesOf(step, step.after, after, catalogue))
    misses.push_back(Text::tr("After the change: %1").arg(miss));
  return misses;
}

std::vector<Text> checkTickets(const Exercise& exercise, const Catalogue& catalogue,
                               const Control& control) {
  std::vector<Text> misses;
  const std::vector<Diagnosis> truths = diagnoseTickets(exercise, catalogue, control);
  for (std::size_t i = 0; i < truths.size(); ++i) {
    if (truths[i] == exercise.tickets[i].stated) continue;
    misses.push_back(Text::tr("The trace of ticket %1 gives cause = \"%2\" and order = %3.")
                         .arg(i + 1)
                         .arg(truths[i].cause)
                         .arg(truths[i].orderExists == true ? "true" : "false"));
  }
  return misses;
}

std::vector<Text> checkVariant(const Exercise& exercise, const Variant& variant,
                               const Catalogue& catalogue, const Control& control) {
  if (exercise.kind == ExerciseKind::diagnose) return checkTickets(exercise, catalogue, control);
  std::vector<Text> misses;
  if (judgeAttempt(exercise, variant.start, catalogue, control).passed())
    misses.push_back(Text::tr("The starting point passes, so there is nothing to do."));
  for (std::size_t i = 0; i < variant.solutions.size(); ++i) {
    const Mark mark{{}, {}, judgeAttempt(exercise, variant.solutions[i], catalogue, control)};
    if (mark.judgement.passed()) continue;
    misses.push_back(Text::tr("Solution %1 does not pass. %2")
                         .arg(i + 1)
                         .arg(mark.detail(LessonLanguage::english)));
  }
  for (std::size_t i = 0; i < variant.wrongAnswers.size(); ++i) {
    if (judgeAttempt(exercise, variant.wrongAnswers[i], catalogue, control).passed())
      misses.push_back(Text::tr("Wrong answer %1 passes.").arg(i + 1));
  }
  return misses;
}

template <class Check>
CheckedPart checkedPart(std::string name, const Check& check) {
  try {
    return {name, check()};
  } catch (const LimitPassed& limit) {
    return {name, {limit.message()}};
  } catch (const BadInput& bad) {
    return {name, {bad.problems().front().located()}};
  }
}

}  // namespace

std::vector<CheckedPart> checkChapter(const Chapter& chapter, const Catalogue& catalogue,
                                      const Control& control) {
  std::vector<CheckedPart> parts;
  if (const Exercise* exercise = chapter.exercise()) {
    for (const Variant& variant : exercise->variants) {
      parts.push_back(
          checkedPart(variant.id.empty() ? chapter.file : chapter.file + ": " + variant.id,
                      [&] { return checkVariant(*exercise, variant, catalogue, control); }));
    }
    return parts;
  }
  for (const LessonStep& step : chapter.lesson()->steps) {
    const std::string& title = step.title.in(LessonLanguage::english);
    parts.push_back(checkedPart(fmt::format("{}:{}: {}", chapter.file, step.line, title),
                                [&] { return checkStep(step, catalogue, control); }));
  }
  return parts;
}

}  // namespace idemsim
