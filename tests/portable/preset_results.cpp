// Prints all that each scenario under a folder comes to, so that builds by different toolchains can
// be compared byte for byte. It needs the engine alone.

#include <fmt/format.h>

#include <algorithm>

#include "simulation/kernel/paths.h"
#include "simulation/replay/replay.h"
#include "simulation/scenario/metric_table.h"
#include "simulation/scenario/reader.h"
#include "simulation/story/narration.h"
#include "simulation/story/story.h"
#include "strategies/catalogue.h"

namespace idemsim {
namespace {

void printMetrics(const Metrics& metrics) {
  for (const MetricSpec& spec : metricsOf(standardCatalogue(), {&metrics})) {
    const Reading reading = spec.read(metrics);
    // Seventeen digits tell any two doubles apart.
    const std::string value = reading.value ? fmt::format("{:.17g}", *reading.value) : "none";
    fmt::print("{} {} #{}\n", spec.path, value, indexOf(reading.example));
  }
}

void printStory(const Episode& episode) {
  const Story story = tellStory(episode);
  fmt::print("{}; {}; {}\n{}\n", describe(story.outcome).name, story.stored.english(),
             story.told.english(), story.why.english());
  for (const Event& event : episode.events) {
    const EventIndex index = episode.indexOfEvent(event);
    const bool isKey = std::ranges::binary_search(story.keyMoments, index);
    fmt::print("{}{} {} {}\n", index == story.deciding ? '>' : ' ', isKey ? '*' : ' ',
               (event.at - Instant()).micros(), narrate(episode, event).english());
  }
}

void printResults(const std::filesystem::path& file) {
  const Scenario scenario = loadScenario(file, standardCatalogue()).scenario;
  const Metrics metrics = runScenario(scenario, standardCatalogue()).metrics;
  printMetrics(metrics);
  printStory(replayIntent(scenario, standardCatalogue(), metrics.worstIntent()));
}

}  // namespace
}  // namespace idemsim

int main(int argc, char** argv) {
  std::vector<std::filesystem::path> files;
  if (argc == 2) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(argv[1])) {
      if (entry.path().extension() == ".toml") files.push_back(entry.path());
    }
  }
  if (files.empty()) {
    fmt::print(stderr, "Usage: preset_results FOLDER, which must hold scenario files\n");
    return 2;
  }
  std::ranges::sort(files);
  for (const std::filesystem::path& file : files) {
    fmt::print("== {}\n", idemsim::utf8Of(file.lexically_relative(argv[1])));
    idemsim::printResults(file);
  }
}
