// One JSON object on each line, as nginx and k6 write them. Nested names are joined by points.

#include <nlohmann/json.hpp>

#include "simulation/kernel/words.h"
#include "simulation/samples/converted_table.h"

namespace idemsim {
namespace {

bool opensJson(std::string_view line) {
  if (!line.starts_with('{') && !line.starts_with('[')) return false;
  const std::string_view rest = trimmed(line.substr(1));
  return rest.empty() || rest.starts_with(line.starts_with('{') ? '"' : '{');
}

void setFields(ConvertedTable& table, const nlohmann::json& object, const std::string& prefix,
               int levelsLeft) {
  for (const auto& [name, value] : object.get_ref<const nlohmann::json::object_t&>()) {
    if (value.is_string()) {
      table.set(prefix + name, value.get_ref<const std::string&>());
    } else if (value.is_number() || value.is_boolean()) {
      table.set(prefix + name, value.dump());
    } else if (value.is_object() && levelsLeft > 0) {
      setFields(table, value, prefix + name + ".", levelsLeft - 1);
    }
  }
}

// k6 describes each metric once, before its first point.
bool describesMetric(const nlohmann::json& object) {
  const auto type = object.find("type");
  return type != object.end() && *type == "Metric" && object.contains("metric");
}

}  // namespace

std::optional<ConvertedTable> tableOfJsonLines(std::string_view text, const Control& control) {
  constexpr int kDeepestNesting = 4;
  const std::vector<std::string_view> opening = openingLines(text);
  if (opening.empty() || !opensJson(opening.front())) return std::nullopt;
  ConvertedTable table;
  table.addLines(text, control, [&](std::string_view line) {
    const nlohmann::json object = nlohmann::json::parse(line, nullptr, false);
    if (!object.is_object()) {
      table.refuse(
          Text::tr("Expected one whole JSON object on each line, one for each request. "
                   "k6 writes that with --out json, and nginx with escape=json."));
    }
    if (!describesMetric(object)) setFields(table, object, "", kDeepestNesting);
  });
  return table;
}

}  // namespace idemsim
