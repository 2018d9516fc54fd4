#include "app/scenario_arguments.h"

#include "app/console.h"
#include "simulation/scenario/validation.h"
#include "strategies/catalogue.h"

namespace idemsim {

void ScenarioArguments::addTo(Command& command) {
  addOverridesTo(command.argument("FILE", file, Text::tr("A scenario")));
}

void ScenarioArguments::addOverridesTo(Command& command) {
  command.option("--seed", "N", seed, Text::tr("In place of the scenario's seed"))
      .repeatedOption("--set", "KEY=VALUE", sets, Text::tr("Change a setting, as in lock.ttl=5s"));
}

std::vector<std::string> ScenarioArguments::assignments() const {
  std::vector<std::string> all = sets;
  if (seed) all.push_back("seed=" + *seed);
  return all;
}

ScenarioFile ScenarioArguments::load(const std::filesystem::path& path) const {
  ScenarioFile loaded = loadScenario(path, standardCatalogue(), assignments());
  printWarnings(loaded, oversightsIn(loaded.scenario, standardCatalogue()));
  return loaded;
}

void printWarnings(const ScenarioFile& file, const std::vector<Problem>& problems) {
  for (const Problem& problem : problems) printWarning(file.locate(problem).located());
}

}  // namespace idemsim
