#pragma once

// Which names in a script are its own, and which must be the API's.

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/language/tokens.h"

namespace idemsim {

// A name with the members that follow it: "db.keys.get".
struct NamePath {
  std::string_view root() const { return parts.front(); }

  std::vector<std::string_view> parts;
  LineNumber line = LineNumber::none;
  bool isOwn = false;            // The script has declared its root.
  bool isOfFile = false;         // Outside every function.
  bool isChanged = false;        // Inside a function, it or something in it is assigned to.
  bool isTakenForCount = false;  // It is called, and its result is compared with a number.
  std::string_view subject;      // The text that it is called with, if any.
};

struct ScriptNames {
  std::vector<NamePath> paths;  // In order. The first parameter of `handle` appears as "req".
  std::vector<std::string> own;
  bool hasHandle = false;
};

ScriptNames namesIn(const std::vector<CodeToken>& tokens);

}  // namespace idemsim
