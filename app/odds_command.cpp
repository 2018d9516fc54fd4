#include <fmt/format.h>

#include "app/commands.h"
#include "app/console.h"
#include "app/jobs_option.h"
#include "app/outputs.h"
#include "app/scenario_arguments.h"
#include "simulation/kernel/quantities.h"
#include "simulation/odds/odds_tables.h"
#include "simulation/odds/odds_words.h"
#include "simulation/replay/replay.h"
#include "simulation/story/story.h"
#include "strategies/catalogue.h"
#include "ui/export/odds_export.h"

namespace idemsim {
namespace {

struct OddsArguments {
  ScenarioArguments scenario;
  std::optional<std::string> within;
  std::optional<std::string> seconds;
  JobsOption jobs;
  bool json = false;
  Outputs outputs;
};

template <class Parse>
double positiveOption(const std::string& name, const std::string& typed, double most,
                      const Parse& parse) {
  try {
    const double value = parse(typed);
    if (value > 0 && value <= most) return value;
  } catch (const BadInput& bad) {
    throw BadInput(bad.problems().front().message, name);
  }
  throw BadInput(Text::tr("Expected more than 0, and at most %1.").arg(formatNumber(most)), name);
}

OddsOptions oddsOptionsFrom(const OddsArguments& arguments) {
  OddsOptions options{.jobs = arguments.jobs.value(), .control = consoleControl()};
  if (arguments.within)
    options.within = positiveOption("--within", *arguments.within, 1, [](const std::string& typed) {
      return parseChance(typed).share;
    });
  if (arguments.seconds)
    options.time = std::chrono::duration<double>(
        positiveOption("--seconds", *arguments.seconds, (24_h).seconds(), parseNumber));
  return options;
}

void printWays(const Odds& odds, Outcome outcome, const Catalogue& whole) {
  constexpr std::size_t kMostWays = 4;
  std::vector<std::vector<std::string>> rows;
  for (const OddsWay& way : odds.ways) {
    if (way.key.outcome == outcome && rows.size() < kMostWays)
      rows.push_back({"  " + spoken(describeWay(way.key, whole)), spoken(describeOdd(way.odd))});
  }
  printTable(rows, 2);
  if (const OddsWay* likeliest = odds.likeliestWayTo(outcome)) {
    const Story story = tellStory(replayIntent(likeliest->example.scenario, whole,
                                               likeliest->example.intent, consoleControl()));
    print("    " + spoken(Text::tr("An example of the first: %1").arg(story.why)) + "\n");
  }
}

void printOdds(const Odds& odds) {
  const Catalogue& whole = standardCatalogue().of(odds.scenario);
  const std::vector<OddsLine> lines = linesOf(odds, whole);
  if (lines.empty()) printLine(Text::tr("No harm was seen."));
  for (const OddsLine& line : lines) {
    std::vector<Text> parts = line.notes;
    parts.insert(parts.begin(), line.figure);
    printLine(Text::tr("%1: %2").arg(line.label).arg(Text::joined(parts, Text::tr("%1; %2"))));
    if (line.goal)
      print("  " +
            spoken(Text::tr(R"(The goal "%1" is %2.)")
                       .arg(describeGoal(*line.goal, whole))
                       .arg(describe(line.verdict).label)) +
            "\n");
    for (const Outcome outcome : kOutcomes) {
      if (line.metric == fmt::format("shares.{}", describe(outcome).name))
        printWays(odds, outcome, whole);
    }
  }
  print("\n");
  for (const Text& remark : remarksOn(odds, whole)) printLine(remark);
  if (!odds.isCloseEnough) printLine(Text::tr("The time ran out first. --seconds gives it more."));
}

ExitCode findOdds(const OddsArguments& arguments) {
  const OddsOptions options = oddsOptionsFrom(arguments);
  arguments.outputs.check();
  const auto odds = std::make_shared<const Odds>(
      estimateOdds(arguments.scenario.load().scenario, standardCatalogue(), options));
  arguments.outputs.write(exportableOdds(odds, standardCatalogue()));
  if (arguments.json) {
    print(oddsJson(*odds, standardCatalogue()));
  } else {
    printOdds(*odds);
  }
  return ExitCode::done;
}

}  // namespace

void addOddsCommand(CommandLine& line) {
  const auto arguments = std::make_shared<OddsArguments>();
  Command& command =
      line.add("odds", Text::tr("Estimate how often each harm happens, down to 1 in a billion"));
  arguments->scenario.addTo(command);
  command
      .option("--within", "SHARE", arguments->within,
              Text::tr("Stop when the harms are known this closely; by default 20%"))
      .option("--seconds", "N", arguments->seconds, Text::tr("Or after this long; by default 10"))
      .flag("--json", arguments->json, Text::tr("Print the result as one JSON object"));
  arguments->outputs.addTo(command, {ExportKind::tables, ExportKind::report});
  arguments->jobs.addTo(command);
  command.onRun([arguments] { return findOdds(*arguments); });
}

}  // namespace idemsim
