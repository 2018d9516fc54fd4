#include <QApplication>

#include "app/commands.h"
#include "app/console.h"
#include "app/scenario_arguments.h"
#include "simulation/kernel/platform.h"
#include "simulation/scenario/overrides.h"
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

ExitCode openWindow(const ScenarioArguments& arguments) {
  std::optional<Document> document;
  if (!arguments.file.empty() || !arguments.assignments().empty()) {
    document = arguments.file.empty()
                   ? Document::untitled({})
                   : Document::read(qString(arguments.file), standardCatalogue());
    for (const std::string& assignment : arguments.assignments())
      applyAssignment(document->scenario, standardCatalogue(), assignment);
  }
  requireDisplay();
  startGraphics(Screen::display);
  QApplication::setWindowIcon(QIcon(":/idemsim/packaging/idemsim.svg"));
  QApplication::setDesktopFileName("idemsim");
  MainWindow window(standardCatalogue(), languageOption());
  if (document) {
    window.workspace().open(*document);
    window.showView("explore");
  }
  showWithinScreen(window);
  catchSignals();
  Recovery recovery(window.workspace());
  recovery.offer(&window);
  return runEventLoop(recovery) == LoopEnd::interrupted ? ExitCode::interrupted : ExitCode::done;
}

}  // namespace

void addWindowCommand(CommandLine& line) {
  const auto arguments = std::make_shared<ScenarioArguments>();
  arguments->addOverridesTo(line.root().optionalArgument(
      "FILE", arguments->file, Text::tr("A scenario to open in the window")));
  line.root().onRun([arguments] { return openWindow(*arguments); });
}

}  // namespace idemsim
