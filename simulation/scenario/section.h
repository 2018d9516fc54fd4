#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "simulation/scenario/scenario.h"

namespace idemsim {

// One table of a scenario file, and one group of the form.
struct Section {
  std::string_view name{};  // Empty for the keys above the first table.
  Text label{};
  Text help{};
  std::vector<const SettingSpec*> settings{};
  bool optional = false;  // Switched on by being present.
  std::optional<ListKind> list{};
};

}  // namespace idemsim
