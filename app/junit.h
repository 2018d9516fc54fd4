#pragma once

#include <string>
#include <vector>

#include "app/command_line.h"

namespace idemsim {

// What `check` found in one scenario, lesson step or exercise.
struct CheckedCase {
  std::string name;
  ExitCode status = ExitCode::done;
  std::vector<std::string> messages{};
};

std::string junitXml(const std::vector<CheckedCase>& cases);

}  // namespace idemsim
