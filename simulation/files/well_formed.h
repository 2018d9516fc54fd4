#pragma once

// File names and arguments can hold any bytes, but a file that quotes them must still be valid.

#include <string>
#include <string_view>

namespace idemsim {

// With U+FFFD for each byte that is not part of a UTF-8 character.
std::string wellFormedUtf8(std::string_view text);

// The same, and with U+FFFD for what XML 1.0 cannot hold: most control characters, U+FFFE and
// U+FFFF. Markup is left alone, so this takes a whole SVG or HTML document as well as a text in it.
std::string wellFormedXmlText(std::string_view text);

}  // namespace idemsim
