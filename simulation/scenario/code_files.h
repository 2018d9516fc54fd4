#pragma once

// The scripts that a scenario names with `file`.

#include <filesystem>
#include <functional>
#include <string>

#include "simulation/scenario/handler_code.h"

namespace idemsim {

struct CodeFile {
  std::string shownName;
  std::string text;
};

// Reads one by its name, or throws BadInput. Empty for a scenario that is in no folder.
using CodeFiles = std::function<CodeFile(const std::string& name)>;

// The ordinary files in the scenario's folder and below it.
CodeFiles filesBeside(const std::filesystem::path& scenario);

// Makes that file the handler's code. Throws BadInput.
void readCodeFile(Scenario& scenario, const HandlerKeys& handler, const CodeFiles& files,
                  const std::string& name);

}  // namespace idemsim
