// Speed and memory. Seconds differ between machines, so each figure that has a target is a ratio
// of two things measured in this same run.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <optional>
#include <string>

#include "simulation/kernel/words.h"
#include "simulation/replay/as_code.h"
#include "simulation/scenario/reader.h"
#include "simulation/search/forecast.h"
#include "simulation/sweep/sweep.h"
#include "simulation/world/run.h"
#include "strategies/catalogue.h"
#include "tests/bench/measuring.h"
#include "tests/bench/odds_benchmark.h"

namespace idemsim {
namespace {

constexpr std::int64_t kMillion = 1'000'000;
constexpr const char* kFourLayers = IDEMSIM_SOURCE_DIR "/resources/designs/12-four-layers.toml";

Scenario load(const std::string& path, const std::vector<std::string>& assignments = {}) {
  return loadScenario(IDEMSIM_SOURCE_DIR "/tests/" + path, standardCatalogue(), assignments)
      .scenario;
}

void runPipeline(std::int64_t intents) {
  runScenario(load("bench/pipeline.toml", {fmt::format("traffic.intents={}", intents)}),
              standardCatalogue());
}

// The intents a second of another implementation, by its own clock. None if it cannot run here.
std::optional<double> rateOf(const std::string& program, std::int64_t intents) {
  std::FILE* pipe = popen(fmt::format("{} {} 1 2>/dev/null", program, intents).c_str(), "r");
  if (pipe == nullptr) return std::nullopt;
  const nlohmann::json report = nlohmann::json::parse(pipe, nullptr, false);
  if (pclose(pipe) != 0 || !report.is_object()) return std::nullopt;
  return static_cast<double>(intents) / report.at("wall_s").get<double>();
}

void compareSpeed() {
  // Turn about, and the best of each: whatever else the machine does can only slow one down.
  double engine = 0;
  double bare = 0;
  for (int round = 0; round < 5; ++round) {
    engine = std::max(engine, kMillion / secondsOf([] { runPipeline(kMillion); }));
    bare = std::max(bare, rateOf("'" IDEMSIM_BARE_LOOP "'", kMillion).value());
  }
  row("Engine, one thread, full scoring", fmt::format("{:.0f} intents/s", engine));
  row("Plain C++ loop", fmt::format("{:.0f} intents/s", bare));
  row("Engine / plain loop", fmt::format("{:.2f} x", engine / bare), "at least 0.7");

  const std::optional<double> simpy =
      rateOf("/usr/bin/python3 '" IDEMSIM_SOURCE_DIR "/tests/bench/pipeline_simpy.py'", 50'000);
  row("Engine / SimPy", simpy ? fmt::format("{:.1f} x", engine / *simpy) : "not measured",
      simpy ? "" : "needs python3-simpy3");
}

void measureCode() {
  const Scenario design = load("bench/pipeline.toml", {"traffic.intents=200000"});
  const std::array twins{
      design, load("bench/pipeline.toml", {"traffic.intents=200000", "service.file=pipeline.lua"}),
      asCode(design, standardCatalogue())};
  std::array best{1e9, 1e9, 1e9};
  for (std::size_t turn = 0; turn < 9 * twins.size(); ++turn) {
    const std::size_t i = turn % twins.size();
    best.at(i) =
        std::min(best.at(i), secondsOf([&] { runScenario(twins.at(i), standardCatalogue()); }));
  }
  row("A script / its built-in twin", fmt::format("{:.2f} x", best[0] / best[1]), "at least 0.3");
  row("The script of Edit as code / the same", fmt::format("{:.2f} x", best[0] / best[2]),
      "at least 0.3");

  const Scenario handler = load("../resources/scenarios/9-handlers/4-lock-and-look.toml");
  std::int64_t runs = 0;
  const double seconds =
      secondsOf([&] { runs = searchDesign(handler, standardCatalogue(), {.faults = 2}).runs; });
  row("Two faults in a 14-line handler", fmt::format("{:.1f} s, {} runs", seconds, runs),
      "under 5 s");
}

struct Cost {
  double seconds;
  double megabytes;
};

// In a process of its own, since a process's peak memory never falls.
Cost costOf(const std::function<void()>& work) {
  rusage usage{};
  const double seconds = secondsOf([&] {
    const pid_t child = fork();
    if (child == 0) {
      work();
      _exit(0);
    }
    int status = 0;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
      throw std::runtime_error("the measured run failed");
  });
  return {seconds, static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
}

void compareCosts(std::string_view what, Cost usual, Cost tenfold) {
  row(fmt::format("10 x {}: time", what), fmt::format("{:.1f} x", tenfold.seconds / usual.seconds),
      "about 10 or less");
  row(fmt::format("10 x {}: peak memory", what),
      fmt::format("{:.1f} to {:.1f} MB", usual.megabytes, tenfold.megabytes), "under 64");
}

void measureGrowth() {
  const Cost usual = costOf([] { runPipeline(kMillion); });
  compareCosts("a million intents", usual, costOf([] { runPipeline(10 * kMillion); }));
}

// Each effect is a row with an inbox, so there are as many layers and steps.
Cost costOfSystem(int intents, int effects, int nodes) {
  std::vector<std::string> assignments{fmt::format("traffic.intents={}", intents),
                                       fmt::format("service.nodes={}", nodes),
                                       fmt::format("broker.partitions={}", nodes)};
  std::vector<std::string> steps;
  for (int i = 0; i < effects; ++i) {
    steps.push_back(fmt::format("row{}", i));
    assignments.insert(assignments.end(), {fmt::format("effect.row{}.at=database", i),
                                           fmt::format("layer.inbox{}.kind=unique_index", i),
                                           fmt::format("layer.inbox{0}.on=row{0}", i)});
  }
  assignments.push_back(fmt::format("consumer.steps=[{}]", fmt::join(steps, ",")));
  return costOf([&] { runScenario(load("bench/system.toml", assignments), standardCatalogue()); });
}

void measureSystemGrowth() {
  const Cost usual = costOfSystem(100'000, 2, 20);
  compareCosts("a system's intents", usual, costOfSystem(1'000'000, 2, 20));
  compareCosts("its effects and layers", usual, costOfSystem(100'000, 20, 20));
  compareCosts("its nodes and partitions", usual, costOfSystem(100'000, 2, 200));
}

std::vector<double> meansOf(const SweepResult& sweep) {
  std::vector<double> means;
  for (const SharedCell& cell : sweep.cells) {
    for (const auto& [path, estimate] : cell->estimates) means.push_back(estimate.interval.mean);
  }
  return means;
}

void compareThreads() {
  Scenario scenario = load("bench/pipeline.toml", {"traffic.intents=20000", "sweep.runs=5"});
  putSweep(scenario, {"lock.ttl=50ms..5s:12:log"});
  const SweepPlan plan = planSweep(scenario, standardCatalogue());
  std::array<std::vector<double>, 2> means;
  std::array<double, 2> best{HUGE_VAL, HUGE_VAL};
  for (std::size_t round = 0; round < 6; ++round) {
    const std::size_t side = round % 2;
    const SweepOptions options{.jobs = static_cast<Jobs>(side + 1)};
    const auto sweep = [&] { means[side] = meansOf(runSweep(plan, standardCatalogue(), options)); };
    best[side] = std::min(best[side], secondsOf(sweep));
  }
  if (means[0] != means[1]) throw std::logic_error("a sweep's results depend on its threads");
  row("Sweep, two threads / one, same results", fmt::format("{:.2f} x", best[0] / best[1]),
      "at least 1.7");
}

// Whole programs, so that the released one can be timed the same way. `./dev bench` builds both.
double secondsOfSearch(const std::string& program) {
  const std::string command = fmt::format("{} search {} --jobs 1 >/dev/null 2>&1",
                                          shellWord(program), shellWord(kFourLayers));
  return secondsOf([&] {
    // It finds a harm that corrupts data, for which the status is 1.
    const int status = std::system(command.c_str());
    if (!WIFEXITED(status) || WEXITSTATUS(status) != 1)
      throw std::runtime_error(command + " failed");
  });
}

void measureSearch() {
  double present = HUGE_VAL;
  double released = HUGE_VAL;
  for (int round = 0; round < 5; ++round) {
    present = std::min(present, secondsOfSearch(IDEMSIM_BUILD_DIR "/idemsim"));
    released =
        std::min(released, secondsOfSearch(IDEMSIM_BUILD_DIR "/../1.0/build/release/idemsim"));
  }
  row("Two-fault search of four layers, one thread", fmt::format("{:.2f} s", present));
  row("The same search in 1.0 / now", fmt::format("{:.2f} x", released / present), "at least 1.6");
}

void checkForecast() {
  const Scenario design = loadScenario(kFourLayers, standardCatalogue()).scenario;
  const SearchOptions options{.faults = 3, .maxRuns = 5 * kMillion};
  const SearchForecast forecast = forecastSearch(design, standardCatalogue(), options);
  const double seconds = secondsOf([&] { searchDesign(design, standardCatalogue(), options); });
  row("Three-fault search of it, forecast", fmt::format("{} runs", forecast.runs));
  row("Its first 5 million runs", fmt::format("{:.1f} s", seconds));
  row("That time / its forecast",
      fmt::format("{:.2f} x", seconds / (forecast.secondsPerRun * 5 * kMillion)), "about 1");
}

}  // namespace
}  // namespace idemsim

int main(int argc, char** argv) {
  const std::array<std::pair<std::string_view, void (*)()>, 9> parts{
      {{"memory", idemsim::measureGrowth},
       {"system", idemsim::measureSystemGrowth},
       {"speed", idemsim::compareSpeed},
       {"code", idemsim::measureCode},
       {"sweep", idemsim::compareThreads},
       {"search", idemsim::measureSearch},
       {"forecast", idemsim::checkForecast},
       {"odds", idemsim::measureOdds},
       {"coverage", idemsim::measureCoverage}}};
  for (const auto& [name, measure] : parts) {
    if (argc == 1 || std::find(argv + 1, argv + argc, name) != argv + argc) measure();
  }
}
