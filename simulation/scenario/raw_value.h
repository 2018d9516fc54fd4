#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace idemsim {

// A value as the user wrote it, in a file or a field, before any setting has interpreted it.
using RawList = std::vector<std::string>;
using RawTable = std::vector<std::pair<std::string, std::string>>;
using RawValue = std::variant<std::string, RawList, RawTable>;

// Typed text: "[a, b]" is a list and "{ x = 1, y = 2 }" a table. Quotes are optional, because a
// shell strips them.
RawValue rawFromTyped(std::string_view typed);

}  // namespace idemsim
