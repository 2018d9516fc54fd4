#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/console.h"
#include "app/jobs_option.h"
#include "app/outputs.h"
#include "app/scenario_arguments.h"
#include "simulation/kernel/paths.h"
#include "simulation/kernel/version.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/writer.h"
#include "simulation/search/forecast.h"
#include "simulation/search/repairs.h"
#include "strategies/catalogue.h"
#include "ui/export/search_exports.h"
#include "ui/report/finding_explanation.h"

namespace idemsim {
namespace {

struct SearchArguments {
  ScenarioArguments scenario;
  std::optional<std::string> faults;
  std::optional<std::string> maxRuns;
  JobsOption jobs;
  std::vector<std::string> out;
  bool repairs = false;
  bool json = false;
};

// For each finding in turn; none at all unless they were asked for.
using RepairsByFinding = std::vector<std::vector<Repair>>;

nlohmann::ordered_json findingJson(const Finding& finding) {
  return {{"outcome", describe(finding.outcome).name},
          {"faults", finding.disturbances.size()},
          {"scenario", writeScenario(finding.scenario, standardCatalogue())}};
}

nlohmann::ordered_json repairJson(const Repair& repair) {
  auto newHarms = nlohmann::ordered_json::array();
  for (const Finding& harm : repair.newHarms) newHarms.push_back(findingJson(harm));
  const std::vector<std::string>& sets = repair.change.assignments;
  return {{"set", sets.size() == 1 ? nlohmann::ordered_json(sets[0]) : nlohmann::ordered_json()},
          {"sets", sets},
          {"outcome", describe(repair.outcome).name},
          {"other_way", repair.otherWay ? findingJson(*repair.otherWay) : nlohmann::ordered_json()},
          {"cut_short", repair.cutShort},
          {"new_harms", newHarms}};
}

std::string searchJson(const SearchResult& result, const RepairsByFinding& repairs) {
  auto found = nlohmann::ordered_json::array();
  for (std::size_t i = 0; i < result.found.size(); ++i) {
    found.push_back(findingJson(result.found[i]));
    if (repairs.empty()) continue;
    auto& list = found.back()["repairs"] = nlohmann::ordered_json::array();
    for (const Repair& repair : repairs[i]) list.push_back(repairJson(repair));
  }
  const nlohmann::ordered_json all{
      {"version", programVersion()},     {"runs", result.runs},
      {"exhausted", result.exhausted()}, {"faults_covered", result.faultsCovered},
      {"cut_short", result.cutShort},    {"found", found}};
  return all.dump(2) + "\n";
}

void printRepairs(const std::vector<Repair>& repairs) {
  const Text heading = repairs.empty()
                           ? Text::tr("No change of one setting or one layer removes this harm.")
                           : Text::tr("Repairs");
  print("  " + spoken(heading) + "\n");
  for (const Repair& repair : repairs) {
    std::string options;
    for (const std::string& assignment : repair.change.assignments)
      options += (options.empty() ? "--set " : " --set ") + shellWord(assignment);
    print("    " + spoken(repair.change.label) + "  (" + options + ")\n");
    const Text ends = Text::tr("The example now ends: %1.").arg(describe(repair.outcome).label);
    print("      " + spoken(sentences({ends, repair.whatRemains()})) + "\n");
    for (const Finding& harm : repair.newHarms)
      print("      " + spoken(Text::tr("New harm. %1.").arg(harm.title())) + "\n");
  }
}

void printSearch(const SearchResult& result, const RepairsByFinding& repairs) {
  printLine(partsOfDesign(result.base, standardCatalogue()));
  printLine(result.coverage());
  for (std::size_t i = 0; i < result.found.size(); ++i) {
    const Finding& finding = result.found[i];
    print("\n");
    printLine(Text::tr("%1 (%2)").arg(describe(finding.outcome).label).arg(finding.size()));
    print("  " + spoken(finding.condition()) + "\n");
    print("  " + spoken(explanationOf(finding, standardCatalogue())) + "\n");
    if (!repairs.empty()) printRepairs(repairs[i]);
  }
}

bool namesFolder(const std::filesystem::path& path) {
  std::error_code absent;
  return (!path.empty() && !path.has_extension()) || std::filesystem::is_directory(path, absent);
}

ExitCode runSearch(const SearchArguments& arguments) {
  const Catalogue& catalogue = standardCatalogue();
  SearchOptions options{.jobs = arguments.jobs.value(), .control = consoleControl()};
  options.faults =
      static_cast<int>(countOption("--faults", arguments.faults, options.faults, 0, kMostFaults));
  options.maxRuns = countOption("--max-runs", arguments.maxRuns, options.maxRuns, 1, kMostRuns);
  std::vector<std::string> folders;
  std::vector<std::string> files;
  for (const std::string& path : arguments.out)
    (namesFolder(pathFromUtf8(path)) ? folders : files).push_back(path);
  const Outputs outputs({ExportKind::tables, ExportKind::report, ExportKind::picture}, files);
  outputs.check();

  const Scenario scenario = arguments.scenario.load().scenario;
  if (options.faults > SearchOptions().faults)
    printNote(forecastSearch(scenario, catalogue, options).describe());
  const SearchResult result = searchDesign(scenario, catalogue, options);
  RepairsByFinding repairs;
  for (const Finding& finding : result.found) {
    if (arguments.repairs)
      repairs.push_back(findRepairs(finding, catalogue, options.jobs, options.control));
  }
  for (const std::string& folder : folders) {
    for (const auto& stale : saveFindings(result.found, pathFromUtf8(folder), catalogue,
                                          pathFromUtf8(arguments.scenario.file))) {
      printWarning(Text::tr("%1 is left from an earlier search. This one did not find that harm.")
                       .arg(utf8Of(stale)));
    }
  }
  outputs.write(exportableSearch(result, catalogue));
  if (arguments.json) {
    print(searchJson(result, repairs));
  } else {
    printSearch(result, repairs);
  }
  return result.corruptsData() ? ExitCode::failed : ExitCode::done;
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
