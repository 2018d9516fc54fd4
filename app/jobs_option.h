#pragma once

#include "app/command_line.h"
#include "simulation/kernel/parallel.h"

namespace idemsim {

// `--jobs N`, wherever work is shared among threads.
class JobsOption {
 public:
  void addTo(Command& command) {
    command.option("--jobs", "N", typed_, Text::tr("Threads; by default one for each core"));
  }
  // Throws BadInput.
  Jobs value() const { return static_cast<Jobs>(countOption("--jobs", typed_, 0, 1, kMostJobs)); }

 private:
  static constexpr std::int64_t kMostJobs = 1024;

  std::optional<std::string> typed_;
};

}  // namespace idemsim
