#pragma once

// A handler before and after a change, as marked lines.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/scenario/catalogue.h"

namespace idemsim {

struct ChangedLine {
  enum class Kind : std::uint8_t { kept, removed, added, gap };

  bool operator==(const ChangedLine&) const = default;

  Kind kind = Kind::kept;
  std::string text{};
};
using CodeChange = std::vector<ChangedLine>;

// A line that has only moved sideways is kept, as it stands afterwards.
CodeChange changeBetween(std::string_view before, std::string_view after);
bool altersAnything(const CodeChange& change);

// With gaps for the kept lines that are more than `context` away from any that changed.
CodeChange withContext(const CodeChange& change, std::size_t context);
// With gaps for the removed lines.
CodeChange withoutRemoved(const CodeChange& change);

// Each line after "+ ", "- " or two spaces, unless nothing changes.
std::string markedText(const CodeChange& change);

// The scenario's handlers as they are simulated. A service that only publishes is left out.
std::string luaOf(const Scenario& scenario, const Catalogue& catalogue);

// The lines between the braces of the method of that name, moved to the margin. The closing brace
// must stand under the start of the line that has the name. Throws BadInput.
std::string methodBody(std::string_view source, std::string_view name);

}  // namespace idemsim
