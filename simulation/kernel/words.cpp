#include "simulation/kernel/words.h"

#include <boost/locale/utf.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace idemsim {

std::string_view trimmed(std::string_view text) {
  // People paste values from documents, with no-break and full-width spaces around them.
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view space : {" ", "\t", "\r", "\n", "\u00a0", "\u202f", "\u3000"}) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string canonicalName(std::string_view typed) {
  std::string name(trimmed(typed));
  for (char& letter : name) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    if (letter == '-' || letter == ' ') letter = '_';
  }
  return name;
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> pieces;
  for (;;) {
    const std::size_t end = text.find_first_of(separators);
    pieces.emplace_back(trimmed(text.substr(0, end)));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kLongest = 80;
  std::size_t length = std::min(text.size(), kLongest);
  while (length > 0 && length < text.size() &&
         boost::locale::utf::utf_traits<char>::is_trail(text[length]))
    --length;
  const bool isBytes = !isUtf8(text.substr(0, length));
  std::string shown;
  for (const char letter : text.substr(0, length)) {
    const auto code = static_cast<unsigned char>(letter);
    const bool unseen = (code < ' ' && letter != '\t' && letter != '\n') || letter == '\x7f' ||
                        (isBytes && code > 0x7f);
    shown += unseen ? fmt::format("\\x{:02x}", code) : std::string(1, letter);
  }
  return length < text.size() ? shown + "..." : shown;
}

std::string shellWord(std::string_view text) {
  const auto isPlain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("%+,-./:=@_").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, isPlain)) return std::string(text);
  const auto isVisibleAscii = [](char letter) { return letter >= ' ' && letter <= '~'; };
  const auto isControl = [](unsigned char letter) { return letter < ' ' || letter == 0x7f; };
  if (!isUtf8(text) || std::ranges::any_of(text, isControl)) {
    // Such bytes would not survive being shown and copied.
    std::string escaped = "$'";
    for (const char letter : text) {
      escaped += isVisibleAscii(letter) && letter != '\'' && letter != '\\'
                     ? std::string(1, letter)
                     : fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
    }
    return escaped + "'";
  }
  std::string quoted = "'";
  for (const char letter : text)
    quoted += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
  return quoted + "'";
}

bool isUtf8(std::string_view text) {
  namespace utf = boost::locale::utf;
  for (std::string_view::const_iterator next = text.begin(); next != text.end();) {
    if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, text.end()))) return false;
  }
  return true;
}

}  // namespace idemsim
