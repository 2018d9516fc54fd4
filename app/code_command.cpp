#include "app/commands.h"
#include "app/console.h"
#include "app/scenario_arguments.h"
#include "simulation/replay/as_code.h"
#include "simulation/scenario/rewrite.h"
#include "strategies/catalogue.h"

namespace idemsim {

void addCodeCommand(CommandLine& line) {
  const auto arguments = std::make_shared<ScenarioArguments>();
  Command& command =
      line.add("code", Text::tr("Print a scenario with its handlers as Lua, ready to edit"));
  arguments->addTo(command);
  command.onRun([arguments] {
    const ScenarioFile file = arguments->load();
    const Catalogue& catalogue = standardCatalogue();
    print(
        rewriteScenario(file.text, asCode(file.scenario, catalogue, consoleControl()), catalogue));
    return ExitCode::done;
  });
}

}  // namespace idemsim
