#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "simulation/scenario/scenario.h"

namespace idemsim {

inline constexpr std::string_view kEffectTables = "effect";
inline constexpr std::string_view kLayerTables = "layer";
inline constexpr std::string_view kNamesTable = "names";
inline constexpr std::string_view kParamTable = "param";

// One table of a scenario file, and one group of the form.
struct Section {
  std::string_view name{};  // Empty for the keys above the first table.
  Text label{};
  Text help{};
  std::vector<const SettingSpec*> settings{};
  bool optional = false;  // Switched on by being present.
  std::optional<ListKind> list{};
  std::string_view ownName{};  // Of an effect or a layer that the user declares.
  std::string_view kind{};     // Of such a layer.
};

}  // namespace idemsim
