#pragma once

#include "app/command_line.h"
#include "simulation/kernel/paths.h"
#include "simulation/scenario/reader.h"

namespace idemsim {

// FILE, `--seed` and `--set`, wherever a scenario is read.
struct ScenarioArguments {
  void addTo(Command& command);
  void addOverridesTo(Command& command);

  std::vector<std::string> assignments() const;
  // Ready to run, with any warnings printed. Throws BadInput.
  ScenarioFile load() const { return load(pathFromUtf8(file)); }
  ScenarioFile load(const std::filesystem::path& path) const;

  std::string file;
  std::optional<std::string> seed;
  std::vector<std::string> sets;
};

void printWarnings(const ScenarioFile& file, const std::vector<Problem>& problems);

}  // namespace idemsim
