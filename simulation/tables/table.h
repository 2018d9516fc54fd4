#pragma once

// Results as tables, with the same names in every file format. They stay English in any language.

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "simulation/world/run.h"

namespace idemsim {

enum class ColumnType : std::uint8_t { integer, real, text };

struct ColumnSpec {
  std::string_view name;
  ColumnType type;
  std::string_view meaning;  // For the data dictionary.
};

struct TableSpec {
  std::string_view name;
  std::string_view meaning;
  std::vector<ColumnSpec> columns;  // Without `run_id`, which every table starts with.
};

using Cell = std::variant<std::monostate, std::int64_t, double, std::string>;
using RowOut = std::function<void(const TableSpec& table, const std::vector<Cell>& row)>;

// What one run, sweep or search contributes to an export. The `runs` and `settings` tables are made
// from its scenario.
struct TableSource {
  std::string_view kind;  // "run", "sweep", "search"
  Scenario scenario;
  // The first is the one that a single CSV file holds.
  std::vector<const TableSpec*> tables;
  // Streams the rows, of the tables in any order.
  std::function<void(const RowOut& out, const Control& control)> produce;
};

}  // namespace idemsim
