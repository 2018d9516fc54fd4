#include "simulation/language/tokens.h"

#include <algorithm>
#include <string>
#include <utility>

namespace idemsim {
namespace {

using TokenKindAndLength = std::pair<CodeToken::Kind, std::size_t>;

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

bool isInName(char letter) {
  return isDigit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z');
}

// Of "[[...]]" or "[==[...]==]"; 0 if the text starts with neither.
std::size_t lengthOfLongBracket(std::string_view text) {
  const std::size_t second = text.find_first_not_of('=', 1);
  if (!text.starts_with('[') || second == std::string_view::npos || text[second] != '[') return 0;
  const std::string closing = "]" + std::string(second - 1, '=') + "]";
  const std::size_t end = text.find(closing, second);
  return end == std::string_view::npos ? text.size() : end + closing.size();
}

std::size_t lengthOfQuotation(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text.front() && text[at] != '\n')
    at += text[at] == '\\' ? 2U : 1U;
  return std::min(at < text.size() && text[at] == '\n' ? at : at + 1, text.size());
}

TokenKindAndLength firstTokenOf(std::string_view text) {
  using Kind = CodeToken::Kind;
  if (text.starts_with("--")) {
    const std::size_t block = lengthOfLongBracket(text.substr(2));
    return {Kind::comment, block > 0 ? block + 2 : std::min(text.find('\n'), text.size())};
  }
  if (text.front() == '"' || text.front() == '\'') return {Kind::text, lengthOfQuotation(text)};
  if (const std::size_t block = lengthOfLongBracket(text); block > 0) return {Kind::text, block};
  if (isInName(text.front())) {
    const bool isNumber = isDigit(text.front());
    const auto length = static_cast<std::size_t>(
        std::ranges::find_if(
            text, [&](char each) { return !isInName(each) && (!isNumber || each != '.'); }) -
        text.begin());
    if (isNumber) return {Kind::number, length};
    const bool isKeyword = std::ranges::count(luaKeywords(), text.substr(0, length)) > 0;
    return {isKeyword ? Kind::keyword : Kind::name, length};
  }
  for (const std::string_view pair :
       {"...", "..", "==", "~=", "<=", ">=", "::", "!=", "&&", "||"}) {
    if (text.front() == pair.front() && text.starts_with(pair)) return {Kind::symbol, pair.size()};
  }
  return {Kind::symbol, 1};
}

}  // namespace

std::string_view CodeToken::quoted() const {
  const std::size_t mark = spelling.starts_with('[') ? spelling.find('[', 1) + 1 : 1;
  return spelling.size() < 2 * mark ? "" : spelling.substr(mark, spelling.size() - 2 * mark);
}

std::vector<CodeToken> tokensOf(std::string_view code) {
  std::vector<CodeToken> tokens;
  std::ptrdiff_t line = 1;
  while (!code.empty()) {
    std::size_t length = std::min(code.find_first_not_of(" \t\r\n\v\f"), code.size());
    if (length == 0) {
      const TokenKindAndLength first = firstTokenOf(code);
      length = first.second;
      tokens.push_back({first.first, code.substr(0, length), static_cast<LineNumber>(line)});
    }
    line += std::ranges::count(code.substr(0, length), '\n');
    code.remove_prefix(length);
  }
  return tokens;
}

const std::vector<std::string_view>& luaKeywords() {
  static const std::vector<std::string_view> kWords{
      "and",      "break",  "do",   "else", "elseif", "end",  "false", "for",
      "function", "goto",   "if",   "in",   "local",  "nil",  "not",   "or",
      "repeat",   "return", "then", "true", "until",  "while"};
  return kWords;
}

}  // namespace idemsim
