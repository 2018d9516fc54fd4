#include "simulation/search/examples.h"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <set>

#include "simulation/files/staged_file.h"
#include "simulation/kernel/paths.h"
#include "simulation/kernel/words.h"
#include "simulation/plan/compile.h"
#include "simulation/scenario/files.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/writer.h"

namespace idemsim {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kWaysFolder = "ways";

// With the title, the claim and the layout that it was saved with; otherwise it is the user's own.
bool holdsExample(const fs::path& path, Outcome outcome, const Catalogue& catalogue) {
  std::error_code absent;
  if (!fs::is_regular_file(path, absent)) return false;
  try {
    std::string text = readTextFile(path);
    std::erase(text, '\r');  // Git may have added them.
    const Scenario scenario = parseScenario(text, {}, catalogue).scenario;
    return scenario[settings::kTitle].starts_with(Finding{outcome}.title().english()) &&
           scenario.goals.size() == 1 && scenario.goals[0].metric == metricCounting(outcome) &&
           scenario.goals[0].min > 0 && text == writeScenario(scenario, catalogue);
  } catch (const BadInput&) {
    return false;
  }
}

fs::path fileOfHarm(const fs::path& folder, Outcome harm) {
  return folder / fmt::format("{}.toml", describe(harm).name);
}

fs::path fileOfWay(const fs::path& folder, const Way& way) {
  constexpr std::size_t kLongestName = 120;
  std::string name = way.name();
  if (name.size() > kLongestName)
    name = fmt::format("{}-{:x}", name.substr(0, kLongestName), hashName(name));
  return folder / kWaysFolder / (name + ".toml");
}

// In order, at any depth, and without what is hidden.
std::vector<fs::path> scenarioFilesUnder(const fs::path& folder, std::error_code& error) {
  std::vector<fs::path> files;
  for (fs::recursive_directory_iterator next(folder, error), end; !error && next != end;
       next.increment(error)) {
    if (utf8Of(next->path().filename()).starts_with('.')) {
      next.disable_recursion_pending();
    } else if (canonicalName(utf8Of(next->path().extension())) == ".toml") {
      files.push_back(next->path());
    }
  }
  std::ranges::sort(files);
  return files;
}

std::vector<fs::path> examplesOfOtherWays(const std::vector<Finding>& ways, const fs::path& folder,
                                          const Catalogue& catalogue) {
  std::set<fs::path> current;
  for (const Finding& each : ways)
    current.insert({fileOfHarm(folder, each.outcome), fileOfWay(folder, each.way)});
  std::error_code absent;
  std::vector<fs::path> files = scenarioFilesUnder(folder / kWaysFolder, absent);
  for (const Outcome harm : kOutcomes) files.push_back(fileOfHarm(folder, harm));
  std::erase_if(files, [&](const fs::path& file) {
    return current.contains(file) || std::ranges::none_of(kOutcomes, [&](Outcome harm) {
             return utf8Of(file.filename()).starts_with(describe(harm).name) &&
                    holdsExample(file, harm, catalogue);
           });
  });
  return files;
}

}  // namespace

std::vector<fs::path> saveFindings(const std::vector<Finding>& ways, const fs::path& folder,
                                   const Catalogue& catalogue, const fs::path& searched) {
  const auto make = [](const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) throw WriteFailed(path, error);
  };
  make(folder);
  // None is replaced until all are written.
  std::list<StagedFile> files;
  EnumSet<Outcome> headed;
  for (const Finding& each : ways) {
    if (headed.contains(each.outcome)) make(folder / kWaysFolder);
    const fs::path path = headed.contains(each.outcome) ? fileOfWay(folder, each.way)
                                                        : fileOfHarm(folder, each.outcome);
    headed.insert(each.outcome);
    std::error_code absent;
    if (fs::equivalent(path, searched, absent))
      throw InputInTheWay(path, Text::tr("the design that was searched"));
    StagedFile& file = files.emplace_back(
        path, holdsExample(path, each.outcome, catalogue) ? FileKind::scenario : FileKind::output);
    file.write(writeScenario(each.scenario, catalogue));
    file.close();
  }
  for (StagedFile& file : files) file.commit();
  return examplesOfOtherWays(ways, folder, catalogue);
}

void AcceptedWays::add(const fs::path& folder, const Scenario& design, const Catalogue& catalogue,
                       const Control& control) {
  std::error_code error;
  const std::vector<fs::path> files = scenarioFilesUnder(folder, error);
  if (error) {
    throw BadInput(std::vector<Problem>{
        {Text::tr("The folder cannot be read: %1.").arg(error.message()), "", utf8Of(folder)}});
  }
  const Scenario base = undisturbed(design, catalogue);
  for (const fs::path& file : files) {
    const Scenario example = loadScenario(file, catalogue).scenario;
    // Harm that came by chance is no way that a search could find.
    if (example.intents().empty() && intentCount(example) > 1) continue;
    const Disturbances disturbances = disturbancesIn(example, base, catalogue);
    const WaitClass wait = classOfWait(longestWait(disturbances, firstClickOf(base)));
    const Plan plan = compile(example, catalogue);
    const auto accept = [&](const IntentSummary& summary, std::vector<Event>& /*events*/) {
      const std::string claim = metricCounting(summary.outcome);
      if (example.goals.empty() || std::ranges::count(example.goals, claim, &Goal::metric) > 0)
        ways_.emplace_back(Way(summary.outcome, disturbances, Blame(summary), *plan.legend), wait);
      return Proceed::yes;
    };
    runPlan(plan, {.control = control.withoutProgress(), .onIntent = accept});
  }
}

bool AcceptedWays::has(const Finding& finding) const {
  return std::ranges::any_of(ways_, [&](const auto& accepted) {
    return accepted.first == finding.way && accepted.second <= classOfWait(finding.wait());
  });
}

}  // namespace idemsim
