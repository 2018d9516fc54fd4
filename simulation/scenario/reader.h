#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/kernel/problem.h"
#include "simulation/scenario/catalogue.h"
#include "simulation/scenario/code_files.h"

namespace idemsim {

struct ScenarioFile {
  Scenario scenario;
  std::string name;
  std::string text;
  std::map<std::string, int> lines;  // Where each table and key stands: "lock", "fault.2.for".

  // The problem with this file's name, and the line of its key if the file has that key.
  Problem locate(Problem problem) const;
};

// Each value is checked, but not yet the scenario as a whole: an override may still mend it.
// Throws BadInput with every problem found.
ScenarioFile parseScenario(std::string text, std::string fileName, const Catalogue& catalogue,
                           const CodeFiles& files = {});

// Reads a file, applies "KEY=VALUE" assignments and checks the whole, so that the result can run.
ScenarioFile loadScenario(const std::filesystem::path& path, const Catalogue& catalogue,
                          const std::vector<std::string>& assignments = {});

// Throws BadInput unless the file's scenario can run.
void requireRunnable(const ScenarioFile& file, const Catalogue& catalogue);

}  // namespace idemsim
