#include "simulation/files/well_formed.h"

#include <boost/locale/utf.hpp>

namespace idemsim {
namespace {

namespace utf = boost::locale::utf;

template <class Allowed>
std::string withReplacements(std::string_view text, Allowed allowed) {
  std::string kept;
  kept.reserve(text.size());
  while (!text.empty()) {
    std::string_view::const_iterator next = text.begin();
    const utf::code_point letter = utf::utf_traits<char>::decode(next, text.end());
    const bool decoded = utf::is_valid_codepoint(letter);
    // The byte that showed a sequence to be broken may itself start a character.
    const std::size_t length = decoded ? static_cast<std::size_t>(next - text.begin()) : 1;
    kept += decoded && allowed(letter) ? text.substr(0, length) : "\uFFFD";
    text.remove_prefix(length);
  }
  return kept;
}

}  // namespace

std::string wellFormedUtf8(std::string_view text) {
  return withReplacements(text, [](utf::code_point /*letter*/) { return true; });
}

std::string wellFormedXmlText(std::string_view text) {
  return withReplacements(text, [](utf::code_point letter) {
    if (letter < ' ') return letter == '\t' || letter == '\n' || letter == '\r';
    return letter != 0xFFFE && letter != 0xFFFF;
  });
}

}  // namespace idemsim
