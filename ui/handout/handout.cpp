#include "ui/handout/handout.h"

#include "simulation/kernel/paths.h"
#include "simulation/kernel/version.h"
#include "simulation/replay/replay.h"
#include "simulation/storage/export.h"
#include "simulation/workshop/diagnosis.h"
#include "ui/common/words.h"
#include "ui/handout/lesson_words.h"
#include "ui/handout/markdown.h"

namespace idemsim {
namespace {

void runExercise(const Exercise& exercise, const Catalogue& catalogue, const Control& control,
                 HandoutRuns& runs) {
  if (exercise.kind == ExerciseKind::diagnose) {
    runs.diagnoses[&exercise] = diagnoseTickets(exercise, catalogue, control);
    return;
  }
  const Variant& variant = exercise.variants.front();
  const bool breaking = exercise.kind == ExerciseKind::breaking;
  const Scenario& attempt = breaking ? variant.solutions.front() : variant.start;
  for (const JudgedCase& each : judgeAttempt(exercise, attempt, catalogue, control).cases) {
    if (each.intent == IntentId::none || (each.passed() && !breaking)) continue;
    runs.episodes[&exercise] = std::make_shared<const Episode>(
        replayIntent(each.scenario, catalogue, each.intent, control));
    return;
  }
}

}  // namespace

HandoutRuns runForHandout(std::shared_ptr<const Course> course, Edition edition,
                          const Catalogue& catalogue, const Control& control) {
  HandoutRuns runs{std::move(course), edition};
  const std::vector<Chapter>& chapters = runs.course->chapters;
  const Control quiet = control.withoutProgress();
  for (const Chapter& chapter : chapters) {
    control.report(static_cast<double>(&chapter - chapters.data()) /
                   static_cast<double>(chapters.size()));
    if (const Exercise* exercise = chapter.exercise()) {
      if (edition == Edition::answer_key) runExercise(*exercise, catalogue, quiet, runs);
      continue;
    }
    for (const LessonStep& step : chapter.lesson()->steps) {
      HandoutRuns::Step& both = runs.steps[&step];
      both.before = showStep(step, step.before.scenario, catalogue, quiet);
      if (edition == Edition::answer_key)
        both.after = showStep(step, step.after.scenario, catalogue, quiet);
    }
  }
  return runs;
}

Report handoutReport(const HandoutRuns& runs, const Catalogue& catalogue) {
  const Course& course = *runs.course;
  const QString edition =
      runs.edition == Edition::handout ? Ui::tr("Handout") : Ui::tr("Answer key");
  Report report{said(course.title), edition + " · idemsim " + qString(programVersion())};
  addMarkdown(report, said(course.intro));
  addLegend(report);
  for (const Chapter& chapter : course.chapters) {
    report.add(Report::Heading{chapterHeading(chapter)});
    if (const Exercise* exercise = chapter.exercise()) {
      addExercise(report, *exercise, runs, catalogue);
    } else {
      addLesson(report, chapter, runs, catalogue);
    }
  }
  addMarkdown(report, said(course.appendix));
  return report;
}

void requireHandoutTarget(const std::filesystem::path& path) {
  if (endingOf(path) == ".html" || endingOf(path) == ".pdf") return;
  throw BadInput({{Text::tr("Expected a name that ends in .html or .pdf."), "", utf8Of(path)}});
}

void saveHandout(const Report& report, const std::filesystem::path& path) {
  const QByteArray bytes = endingOf(path) == ".pdf" ? reportPdf(report) : reportHtml(report);
  writeFileAtomically(path, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

}  // namespace idemsim
