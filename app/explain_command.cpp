#include "app/commands.h"
#include "app/console.h"
#include "app/scenario_arguments.h"
#include "simulation/kernel/quantities.h"
#include "simulation/replay/replay.h"
#include "simulation/scenario/settings.h"
#include "simulation/story/narration.h"
#include "simulation/story/story.h"
#include "strategies/catalogue.h"
#include "ui/timeline/episode_picture.h"

namespace idemsim {
namespace {

struct ExplainArguments {
  ScenarioArguments scenario;
  std::optional<std::string> intent;
  bool all = false;
};

ExitCode explain(const ExplainArguments& arguments) {
  const ScenarioFile file = arguments.scenario.load();
  auto intent = static_cast<IntentId>(
      countOption("--intent", arguments.intent, 0, 1, intentCount(file.scenario)));
  if (intent == IntentId::none) {
    const RunResult result =
        runScenario(file.scenario, standardCatalogue(), {.control = consoleControl()});
    printWarnings(file, result.unfiredFaults);
    intent = result.metrics.worstIntent();
  }
  const Episode episode =
      replayIntent(file.scenario, standardCatalogue(), intent, consoleControl());
  const Story story = tellStory(episode);
  const Term& outcome = describe(story.outcome);
  printLine(Text::tr("Intent %1: %2 (%3). %4")
                .arg(indexOf(intent))
                .arg(outcome.label)
                .arg(outcome.name)
                .arg(outcome.meaning));
  printLine(factsOf(story, *episode.legend));
  print("\n" + spoken(story.why) + "\n\n");

  std::vector<std::vector<std::string>> rows;
  for (const Event& event : episode.events) {
    const EventIndex index = episode.indexOfEvent(event);
    if (!arguments.all && !std::ranges::binary_search(story.keyMoments, index)) continue;
    rows.push_back(
        {clockTime(event.at), index == story.deciding ? ">" : "", spoken(narrate(episode, event))});
  }
  printTable(rows, 3);
  return ExitCode::done;
}

}  // namespace

void addExplainCommand(CommandLine& line) {
  const auto arguments = std::make_shared<ExplainArguments>();
  Command& command = line.add("explain", Text::tr("Tell one intent's story in words"));
  arguments->scenario.addTo(command);
  command.option("--intent", "N", arguments->intent, Text::tr("Which intent; by default the worst"))
      .flag("--all", arguments->all, Text::tr("List every event, not only the key moments"));
  command.onRun([arguments] { return explain(*arguments); });
}

}  // namespace idemsim
