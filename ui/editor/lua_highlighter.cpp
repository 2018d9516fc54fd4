#include "ui/editor/lua_highlighter.h"

#include <QTextCharFormat>
#include <algorithm>
#include <string>

#include "simulation/language/api.h"
#include "simulation/language/tokens.h"
#include "ui/common/theme.h"

namespace idemsim {
namespace {

// A block's state says which long bracket is still open after it: twice its level, plus one for a
// comment.
constexpr int kNothingOpen = -1;

std::string reopening(int state) {
  if (state == kNothingOpen) return {};
  return (state % 2 == 1 ? "--[" : "[") + std::string(static_cast<std::size_t>(state / 2), '=') +
         "[";
}

int stateAfter(const CodeToken& last) {
  const bool isComment = last.kind == CodeToken::Kind::comment;
  const std::string_view bracket = last.spelling.substr(isComment ? 2 : 0);
  const std::size_t second = bracket.find_first_not_of('=', 1);
  if (!bracket.starts_with('[') || second == std::string_view::npos || bracket[second] != '[' ||
      bracket.ends_with("]" + std::string(second - 1, '=') + "]"))
    return kNothingOpen;
  return static_cast<int>(second - 1) * 2 + (isComment ? 1 : 0);
}

QTextCharFormat formatOf(const CodeToken& token, bool isApi) {
  QTextCharFormat format;
  if (token.kind == CodeToken::Kind::keyword) format.setFontWeight(QFont::Bold);
  if (token.kind == CodeToken::Kind::comment) format.setForeground(theme().faint);
  if (token.kind == CodeToken::Kind::text) format.setForeground(theme().good);
  if (token.kind == CodeToken::Kind::number) format.setForeground(theme().cost);
  if (isApi) format.setForeground(token.spelling.front() <= 'Z' ? theme().cost : theme().accent);
  return format;
}

}  // namespace

void LuaHighlighter::highlightBlock(const QString& text) {
  const std::string opening = reopening(previousBlockState());
  // One byte for each of Qt's characters, so that places agree.
  const std::string line = opening + text.toLatin1().toStdString();
  const std::vector<CodeToken> tokens = tokensOf(line);
  std::string path;
  for (const CodeToken& token : tokens) {
    const bool isName = token.kind == CodeToken::Kind::name;
    const bool goesOn = token.is(".") || (isName && path.ends_with('.'));
    path = (goesOn ? path : "") + std::string(token.spelling);
    const int start =
        static_cast<int>(token.spelling.data() - line.data()) - static_cast<int>(opening.size());
    setFormat(std::max(start, 0), static_cast<int>(token.spelling.size()) + std::min(start, 0),
              formatOf(token, isName && apiEntry(path) != nullptr));
  }
  setCurrentBlockState(tokens.empty() ? kNothingOpen : stateAfter(tokens.back()));
}

}  // namespace idemsim
