#include "ui/lessons/change_view.h"

#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <algorithm>

#include "simulation/kernel/words.h"
#include "ui/common/theme.h"
#include "ui/common/words.h"
#include "ui/editor/lua_highlighter.h"

namespace idemsim {
namespace {

class JavaHighlighter final : public QSyntaxHighlighter {
 public:
  explicit JavaHighlighter(QTextDocument* document) : QSyntaxHighlighter(document) {}

 protected:
  void highlightBlock(const QString& text) override {
    static const QRegularExpression kToken(
        R"re(("(?:[^"\\]|\\.)*")|(//.*)|\b(?:if|else|for|while|try|catch|finally|return|throw|new)\b)re");
    for (const QRegularExpressionMatch& match : kToken.globalMatch(text)) {
      QTextCharFormat format;
      if (match.hasCaptured(1)) {
        format.setForeground(theme().accent);
      } else if (match.hasCaptured(2)) {
        format.setForeground(theme().cost);
      } else {
        format.setFontWeight(QFont::Bold);
      }
      setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                format);
    }
  }
};

}  // namespace

ChangeView::ChangeView(CodeChange change, CodeLanguage language, bool presenting)
    : change_(std::move(change)), pixels_(QFontInfo(font()).pixelSize() + (presenting ? 0 : 2)) {
  setObjectName("lesson_code");
  setAccessibleName(Ui::tr("Code"));
  setReadOnly(true);
  setUndoRedoEnabled(false);
  setFocusPolicy(Qt::ClickFocus);
  setTextInteractionFlags(Qt::TextSelectableByMouse);
  setFrameShape(QFrame::NoFrame);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  if (language == CodeLanguage::lua) {
    new LuaHighlighter(document());
  } else {
    new JavaHighlighter(document());
  }
  fill(change_, pixels_);
}

void ChangeView::keepOnlyChanges() {
  isBrief_ = true;
  setObjectName("lesson_change");
  std::erase_if(change_,
                [](const ChangedLine& line) { return line.kind == ChangedLine::Kind::kept; });
  for (ChangedLine& line : change_) line.text = std::string(trimmed(line.text));
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  viewport()->setAutoFillBackground(false);
  document()->setDocumentMargin(0);
  pixels_ = std::max(kUsualTextPixels, pixels_ * 4 / 5);
}

void ChangeView::fitChanges() {
  CodeChange lines = change_;
  if (fill(lines, pixels_)) return;
  if (std::ranges::count(lines, ChangedLine::Kind::added, &ChangedLine::kind) > 0)
    lines = withoutRemoved(lines);
  while (!fill(lines, pixels_) && lines.size() > 1) {
    lines.pop_back();
    lines.back() = {ChangedLine::Kind::gap};
  }
}

bool ChangeView::fill(const CodeChange& lines, int pixels) {
  using Kind = ChangedLine::Kind;
  QFont mono = codeFont(font());
  mono.setPixelSize(pixels);
  setFont(mono);
  setPlainText(qString(markedText(lines)));
  QTextCursor cursor(document());
  cursor.beginEditBlock();
  for (const ChangedLine& line : lines) {
    QTextBlockFormat format;
    // A line that wraps goes on to the right of its start.
    const double hang = QFontMetricsF(mono).horizontalAdvance(' ') * (isBrief_ ? 4 : 8);
    format.setLeftMargin(hang);
    format.setTextIndent(-hang);
    if (line.kind == Kind::added) format.setBackground(theme().tint(theme().good));
    if (line.kind == Kind::removed) format.setBackground(theme().tint(theme().bad, 0.12));
    cursor.setBlockFormat(format);
    cursor.movePosition(QTextCursor::NextBlock);
  }
  cursor.endEditBlock();
  return document()->size().height() <= height();
}

void ChangeView::resizeEvent(QResizeEvent* event) {
  QTextEdit::resizeEvent(event);
  if (isBrief_) return fitChanges();
  std::vector<CodeChange> forms{change_};
  if (altersAnything(change_)) {
    forms.insert(forms.end(), {withContext(change_, 3), withContext(change_, 1),
                               withoutRemoved(change_), withoutRemoved(withContext(change_, 1))});
  }
  if (std::ranges::any_of(forms, [&](const CodeChange& form) { return fill(form, pixels_); }))
    return;
  for (int pixels = pixels_ - 1; pixels >= kUsualTextPixels; --pixels) {
    if (fill(forms.back(), pixels)) return;
  }
  fill(change_, pixels_);
}

ChangeView* javaView(const std::string& java, bool presenting) {
  return new ChangeView(changeBetween(java, java), CodeLanguage::java, presenting);
}

}  // namespace idemsim
