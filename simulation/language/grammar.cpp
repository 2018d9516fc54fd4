#include "simulation/language/grammar.h"

#include <lua.hpp>

#include <algorithm>
#include <charconv>
#include <memory>
#include <new>
#include <string>

#include "simulation/kernel/platform.h"
#include "simulation/kernel/words.h"
#include "simulation/language/tokens.h"

namespace idemsim {
namespace {

// For those who think in Java, C or Python.
Text hintForLine(std::string_view code, LineNumber line) {
  const std::vector<CodeToken> tokens = tokensOf(code);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const CodeToken& token = tokens[i];
    if (token.line != line || token.kind != CodeToken::Kind::symbol) continue;
    if (token.is("!=") || token.is("!") || token.is("&&") || token.is("||"))
      return Text::tr("Lua writes ~= for !=, and not, and, or for !, &&, ||.");
    if (token.is("/") && i + 1 < tokens.size() && tokens[i + 1].is("/"))
      return Text::tr("A comment starts with --.");
    if (static_cast<unsigned char>(token.spelling.front()) > 0x7f)
      return Text::tr("Outside quotes and comments, use ASCII letters and punctuation.");
    if (token.is("{") && (i + 1 == tokens.size() || tokens[i + 1].line != line))
      return Text::tr(R"(A block has no braces: write "if … then … end".)");
  }
  return {};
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
  mistake.message = sentences({mistake.message, hintForLine(code, mistake.line)});
  return mistake;
}

std::optional<CodeRemark> mistakeOfGrammar(std::string_view code) {
  const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
  if (lua == nullptr) throw std::bad_alloc();
  return loadScript(lua.get(), code);
}

}  // namespace idemsim
