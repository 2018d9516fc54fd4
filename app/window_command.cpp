#include <QApplication>

#include "app/commands.h"
#include "app/console.h"
#include "app/scenario_arguments.h"
#include "simulation/kernel/platform.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "strategies/catalogue.h"
#include "ui/history/recovery.h"
#include "ui/window/event_loop.h"
#include "ui/window/main_window.h"
#include "ui/window/screen_fit.h"

namespace idemsim {
namespace {

// Qt would abort, with a message about plugins.
void requireDisplay() {
  if (!hasDisplay()) {
    throw BadInput(
        Text::tr("The window needs a display, and there is none. \"idemsim --help\" lists the "
                 "commands that do not."));
  }
}

struct WindowArguments {
  ScenarioArguments scenario;
  std::optional<std::string> intent;
  std::optional<std::string> at;
  std::optional<std::string> lesson;
};

ExitCode openWindow(const WindowArguments& all) {
  const ScenarioArguments& arguments = all.scenario;
  std::optional<Document> document;
  if (!arguments.file.empty() || !arguments.assignments().empty()) {
    document = arguments.file.empty()
                   ? Document::untitled({})
                   : Document::read(qString(arguments.file), standardCatalogue());
    for (const std::string& assignment : arguments.assignments())
      applyAssignment(document->scenario, standardCatalogue(), assignment);
  }
  if (!document && (all.intent || all.at))
    throw BadInput(Text::tr("It needs a scenario to open."), all.intent ? "--intent" : "--at");
  if (document && all.lesson)
    throw BadInput(Text::tr("A lesson has scenarios of its own. Give it no file."), "--lesson");
  const auto intent = static_cast<IntentId>(
      countOption("--intent", all.intent, 0, 1, document ? intentCount(document->scenario) : 1));
  const std::optional<Duration> at = durationOption("--at", all.at);
  requireDisplay();
  startGraphics(Screen::display);
  QApplication::setWindowIcon(QIcon(":/idemsim/packaging/idemsim.svg"));
  QApplication::setDesktopFileName("idemsim");
  MainWindow window(standardCatalogue(), languageOption());
  if (document) {
    window.workspace().open(*document);
    window.showView("explore");
    if (all.intent || all.at) window.workspace().openMoment(intent, at);
  }
  if (all.lesson) {
    window.states().learn().goToStep(*all.lesson);
    window.showView("learn");
  }
  showWithinScreen(window);
  catchSignals();
  Recovery recovery(window.workspace());
  recovery.offer(&window);
  return runEventLoop(recovery) == LoopEnd::interrupted ? ExitCode::interrupted : ExitCode::done;
}

}  // namespace

void addWindowCommand(CommandLine& line) {
  const auto arguments = std::make_shared<WindowArguments>();
  Command& command = line.root().optionalArgument("FILE", arguments->scenario.file,
                                                  Text::tr("A scenario to open in the window"));
  arguments->scenario.addOverridesTo(command);
  command.option("--intent", "N", arguments->intent, Text::tr("Which intent; by default the worst"))
      .option("--at", "TIME", arguments->at, Text::tr("Open at this time since its first click"))
      .option("--lesson", "N.STEP", arguments->lesson,
              Text::tr("Open the course at a step, such as 5.4, or at an exercise"));
  line.root().onRun([arguments] { return openWindow(*arguments); });
}

}  // namespace idemsim
