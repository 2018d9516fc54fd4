#pragma once

#include <set>
#include <string>

namespace idemsim {

// Which folds of the form the user has opened.
struct OpenFolds {
  bool contains(const std::string& name) const { return names.contains(name); }
  void toggle(const std::string& name) {
    if (names.erase(name) == 0) names.insert(name);
  }

  std::set<std::string> names;
};

}  // namespace idemsim
