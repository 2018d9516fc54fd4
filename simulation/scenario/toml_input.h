#pragma once

// What every reader of the program's TOML files shares. All of it throws BadInput.

#include <toml++/toml.h>

#include <string>
#include <string_view>
#include <vector>

#include "simulation/scenario/raw_value.h"

namespace idemsim {

// Refuses text past the stated limits before the parser, which recurses, sees it.
toml::table parseToml(std::string_view text, const std::string& fileName);

RawValue rawFromToml(const toml::node& node);

struct TomlEntry {
  std::string name;  // In its canonical spelling.
  const toml::node* node;
  int line;
};

// A table's entries in the order written, which toml++ does not keep.
std::vector<TomlEntry> entriesOf(const toml::table& table);

}  // namespace idemsim
