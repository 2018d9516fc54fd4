#include "ui/editor/code_edit.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <algorithm>

#include "simulation/language/tokens.h"
#include "ui/common/theme.h"
#include "ui/common/words.h"
#include "ui/editor/lua_highlighter.h"

namespace idemsim {
namespace {

constexpr qsizetype kIndent = 2;

QString nameEnding(const QString& text) {
  static const QRegularExpression kName(R"([A-Za-z_][A-Za-z_0-9]*(\.[A-Za-z_0-9]*)*$)");
  return kName.match(text.right(100)).captured();
}

qsizetype indentOf(const QString& line) {
  return std::ranges::find_if(line, [](QChar each) { return each != ' '; }) - line.begin();
}

bool opensBlock(const QString& line) {
  static const QRegularExpression kOpening(
      R"((\b(then|do|else|repeat)|\bfunction\b[^()]*\([^()]*\)|\{)\s*$)");
  return kOpening.match(line).hasMatch();
}

}  // namespace

CodeEdit::CodeEdit(QWidget* parent)
    : QPlainTextEdit(parent),
      gutter_(new QWidget(this)),
      names_(new QStringListModel(this)),
      completer_(new QCompleter(names_, this)) {
  setFont(codeFont(font()));
  setTabChangesFocus(true);
  setTabStopDistance(fontMetrics().horizontalAdvance(' ') * kIndent);
  setViewportMargins(gutterWidth(), 0, 0, 0);
  new LuaHighlighter(document());
  gutter_->installEventFilter(this);
  connect(this, &QPlainTextEdit::updateRequest, gutter_, [this] { gutter_->update(); });
  completer_->setWidget(this);
  completer_->popup()->setObjectName("completions");
  completer_->popup()->setFont(font());
  connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &CodeEdit::complete);
}

void CodeEdit::setMarks(std::map<LineNumber, Mark> marks) {
  marks_ = std::move(marks);
  QList<QTextEdit::ExtraSelection> washes;
  for (const auto& [line, mark] : marks_) {
    const QTextBlock block = document()->findBlockByNumber(static_cast<int>(line) - 1);
    if (!block.isValid() || !mark.wash.isValid()) continue;
    QTextEdit::ExtraSelection& wash = washes.emplace_back();
    wash.cursor = QTextCursor(block);
    wash.format.setBackground(mark.wash);
    wash.format.setProperty(QTextFormat::FullWidthSelection, true);
  }
  setExtraSelections(washes);
  gutter_->update();
}

QString CodeEdit::helpAtCursor(const QString& otherwise) const {
  const ApiEntry* entry = entryAtCursor();
  return entry == nullptr ? otherwise
                          : Ui::tr("%1: %2").arg(qString(entry->signature()), shown(entry->help));
}

void CodeEdit::goToLine(LineNumber line) {
  setTextCursor(QTextCursor(
      document()->findBlockByNumber(std::min(static_cast<int>(line), blockCount()) - 1)));
  moveCursor(QTextCursor::EndOfBlock);
  setFocus();
}

QString CodeEdit::nameBeforeCursor() const {
  return nameEnding(textCursor().block().text().left(textCursor().positionInBlock()));
}

const ApiEntry* CodeEdit::entryAtCursor() const {
  const QString line = textCursor().block().text();
  qsizetype end = textCursor().positionInBlock();
  while (end < line.size() && (line[end].isLetterOrNumber() || line[end] == '_')) ++end;
  if (const ApiEntry* entry = apiEntry(nameEnding(line.left(end)).toStdString())) return entry;
  for (int depth = 0; end > 0; --end) {
    const QChar letter = line[end - 1];
    depth += static_cast<int>(letter == ')' || letter == '}');
    if ((letter != '(' && letter != '{') || depth-- > 0) continue;
    depth = 0;
    if (const ApiEntry* entry = apiEntry(nameEnding(line.left(end - 1)).toStdString()))
      return entry;
  }
  return nullptr;
}

void CodeEdit::offerCompletions(bool isAsked) {
  const QString typed = nameBeforeCursor();
  const QString before = textCursor().block().text().left(textCursor().positionInBlock());
  const bool isInWords =
      before.contains("--") || before.count('"') % 2 == 1 || before.count('\'') % 2 == 1;
  QStringList all = ownNames_;
  for (const ApiEntry& entry : handlerApi()) all << qString(entry.name);
  // One level at a time. A whole word needs no offer, so Enter after it starts a new line.
  const bool isWhole =
      all.contains(typed) || std::ranges::count(luaKeywords(), typed.toStdString()) > 0;
  all.removeIf([&](const QString& name) {
    return !name.startsWith(typed) || name.indexOf('.', typed.size()) >= 0;
  });
  if (all.isEmpty() || (!isAsked && (typed.size() < 2 || isWhole || isInWords)))
    return completer_->popup()->hide();
  names_->setStringList(all);
  QRect place = cursorRect().translated(gutterWidth() - fontMetrics().horizontalAdvance(typed), 0);
  place.setWidth(completer_->popup()->sizeHintForColumn(0) + fontMetrics().height() * 2);
  completer_->complete(place);
  completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void CodeEdit::complete(const QString& name) {
  insertPlainText(name.mid(nameBeforeCursor().size()));
}

void CodeEdit::startLine() {
  const QString line = textCursor().block().text().left(textCursor().positionInBlock());
  insertPlainText('\n' + QString(indentOf(line) + (opensBlock(line) ? kIndent : 0), ' '));
  ensureCursorVisible();
}

// Only a line that is still as deep as the block that it closes.
void CodeEdit::outdentClosingWord() {
  const QTextBlock block = textCursor().block();
  const QString above = block.previous().text();
  const QString word = block.text().trimmed();
  const qsizetype inside = indentOf(above) + (opensBlock(above) ? kIndent : 0);
  if ((word != "end" && word != "else" && word != "until") || inside < kIndent ||
      indentOf(block.text()) != inside)
    return;
  QTextCursor start(block);
  start.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor, kIndent);
  start.removeSelectedText();
}

void CodeEdit::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
  if (completer_->popup()->isVisible() && (isEnter || key == Qt::Key_Tab || key == Qt::Key_Escape))
    return event->ignore();  // The completer takes it.
  if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier)
    return offerCompletions(true);
  if (isEnter) return startLine();
  QPlainTextEdit::keyPressEvent(event);
  const bool isTyping = !event->text().isEmpty() && event->text().front().isPrint();
  if (isTyping) outdentClosingWord();
  if (isTyping || completer_->popup()->isVisible()) offerCompletions(false);
}

int CodeEdit::gutterWidth() const { return fontMetrics().horizontalAdvance("▶1 00") + 4; }

void CodeEdit::resizeEvent(QResizeEvent* event) {
  QPlainTextEdit::resizeEvent(event);
  gutter_->setGeometry(contentsRect().left(), contentsRect().top(), gutterWidth(),
                       viewport()->height());
}

bool CodeEdit::eventFilter(QObject* watched, QEvent* event) {
  if (watched != gutter_ || event->type() != QEvent::Paint)
    return QPlainTextEdit::eventFilter(watched, event);
  paintGutter();
  return true;
}

void CodeEdit::paintGutter() {
  QPainter painter(gutter_);
  painter.fillRect(gutter_->rect(), theme().stripe);
  for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
    const QRectF place = blockBoundingGeometry(block).translated(contentOffset());
    if (place.top() > height()) break;
    const QRectF line(1, place.top(), gutterWidth() - 5, fontMetrics().height());
    painter.setPen(theme().faint);
    painter.drawText(line, Qt::AlignRight, QString::number(block.blockNumber() + 1));
    const auto mark = marks_.find(static_cast<LineNumber>(block.blockNumber() + 1));
    painter.setPen(theme().ink);
    if (mark != marks_.end()) painter.drawText(line, Qt::AlignLeft, mark->second.sign);
  }
}

}  // namespace idemsim
