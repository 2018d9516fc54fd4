#include "app/commands.h"
#include "app/console.h"
#include "app/jobs_option.h"
#include "app/outputs.h"
#include "app/scenario_arguments.h"
#include "app/search_output.h"
#include "simulation/files/staged_file.h"
#include "simulation/kernel/paths.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/odds/quick_odds.h"
#include "simulation/search/forecast.h"
#include "strategies/catalogue.h"
#include "ui/export/search_exports.h"

namespace idemsim {
namespace {

struct SearchArguments {
  ScenarioArguments scenario;
  std::optional<std::string> faults;
  std::optional<std::string> maxRuns;
  std::optional<std::string> horizon;
  std::optional<std::string> kinds;
  std::optional<std::string> failOn;
  std::optional<std::string> junit;
  JobsOption jobs;
  std::vector<std::string> out;
  std::vector<std::string> accept;
  bool repairs = false;
  bool strict = false;
  bool json = false;
};

// Those of `valid` that a list with commas names.
template <class Enum>
EnumSet<Enum> namedAmong(const std::string& option, const std::string& typed,
                         std::span<const Enum> valid) {
  std::vector<std::string> names;
  for (const Enum each : valid) names.emplace_back(describe(each).name);
  EnumSet<Enum> named;
  for (const std::string& name : split(typed, ",")) {
    const auto found = std::ranges::find(names, canonicalName(name));
    if (found == names.end()) throw BadInput(unknownName(name, names), option);
    named.insert(valid[indexOf(found - names.begin())]);
  }
  return named;
}

SearchOptions searchOptionsOf(const SearchArguments& arguments) {
  SearchOptions options{.jobs = arguments.jobs.value(), .control = consoleControl()};
  options.faults =
      static_cast<int>(countOption("--faults", arguments.faults, options.faults, 0, kMostFaults));
  options.maxRuns = countOption("--max-runs", arguments.maxRuns, options.maxRuns, 1, kMostRuns);
  if (arguments.kinds) {
    options.kinds = namedAmong<DisturbanceKind>("--kinds", *arguments.kinds,
                                                std::span(kDisturbanceKinds).subspan(1));
  }
  try {
    if (arguments.horizon) options.horizon = parseDuration(*arguments.horizon);
  } catch (const BadInput& bad) {
    throw BadInput(bad.problems().front().message, "--horizon");
  }
  return options;
}

EnumSet<Outcome> failingClasses(const std::optional<std::string>& typed) {
  const auto harms = std::span(kOutcomes).subspan(indexOf(Outcome::unconfirmed));
  if (typed) return namedAmong<Outcome>("--fail-on", *typed, harms);
  EnumSet<Outcome> corrupting;
  for (const Outcome harm : harms) {
    if (corruptsData(harm)) corrupting.insert(harm);
  }
  return corrupting;
}

bool namesFolder(const std::filesystem::path& path) {
  std::error_code absent;
  return (!path.empty() && !path.has_extension()) || std::filesystem::is_directory(path, absent);
}

ExitCode runSearch(const SearchArguments& arguments) {
  const Catalogue& catalogue = standardCatalogue();
  const SearchOptions options = searchOptionsOf(arguments);
  SearchGate gate{.failsOn = failingClasses(arguments.failOn), .strict = arguments.strict};
  std::vector<std::string> folders;
  std::vector<std::string> files;
  for (const std::string& path : arguments.out)
    (namesFolder(pathFromUtf8(path)) ? folders : files).push_back(path);
  const Outputs outputs({ExportKind::tables, ExportKind::report, ExportKind::picture}, files);
  outputs.check();
  if (arguments.junit) const StagedFile trial(pathFromUtf8(*arguments.junit));

  const Scenario scenario = arguments.scenario.load().scenario;
  for (const std::string& folder : arguments.accept)
    gate.accepted.add(pathFromUtf8(folder), scenario, catalogue, options.control);
  if (options.faults > SearchOptions().faults)
    printNote(forecastSearch(scenario, catalogue, options).describe());
  const SearchResult result = searchDesign(scenario, catalogue, options);
  RepairsByFinding repairs;
  for (const Finding& finding : result.found) {
    if (arguments.repairs)
      repairs.push_back(
          findRepairs(result, finding.outcome, catalogue, options.jobs, options.control));
  }
  const std::optional<Odds> odds =
      result.found.empty() ? std::nullopt
                           : quickOdds(scenario, catalogue, options.jobs, options.control);
  for (const std::string& folder : folders) {
    for (const auto& stale : saveFindings(result.ways, pathFromUtf8(folder), catalogue,
                                          pathFromUtf8(arguments.scenario.file))) {
      printWarning(Text::tr("%1 is left from an earlier search. This one did not find that harm.")
                       .arg(utf8Of(stale)));
    }
  }
  outputs.write(exportableSearch(result, catalogue, repairs));
  if (arguments.junit)
    writeFileAtomically(pathFromUtf8(*arguments.junit), junitXml(gate.cases(result)));
  if (arguments.json) {
    print(searchJson(result, repairs, odds, gate));
  } else {
    printSearch(result, repairs, odds);
    if (!arguments.accept.empty()) printUnaccepted(result, gate);
  }
  return gate.status(result);
}

}  // namespace

void addSearchCommand(CommandLine& line) {
  const auto arguments = std::make_shared<SearchArguments>();
  Command& command = line.add("search", Text::tr("Find the fewest faults that defeat a design"));
  arguments->scenario.addTo(command);
  command
      .option("--faults", "K", arguments->faults,
              Text::tr("The most faults in one run; by default 2"))
      .option("--max-runs", "N", arguments->maxRuns,
              Text::tr("Stop after this many; by default 2,000,000"))
      .option("--horizon", "TIME", arguments->horizon,
              Text::tr("Leave out waits longer than this, such as 10min"))
      .option("--kinds", "KIND,...", arguments->kinds,
              Text::tr("Try only these kinds of fault, such as crash,lost_message"))
      .option(
          "--fail-on", "CLASS,...", arguments->failOn,
          Text::tr("The harms that exit with 1; by default lost, duplicated, partial and stale"))
      .repeatedOption("--accept", "DIR", arguments->accept,
                      Text::tr("Pass the ways that are saved in this folder"))
      .flag("--strict", arguments->strict, Text::tr("Exit with 3 if the search was not complete"))
      .option("--junit", "FILE", arguments->junit, Text::tr("Also write the results as JUnit XML"))
      .flag("--repairs", arguments->repairs,
            Text::tr("Also list the changes that remove each harm"))
      .flag("--json", arguments->json, Text::tr("Print the result as one JSON object"))
      .repeatedOption(
          "--out", "PATH", arguments->out,
          Text::tr("A folder for the examples as scenario files, or a file by its ending"));
  arguments->jobs.addTo(command);
  command.onRun([arguments] { return runSearch(*arguments); });
}

}  // namespace idemsim
