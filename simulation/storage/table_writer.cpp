#include "simulation/storage/table_writer.h"

#include <fmt/compile.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "simulation/kernel/overloaded.h"

namespace idemsim {

std::string_view nameOf(ColumnType type) {
  if (type == ColumnType::integer) return "integer";
  return type == ColumnType::real ? "real" : "text";
}

void appendCell(std::string& text, const Cell& cell) {
  std::visit(
      Overloaded{[](std::monostate /*empty*/) {}, [&](const std::string& words) { text += words; },
                 [&](auto number) {
                   std::array<char, 32> digits{};
                   text.append(digits.data(),
                               fmt::format_to(digits.data(), FMT_COMPILE("{}"), number));
                 }},
      cell);
}

void appendJsonString(std::string& json, std::string_view text) {
  const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, isPlain)) {
    json.append(1, '"').append(text).push_back('"');
  } else {
    json += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
}

}  // namespace idemsim
