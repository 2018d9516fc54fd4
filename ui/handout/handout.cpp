#include "ui/handout/handout.h"

#include <utility>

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

HandoutRuns runForHandout(std::shared_ptr<const Course> course, const std::string& path,
                          Edition edition, const Catalogue& catalogue, const Control& control) {
  HandoutRuns runs{std::move(course), edition};
  runs.pages = pagesOf(*runs.course, pathNamed(*runs.course, path));
  if (edition == Edition::handout) return runs;
  const Control quiet = control.withoutProgress();
  for (const CoursePage& page : runs.pages) {
    control.report(static_cast<double>(&page - runs.pages.data()) /
                   static_cast<double>(runs.pages.size()));
    if (page.kind != CoursePage::Kind::part) continue;
    const Chapter& chapter = runs.course->chapters[page.chapter];
    if (const Exercise* exercise = chapter.exercise()) {
      runExercise(*exercise, catalogue, quiet, runs);
      continue;
    }
    const LessonStep& step = chapter.lesson()->steps[page.part];
    HandoutRuns::Step& both = runs.steps[&step];
    both.before = showStep(step, step.before.scenario, catalogue, quiet);
    if (step.hasChange()) both.after = showStep(step, step.after.scenario, catalogue, quiet);
  }
  return runs;
}

Report handoutReport(const HandoutRuns& runs, const Catalogue& catalogue) {
  const Course& course = *runs.course;
  const QString edition =
      runs.edition == Edition::handout ? Ui::tr("Handout") : Ui::tr("Answer key");
  Report report{said(course.title), edition + " · idemsim " + qString(programVersion())};
  report.hasManyFigures = true;
  addMarkdown(report, prose(course.intro));
  addLegend(report);
  const Chapter* headed = nullptr;
  for (const CoursePage& page : runs.pages) {
    if (page.kind == CoursePage::Kind::opening) continue;
    const Chapter& chapter = course.chapters[page.chapter];
    if (std::exchange(headed, &chapter) != &chapter)
      report.add(Report::Heading{chapterHeading(chapter)});
    if (const Exercise* exercise = chapter.exercise()) {
      addExercise(report, *exercise, runs, catalogue);
    } else {
      addLessonPage(report, page, runs, catalogue);
    }
  }
  addMarkdown(report, prose(course.appendix));
  for (const CourseListing& listing : course.listings) {
    report.add(Report::Heading{qString(listing.name), true});
    report.add(Report::Code{qString(listing.text)});
  }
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
