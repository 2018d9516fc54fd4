#pragma once

// Lua cut into words, for reading a script without running it. Any text gives tokens.

#include <cstdint>
#include <string_view>
#include <vector>

#include "simulation/trace/vocabulary.h"

namespace idemsim {

struct CodeToken {
  enum class Kind : std::uint8_t { name, keyword, number, text, comment, symbol };

  bool is(std::string_view word) const { return kind != Kind::text && spelling == word; }
  // Of a text: what stands between its quotes.
  std::string_view quoted() const;

  Kind kind = Kind::symbol;
  std::string_view spelling;  // A view into the code.
  LineNumber line = LineNumber::none;
};

std::vector<CodeToken> tokensOf(std::string_view code);
const std::vector<std::string_view>& luaKeywords();

}  // namespace idemsim
