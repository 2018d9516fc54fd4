#include <fmt/format.h>

#include <algorithm>

#include "app/commands.h"
#include "app/console.h"
#include "simulation/kernel/paths.h"
#include "simulation/kernel/words.h"
#include "simulation/storage/export.h"
#include "simulation/workshop/course_pages.h"
#include "simulation/workshop/marking.h"
#include "strategies/catalogue.h"
#include "ui/handout/course_source.h"
#include "ui/handout/lesson_words.h"

namespace idemsim {
namespace {

struct MarkArguments {
  std::string exercise;
  std::string folder;
  std::optional<std::string> lessons;
  std::optional<std::string> seed;
  std::optional<std::string> runs;
  std::optional<std::string> out;
};

void printMarks(const std::vector<Mark>& marks) {
  std::vector<std::vector<std::string>> rows{{spoken(Text::tr("File")), spoken(Text::tr("Result")),
                                              spoken(Text::tr("Cases")),
                                              spoken(Text::tr("Detail"))}};
  for (const Mark& mark : marks) {
    const Judgement& judgement = mark.judgement;
    rows.push_back(
        {mark.author.empty() ? mark.file : fmt::format("{} ({})", mark.file, excerpt(mark.author)),
         spoken(describe(mark.result()).label),
         mark.error.empty() ? fmt::format("{}/{}", judgement.casesPassed(), judgement.cases.size())
                            : "",
         spoken(mark.detail(lessonLanguage()))});
  }
  printTable(rows, 4);
  printLine(Text::tr("%1 of %2 passed.")
                .arg(std::ranges::count(marks, MarkResult::passed, &Mark::result))
                .arg(marks.size()));
}

ExitCode mark(const MarkArguments& arguments) {
  if (arguments.out && !isTableTarget(pathFromUtf8(*arguments.out))) {
    throw BadInput(Text::tr("Expected one of: %1.").arg("DIR/, .csv, .json, .sqlite, .xlsx"),
                   "--out");
  }
  if (arguments.out && endingOf(pathFromUtf8(*arguments.out)) != "/")
    const StagedFile trial(pathFromUtf8(*arguments.out));
  const Catalogue& catalogue = standardCatalogue();
  const auto course = loadCourse(qString(arguments.lessons.value_or("")), catalogue);
  const Chapter& chapter = course->chapters[exerciseNamed(*course, arguments.exercise, "EXERCISE")];
  Exercise exercise = *chapter.exercise();
  if (arguments.seed || arguments.runs) {
    const std::int64_t usualRuns = std::max<std::int64_t>(1, std::ssize(exercise.seeds));
    exercise = withSeeds(exercise, countOption("--seed", arguments.seed, 1, 0, kHighestFirstSeed),
                         countOption("--runs", arguments.runs, usualRuns, 1, kMostSeedsMarked));
  }
  const std::vector<Mark> marks =
      markFolder(chapter.id, exercise, pathFromUtf8(arguments.folder), catalogue, consoleControl());
  printMarks(marks);
  if (arguments.out)
    exportTables(pathFromUtf8(*arguments.out), {markTables(exercise, marks)}, catalogue);
  return ExitCode::done;
}

}  // namespace

void addMarkCommand(CommandLine& line) {
  const auto arguments = std::make_shared<MarkArguments>();
  line.add("mark", Text::tr("Judge a folder of answers to one of the workshop's exercises"))
      .argument("EXERCISE", arguments->exercise, Text::tr("Its name, such as design-review"))
      .argument("FOLDER", arguments->folder, Text::tr("The files that were handed in"))
      .option("--lessons", "DIR", arguments->lessons,
              Text::tr("Your own course, not the built-in one"))
      .option("--seed", "N", arguments->seed,
              Text::tr("The first seed, in place of the exercise's own"))
      .option("--runs", "N", arguments->runs, Text::tr("How many seeds each case is run with"))
      .option("--out", "PATH", arguments->out,
              Text::tr("Also export: DIR/, .csv, .json, .sqlite or .xlsx"))
      .onRun([arguments] { return mark(*arguments); });
}

}  // namespace idemsim
