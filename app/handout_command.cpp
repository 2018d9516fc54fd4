#include "app/commands.h"
#include "app/console.h"
#include "simulation/kernel/paths.h"
#include "simulation/kernel/words.h"
#include "simulation/storage/export.h"
#include "strategies/catalogue.h"
#include "ui/handout/course_source.h"
#include "ui/handout/handout.h"
#include "ui/handout/lesson_words.h"
#include "ui/web/offline_course.h"

namespace idemsim {
namespace {

struct HandoutArguments {
  std::string file;
  std::optional<std::string> lessons;
  std::optional<std::string> path;
  bool key = false;
  bool both = false;
  bool interactive = false;
};

ExitCode handout(const HandoutArguments& arguments) {
  requireHandoutTarget(pathFromUtf8(arguments.file));
  if (arguments.interactive &&
      (arguments.key || arguments.both || endingOf(pathFromUtf8(arguments.file)) != ".html"))
    throw BadInput(
        Text::tr("It writes a .html file, which has the answers and both languages already."),
        "--interactive");
  const Catalogue& catalogue = standardCatalogue();
  const auto course = loadCourse(qString(arguments.lessons.value_or("")), catalogue);
  const std::string path = canonicalName(arguments.path.value_or(""));
  if (arguments.path && pathNamed(*course, path) == nullptr) {
    std::vector<std::string> names;
    for (const CoursePath& each : course->paths) names.push_back(each.id);
    throw BadInput(names.empty() ? Text::tr("This course has no paths.") : unknownName(path, names),
                   "--path");
  }
  if (arguments.interactive) {
    StagedFile file(pathFromUtf8(arguments.file));
    startGraphics();
    file.write(offlineCourse(*course, path, catalogue, consoleControl()));
    file.commit();
    return ExitCode::done;
  }
  setBothLanguages(arguments.both);
  const HandoutRuns runs =
      runForHandout(course, path, arguments.key ? Edition::answer_key : Edition::handout, catalogue,
                    consoleControl());
  startGraphics();
  saveHandout(handoutReport(runs, catalogue), pathFromUtf8(arguments.file));
  return ExitCode::done;
}

}  // namespace

void addHandoutCommand(CommandLine& line) {
  const auto arguments = std::make_shared<HandoutArguments>();
  line.add("handout", Text::tr("Write the workshop's handout or its answer key"))
      .argument("FILE", arguments->file, Text::tr("Where to write it: .html or .pdf"))
      .flag("--key", arguments->key, Text::tr("The answer key"))
      .flag("--bilingual", arguments->both, Text::tr("In English and Chinese together"))
      .flag("--interactive", arguments->interactive,
            Text::tr("One page in which to vote, step and reveal, with no network"))
      .option("--path", "NAME", arguments->path,
              Text::tr("Only one path through the course, such as core"))
      .option("--lessons", "DIR", arguments->lessons,
              Text::tr("Your own course, not the built-in one"))
      .onRun([arguments] { return handout(*arguments); });
}

}  // namespace idemsim
