#pragma once

// Where each header, assignment and comment stands in text that is known to be valid TOML.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace idemsim {

struct TextSpan {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::string_view of(std::string_view text) const { return text.substr(begin, end - begin); }
};

struct TomlItem {
  enum class Kind : std::uint8_t { header, line, nested };  // Nested: inside { } or [ ].

  Kind kind;
  std::string key;
  TextSpan whole;
  TextSpan value{};
};

struct TomlOutline {
  std::vector<TomlItem> items;  // In the order that they begin.
  std::vector<TextSpan> comments;
};

TomlOutline outlineOf(std::string_view toml);

// Whether `key` is `table` or lies below it.
bool isWithin(std::string_view key, std::string_view table);
std::string joinedKey(std::string_view table, std::string_view name);

}  // namespace idemsim
