#include "tests/ui/source_strings.h"

namespace idemsim::test {

QStringList matchesOf(const QRegularExpression& pattern, const QString& text) {
  QStringList found;
  for (const auto& match : pattern.globalMatch(text)) found << match.captured(1);
  return found;
}

QStringList stringsIn(QString code) {
  static const QString kLiteral = R"re((?:R"\(.*?\)"|"(?:[^"\\]|\\.)*"))re";
  static const QRegularExpression kCall(R"(\btr\(\s*((?:)" + kLiteral + R"(\s*)+))");
  static const QRegularExpression kPart("(" + kLiteral + ")");
  static const QRegularExpression kComment(R"(^\s*//.*)", QRegularExpression::MultilineOption);
  QStringList strings;
  for (const QString& call : matchesOf(kCall, code.remove(kComment))) {
    QString& text = strings.emplace_back();
    for (const QString& part : matchesOf(kPart, call)) {
      text += part.startsWith('R')
                  ? part.mid(3).chopped(2)
                  : part.mid(1).chopped(1).replace("\\\"", "\"").replace("\\n", "\n");
    }
  }
  return strings;
}

}  // namespace idemsim::test
