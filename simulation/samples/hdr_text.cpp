// HdrHistogram's table of percentiles, by itself or within a report such as wrk2's.

#include <algorithm>

#include "simulation/kernel/words.h"
#include "simulation/samples/converted_table.h"
#include "simulation/samples/written_number.h"

namespace idemsim {
namespace {

std::vector<std::string> fieldsOf(std::string_view line) {
  std::vector<std::string> fields = split(line, " \t");
  std::erase(fields, "");
  return fields;
}

bool isHdrHeader(std::string_view line) {
  const std::vector<std::string> fields = fieldsOf(line);
  return fields.size() >= 3 && canonicalName(fields[0]) == "value" &&
         canonicalName(fields[1]) == "percentile" && canonicalName(fields[2]) == "totalcount";
}

}  // namespace

std::optional<ConvertedTable> tableOfHdrHistogram(std::string_view text, const Control& control) {
  if (std::ranges::none_of(openingLines(text), isHdrHeader)) return std::nullopt;
  ConvertedTable table;
  int tables = 0;
  bool inTable = false;
  table.addLines(text, control, [&](std::string_view line) {
    if (isHdrHeader(line)) {
      ++tables;
      inTable = true;
      return;
    }
    if (!inTable || line.starts_with('#')) return;
    const std::vector<std::string> fields = fieldsOf(line);
    if (fields.size() < 3 || !WrittenNumber::in(fields[1])) {
      inTable = false;
      return;
    }
    table.set("Value", fields[0]);
    table.set("Percentile", fields[1]);
    table.set("TotalCount", fields[2]);
    table.set("histogram", std::to_string(tables));
  });
  return table;
}

}  // namespace idemsim
