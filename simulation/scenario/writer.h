#pragma once

#include <string>
#include <vector>

#include "simulation/scenario/catalogue.h"

namespace idemsim {

// One table of a scenario as a file would hold it.
struct TomlBlock {
  struct Line {
    std::string name;
    std::string value;
    bool operator==(const Line&) const = default;
  };

  std::string id;      // As problems name it: "lock", "fault.2". Empty for the top of the file.
  std::string header;  // "[lock]"
  std::vector<Line> lines;

  std::string text() const;
};

// Only what the user gave, in the order of the settings table.
std::vector<TomlBlock> scenarioBlocks(const Scenario& scenario, const Catalogue& catalogue);
std::string writeScenario(const Scenario& scenario, const Catalogue& catalogue);

}  // namespace idemsim
