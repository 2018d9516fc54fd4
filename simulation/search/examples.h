#pragma once

// A folder of findings as scenario files: saving it, and reading it back as the ways to accept.

#include <filesystem>
#include <vector>

#include "simulation/search/finding.h"

namespace idemsim {

// Writes the first way to each harm as "duplicated.toml" and so on, and the others into "ways",
// making the folders if need be. It replaces only earlier examples, and never the file that was
// `searched`. Returns the earlier examples of other ways, which it leaves. Throws WriteFailed.
std::vector<std::filesystem::path> saveFindings(const std::vector<Finding>& ways,
                                                const std::filesystem::path& folder,
                                                const Catalogue& catalogue,
                                                const std::filesystem::path& searched = {});

class AcceptedWays {
 public:
  // Runs each scenario under the folder, and accepts the ways that it shows. `design` is the one to
  // be searched. Throws BadInput or LimitPassed.
  void add(const std::filesystem::path& folder, const Scenario& design, const Catalogue& catalogue,
           const Control& control = {});

  // Not if it now needs a much shorter wait: a duplicate after a day excuses none after a second.
  bool has(const Finding& finding) const;

 private:
  std::vector<std::pair<Way, WaitClass>> ways_;
};

}  // namespace idemsim
