#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace idemsim {

std::string_view trimmed(std::string_view text);

// A name as the settings table spells it: lower case, with "_" for a hyphen or a space.
std::string canonicalName(std::string_view typed);

// The trimmed pieces between separators, empty ones included.
std::vector<std::string> split(std::string_view text, std::string_view separators);

// The user's text, cut short enough to quote in a message. Control characters are spelt out,
// since a NUL would end the message and an escape would be obeyed by the terminal.
std::string excerpt(std::string_view text);

// The text as one argument of a POSIX shell, quoted only if it must be.
std::string shellWord(std::string_view text);

// Whether the text is well-formed UTF-8, as every file that holds it must be.
bool isUtf8(std::string_view text);

}  // namespace idemsim
