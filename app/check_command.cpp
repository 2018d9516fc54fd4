#include <fmt/format.h>

#include <algorithm>

#include "app/check_lessons.h"
#include "app/commands.h"
#include "app/console.h"
#include "app/junit.h"
#include "app/scenario_arguments.h"
#include "simulation/files/staged_file.h"
#include "simulation/kernel/paths.h"
#include "simulation/kernel/words.h"
#include "simulation/odds/weak_evidence.h"
#include "simulation/scoring/goals.h"
#include "strategies/catalogue.h"
#include "ui/common/job.h"

namespace idemsim {
namespace {

namespace fs = std::filesystem;

struct CheckArguments {
  std::vector<std::string> paths;
  ScenarioArguments overrides;
  std::optional<std::string> junit;
  bool strict = false;
};

bool isWorthChecking(const fs::directory_entry& entry) {
  if (utf8Of(entry.path().filename()).starts_with('.')) return false;
  std::error_code unknown;
  if (entry.is_directory(unknown)) return !entry.is_symlink(unknown);
  // What cannot even be looked at may be a folder of scenarios, so it is tried, and reported.
  return unknown == std::errc::permission_denied ||
         canonicalName(utf8Of(entry.path().extension())) == ".toml";
}

class Checker {
 public:
  explicit Checker(const CheckArguments& arguments)
      : overrides_(arguments.overrides), strict_(arguments.strict) {}

  void checkPath(const fs::path& path) {
    if (checkLessons(path, [this](CheckedCase checked) { add(std::move(checked)); })) return;
    std::error_code error;
    if (!fs::is_directory(path, error)) return checkScenario(path);
    std::vector<fs::path> entries;
    for (fs::directory_iterator next(path, error), end; !error && next != end;
         next.increment(error)) {
      if (isWorthChecking(*next)) entries.push_back(next->path());
    }
    if (error) {
      const Problem unread{Text::tr("The folder cannot be read: %1.").arg(error.message()), "",
                           utf8Of(path)};
      add({utf8Of(path), ExitCode::bad_input, {spoken(unread.located())}});
    }
    std::ranges::sort(entries);
    for (const fs::path& entry : entries) checkPath(entry);
  }

  const std::vector<CheckedCase>& cases() const { return cases_; }

 private:
  void add(CheckedCase checked) {
    print(fmt::format("{} {}\n", checked.status == ExitCode::done ? "ok  " : "FAIL", checked.name));
    for (const std::string& message : checked.messages) {
      if (checked.status == ExitCode::failed) {
        print("     " + message + "\n");
      } else {
        printError(Text::verbatim(message));
      }
    }
    cases_.push_back(std::move(checked));
  }

  void checkScenario(const fs::path& path) {
    try {
      const ScenarioFile file = overrides_.load(path);
      if (file.scenario.goals.empty())
        return printWarning(
            Text::tr("%1 has no [expect], so there is nothing to check.").arg(file.name));
      const std::vector<std::string> misses = missesOf(file);
      add({file.name, misses.empty() ? ExitCode::done : ExitCode::failed, misses});
    } catch (const BadInput&) {
      add({utf8Of(path), ExitCode::bad_input, {spoken(messageOfCurrentException())}});
    } catch (const LimitPassed& limit) {
      add({utf8Of(path), ExitCode::limit_passed, {spoken(limit.message())}});
    }
  }

  std::vector<std::string> missesOf(const ScenarioFile& file) const {
    const RunResult result =
        runScenario(file.scenario, standardCatalogue(), {.control = consoleControl()});
    std::vector<std::string> misses;
    IntentId offender = IntentId::none;
    for (const GoalResult& goal :
         judgeGoals(file.scenario.goals, result.metrics, standardCatalogue().of(file.scenario))) {
      if (goal.met) continue;
      misses.push_back(spoken(goal.describe()));
      const bool tooMany = goal.goal.max && goal.reading.value > goal.goal.max;
      const bool isGood =
          goal.goal.metric.ends_with(".correct") || goal.goal.metric.ends_with(".once");
      if (offender == IntentId::none && tooMany && !isGood) offender = goal.reading.example;
    }
    if (!misses.empty()) {
      if (offender == IntentId::none) offender = result.metrics.worstIntent();
      misses.push_back(spoken(Text::tr("First seen in intent %1: %2")
                                  .arg(indexOf(offender))
                                  .arg(explainCommand(file, offender))));
    }
    for (const Problem& fault : result.unfiredFaults)
      misses.push_back(spoken(file.locate(fault).located()));
    for (const Problem& weak :
         weakEvidenceIn(file.scenario, result.metrics, standardCatalogue(), consoleControl())) {
      const Text words = file.locate(weak).located();
      strict_ ? misses.push_back(spoken(words)) : printWarning(words);
    }
    return misses;
  }

  std::string explainCommand(const ScenarioFile& file, IntentId intent) const {
    const std::string notAnOption = file.name.starts_with('-') ? "./" + file.name : file.name;
    std::string command =
        fmt::format("idemsim explain {} --intent {}", shellWord(notAnOption), indexOf(intent));
    for (const std::string& assignment : overrides_.assignments())
      command += " --set " + shellWord(assignment);
    return command;
  }

  const ScenarioArguments& overrides_;
  bool strict_;
  std::vector<CheckedCase> cases_;
};

ExitCode check(const CheckArguments& arguments) {
  if (arguments.junit) const StagedFile trial(pathFromUtf8(*arguments.junit));
  Checker checker(arguments);
  for (const std::string& path : arguments.paths) checker.checkPath(pathFromUtf8(path));
  const std::vector<CheckedCase>& cases = checker.cases();
  if (cases.empty())
    throw BadInput(
        Text::tr("Found nothing to check: no scenario with an [expect], and no lesson."));
  const auto passed = std::ranges::count(cases, ExitCode::done, &CheckedCase::status);
  printLine(Text::tr("%1 passed, %2 failed.").arg(passed).arg(std::ssize(cases) - passed));
  if (arguments.junit) writeFileAtomically(pathFromUtf8(*arguments.junit), junitXml(cases));
  return std::ranges::max(cases, {}, &CheckedCase::status).status;
}

}  // namespace

void addCheckCommand(CommandLine& line) {
  const auto arguments = std::make_shared<CheckArguments>();
  Command& command =
      line.add("check", Text::tr("Run scenarios and lessons against what they expect"));
  command.arguments("PATH", arguments->paths, Text::tr("Files, or folders to search"))
      .option("--junit", "FILE", arguments->junit, Text::tr("Also write the results as JUnit XML"))
      .flag("--strict", arguments->strict,
            Text::tr("Fail on a share that the run is too short to show, or an incident that "
                     "struck nothing"));
  arguments->overrides.addOverridesTo(command);
  command.onRun([arguments] { return check(*arguments); });
}

}  // namespace idemsim
