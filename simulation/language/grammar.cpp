#include "simulation/language/grammar.h"

#include <lua.hpp>

#include <algorithm>
#include <charconv>
#include <memory>
#include <new>
#include <span>
#include <string>

#include "simulation/kernel/platform.h"
#include "simulation/kernel/words.h"
#include "simulation/language/tokens.h"

namespace idemsim {
namespace {

// What those who think in Java, C or Python write, starting at the first of these tokens.
Text hintForSlip(std::span<const CodeToken> from) {
  const CodeToken& token = from.front();
  const CodeToken next = from.size() > 1 && from[1].line == token.line ? from[1] : CodeToken{};
  const auto isPair = [&](std::string_view first, std::string_view second) {
    return token.is(first) && next.is(second);
  };
  if (token.is("!=") || token.is("!") || token.is("&&") || token.is("||"))
    return Text::tr("Lua writes ~= for !=, and not, and, or for !, &&, ||.");
  if (isPair("/", "/") || isPair("/", "*")) return Text::tr("A comment starts with --.");
  if (token.kind == CodeToken::Kind::symbol &&
      static_cast<unsigned char>(token.spelling.front()) > 0x7f)
    return Text::tr("Outside quotes and comments, use ASCII letters and punctuation.");
  if (token.is("throw") || token.is("catch")) return whyUnknown(token.spelling);
  if (isPair(")", "{") || isPair("else", "{"))
    return Text::tr(R"(A block has no braces: write "if … then … end".)");
  if (isPair("else", "if")) return Text::tr(R"(Write "elseif" as one word.)");
  if (isPair("+", "+") || isPair("+", "=") || isPair("-", "=")) return Text::tr("Write n = n + 1.");
  if (isPair("-", ">") || isPair("=", ">"))
    return Text::tr("A function is written function() … end.");
  if (token.is("?")) return Text::tr("For c ? a : b, write c and a or b.");
  if (token.is(":") && next.kind != CodeToken::Kind::name)
    return Text::tr(R"(A table is written { status = "new" }.)");
  if (token.kind == CodeToken::Kind::name && next.kind == CodeToken::Kind::name &&
      from.size() > 2 && from[2].is("="))
    return Text::tr("A variable is declared with local, and has no type.");
  return {};
}

// Lua may notice a slip only some lines later, so the nearest one before counts.
CodeRemark withNearestSlip(CodeRemark mistake, std::string_view code) {
  const std::vector<CodeToken> tokens = tokensOf(code);
  for (std::size_t i = tokens.size(); i-- > 0;) {
    const Text hint =
        tokens[i].line > mistake.line ? Text() : hintForSlip(std::span(tokens).subspan(i));
    if (!hint.empty()) return {tokens[i].line, sentences({mistake.message, hint})};
  }
  return mistake;
}

}  // namespace

CodeRemark remarkFromLua(std::string_view message) {
  constexpr std::string_view kPrefix = "code:";
  constexpr std::size_t kPiece = 80;
  std::uint16_t line = 0;
  if (message.starts_with(kPrefix)) {
    std::from_chars(message.data() + kPrefix.size(), message.data() + message.size(), line);
    message.remove_prefix(std::min(message.find(": "), message.size()));
    message.remove_prefix(std::min<std::size_t>(2, message.size()));
  }
  const std::string_view rest = message.substr(std::min(kPiece, message.size()));
  return {static_cast<LineNumber>(line),
          Text::tr("Lua says: %1.").arg(excerpt(message.substr(0, kPiece)) + excerpt(rest))};
}

std::optional<CodeRemark> loadScript(lua_State* lua, std::string_view code) {
  const PlainLocale plain;
  const std::string chunk = "local _ENV = ...; " + std::string(code);
  if (luaL_loadbufferx(lua, chunk.data(), chunk.size(), "=code", "t") == LUA_OK)
    return std::nullopt;
  CodeRemark mistake = remarkFromLua(lua_tostring(lua, -1));
  lua_pop(lua, 1);
  return withNearestSlip(mistake, code);
}

std::optional<CodeRemark> mistakeOfGrammar(std::string_view code) {
  const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
  if (lua == nullptr) throw std::bad_alloc();
  return loadScript(lua.get(), code);
}

}  // namespace idemsim
