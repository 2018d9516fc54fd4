#pragma once

#include <QSyntaxHighlighter>

namespace idemsim {

// Colours Lua's keywords, texts and comments, and the names of the API.
class LuaHighlighter final : public QSyntaxHighlighter {
 public:
  explicit LuaHighlighter(QTextDocument* document) : QSyntaxHighlighter(document) {}

 protected:
  void highlightBlock(const QString& text) override;
};

}  // namespace idemsim
