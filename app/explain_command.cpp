#include "app/commands.h"
#include "app/console.h"
#include "app/outputs.h"
#include "app/scenario_arguments.h"
#include "simulation/kernel/quantities.h"
#include "simulation/replay/replay.h"
#include "simulation/scenario/settings.h"
#include "simulation/story/narration.h"
#include "simulation/story/story.h"
#include "strategies/catalogue.h"
#include "ui/map/map_picture.h"
#include "ui/timeline/episode_picture.h"

namespace idemsim {
namespace {

struct ExplainArguments {
  ScenarioArguments scenario;
  std::optional<std::string> intent;
  std::optional<std::string> at;
  bool all = false;
  bool map = false;
  Outputs outputs;
};

void exportIntent(const ExplainArguments& arguments, const Scenario& scenario,
                  const Episode& replayed, std::optional<Duration> at) {
  const auto episode = std::make_shared<const Episode>(replayed);
  const std::optional<EventIndex> cursor = at ? std::optional(episode->lastBy(*at)) : std::nullopt;
  Exportable what{scenario};
  what.picture = [&] { return episodePicture(episode); };
  what.map = [&] { return intentMapPicture(scenario, standardCatalogue(), *episode, cursor); };
  what.moment = [&] {
    return SlideSource{scenario, &standardCatalogue(), episode,
                       cursor.value_or(tellStory(*episode).deciding),
                       arguments.map ? SlidePicture::map : SlidePicture::timeline};
  };
  arguments.outputs.write(what);
}

ExitCode explain(const ExplainArguments& arguments) {
  const std::optional<Duration> at = durationOption("--at", arguments.at);
  arguments.outputs.check();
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
  exportIntent(arguments, file.scenario, episode, at);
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
      .flag("--all", arguments->all, Text::tr("List every event, not only the key moments"))
      .option("--at", "TIME", arguments->at,
              Text::tr("The moment that a map or a slide shows, since the first click"))
      .flag("--map", arguments->map, Text::tr("Put the map on slides, in place of the timeline"));
  arguments->outputs.addTo(command, {ExportKind::picture, ExportKind::map, ExportKind::moment});
  command.onRun([arguments] { return explain(*arguments); });
}

}  // namespace idemsim
