// Every reader of user input, under libFuzzer. A reader may refuse its input with BadInput; any
// other exception, a crash or a broken round trip is a finding. IDEMSIM_FUZZ names the target.

#include <cstdlib>
#include <iostream>
#include <map>
#include <string>

#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/samples/latency_fit.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/rewrite.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/writer.h"
#include "simulation/sweep/axis.h"
#include "simulation/workshop/course_reader.h"
#include "simulation/world/run.h"
#include "strategies/catalogue.h"

namespace idemsim {
namespace {

void require(bool holds, const std::string& claim) {
  if (!holds) throw std::logic_error("not so: " + claim);
}

void requireReadsAs(const std::string& text, const Scenario& scenario) {
  try {
    require(parseScenario(text, "", standardCatalogue()).scenario == scenario,
            "this reads back:\n" + text);
  } catch (const BadInput& bad) {
    require(false, "this can be read:\n" + text + bad.what());
  }
}

void fuzzDuration(const std::string& input) {
  const Duration duration = parseDuration(input);
  require(parseDuration(formatDuration(duration)) == duration, "a duration reads back");
}

void fuzzChance(const std::string& input) {
  const Chance chance = parseChance(input);
  require(chance.share >= 0 && chance.share <= 1, "a chance is from 0 to 1");
  require(parseChance(formatChance(chance)) == chance, "a chance reads back");
}

void fuzzSet(const std::string& input) {
  Scenario scenario;
  for (const std::string& line : split(input, "\n"))
    applyAssignment(scenario, standardCatalogue(), line);
  // A file spells out the keys that it requires, given or not.
  for (const ListKind list : kListKinds) {
    for (Fields& entry : scenario.lists[list]) {
      for (const SettingSpec* setting : standardCatalogue().section(list).settings) {
        if (setting->required) entry.setValue(*setting, entry.valueOf(*setting));
      }
    }
  }
  requireReadsAs(writeScenario(scenario, standardCatalogue()), scenario);
}

// Whatever is accepted must also run, here within small limits.
void fuzzScenario(const std::string& input) {
  ScenarioFile file = parseScenario(input, "", standardCatalogue());
  requireReadsAs(writeScenario(file.scenario, standardCatalogue()), file.scenario);
  requireRunnable(file, standardCatalogue());
  Fields& values = file.scenario.values;
  values.set(settings::traffic::kIntents,
             std::min<std::int64_t>(values[settings::traffic::kIntents], 20));
  values.set(settings::limits::kEventsPerIntent, 2000);
  try {
    const Metrics metrics = runScenario(file.scenario, standardCatalogue()).metrics;
    require(metrics.intents == intentCount(file.scenario), "every intent finishes");
  } catch (const LimitPassed& stop) {
    require(!stop.message().empty(), "a stopped run says why");
  }
}

void fuzzRewrite(const std::string& input) {
  Scenario scenario = parseScenario(input, "", standardCatalogue()).scenario;
  requireReadsAs(rewriteScenario(input, scenario, standardCatalogue()), scenario);
  for (const char* change :
       {"lock.ttl=7s", "token.enabled=false", "notes=a\nb", "intent.1.at=1s", "expect.intents=3"})
    applyAssignment(scenario, standardCatalogue(), change);
  scenario.lists[ListKind::fault].clear();
  requireReadsAs(rewriteScenario(input, scenario, standardCatalogue()), scenario);
}

void fuzzVary(const std::string& input) {
  const Axis axis = parseAxis(input, standardCatalogue());
  require(!axis.values.empty() && axis.values.size() <= kMostSweepCells, "an axis is bounded");
  require(axis.ascending().size() == axis.values.size(), "every value has a place");
}

void fuzzSamples(const std::string& input) {
  const SampleFile file = parseSampleFile(input, "");
  // The input's length chooses what the user says, so that every reader is reached.
  SampleChoice choice{.unit = "ms"};
  const std::size_t column = input.size() % file.columns.size();
  if (input.size() % 5 == 0) choice.column = std::to_string(column + 1);
  if (input.size() % 7 == 0) choice.where = {"1=" + file.firstRows.back().cells.front()};
  Scenario scenario;
  scenario.values.set(settings::service::kWork, fitLatency(readSamples(file, choice)).delay);
  requireReadsAs(writeScenario(scenario, standardCatalogue()), scenario);
}

// The built-in lessons, with the input in place of one file.
class FuzzedFolder final : public LessonFolder {
 public:
  FuzzedFolder(std::string name, std::string text)
      : name_(std::move(name)), text_(std::move(text)) {}

  std::string read(const std::string& name) const override {
    return name == name_ ? text_ : builtIn_.read(name);
  }
  std::string shownName(const std::string& name) const override { return name; }

 private:
  std::string name_;
  std::string text_;
  DiskFolder builtIn_{IDEMSIM_SOURCE_DIR "/resources/lessons"};
};

void requireWhole(const Chapter& chapter) {
  if (const Lesson* lesson = chapter.lesson()) {
    require(!lesson->steps.empty(), "a lesson has a step");
    for (const LessonStep& step : lesson->steps)
      require(step.options.size() >= 2, "a question has choices");
  } else {
    require(!chapter.exercise()->variants.empty(), "an exercise has a starting point");
  }
}

void fuzzLesson(const std::string& input) {
  requireWhole(readChapter(FuzzedFolder("new.toml", input), "new.toml", standardCatalogue()));
}

void fuzzCourse(const std::string& input) {
  const Course course = readCourse(FuzzedFolder(kCourseFile, input), standardCatalogue());
  for (const Chapter& chapter : course.chapters) requireWhole(chapter);
}

using FuzzTarget = void (*)(const std::string&);

// With no target named, lists them and ends.
FuzzTarget chosenTarget() {
  const std::map<std::string, FuzzTarget> targets{
      {"duration", fuzzDuration}, {"chance", fuzzChance},   {"set", fuzzSet},
      {"scenario", fuzzScenario}, {"rewrite", fuzzRewrite}, {"vary", fuzzVary},
      {"samples", fuzzSamples},   {"lesson", fuzzLesson},   {"course", fuzzCourse}};
  if (const char* name = std::getenv("IDEMSIM_FUZZ")) return targets.at(name);
  for (const auto& [name, target] : targets) std::cout << name << '\n';
  std::exit(0);
}

FuzzTarget target = nullptr;

}  // namespace
}  // namespace idemsim

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  idemsim::target = idemsim::chosenTarget();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    idemsim::target(std::string(data, data + size));
  } catch (const idemsim::BadInput& bad) {
    idemsim::require(*bad.what() != '\0', "a refusal says why");
  }
  return 0;
}
// NOLINTEND(readability-identifier-naming)
