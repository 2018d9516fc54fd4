#include "app/commands.h"
#include "app/console.h"
#include "simulation/kernel/paths.h"
#include "strategies/catalogue.h"
#include "ui/handout/course_source.h"
#include "ui/handout/handout.h"

namespace idemsim {
namespace {

struct HandoutArguments {
  std::string file;
  std::optional<std::string> lessons;
  bool key = false;
};

ExitCode handout(const HandoutArguments& arguments) {
  requireHandoutTarget(pathFromUtf8(arguments.file));
  const Catalogue& catalogue = standardCatalogue();
  const HandoutRuns runs = runForHandout(
      loadCourse(qString(arguments.lessons.value_or("")), catalogue),
      arguments.key ? Edition::answer_key : Edition::handout, catalogue, consoleControl());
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
      .option("--lessons", "DIR", arguments->lessons,
              Text::tr("Your own course, not the built-in one"))
      .onRun([arguments] { return handout(*arguments); });
}

}  // namespace idemsim
