#include "ui/handout/markdown.h"

#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>
#include <QTextTable>

namespace idemsim {
namespace {

struct ParsedMarkdown : QTextDocument {
  explicit ParsedMarkdown(const QString& markdown) {
    setMarkdown(markdown, MarkdownFeatures(MarkdownDialectGitHub) | MarkdownNoHTML);
  }
  QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return {}; }
};

QString wordsOf(const QTextBlock& block) {
  return block.text().remove(QChar::ObjectReplacementCharacter);
}

bool isCode(const QTextBlock& block) {
  return block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage) ||
         block.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
}

QString bulletOf(const QTextBlock& block) {
  const QTextList* list = block.textList();
  if (list == nullptr) return {};
  return list->format().style() == QTextListFormat::ListDecimal ? list->itemText(block) + ' '
                                                                : "• ";
}

MarkdownBlock runsOf(const QTextBlock& block) {
  if (isCode(block)) return {true, {{block.text()}}};
  MarkdownBlock made{false, {{bulletOf(block)}}};
  for (auto part = block.begin(); !part.atEnd(); ++part) {
    const QTextCharFormat format = part.fragment().charFormat();
    if (format.isImageFormat()) continue;
    made.runs.push_back({part.fragment().text(),
                         format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies),
                         format.fontWeight() > QFont::Normal, format.fontItalic()});
  }
  return made;
}

QString inlineHtml(const MarkdownBlock& block) {
  QString html;
  for (const MarkdownBlock::Run& run : block.runs) {
    QString words = run.text.toHtmlEscaped();
    if (run.isCode) words = "<code>" + words + "</code>";
    if (run.isBold) words = "<b>" + words + "</b>";
    if (run.isItalic) words = "<i>" + words + "</i>";
    html += words;
  }
  return html;
}

Report::Table tableOf(const QTextTable& source) {
  Report::Table table;
  for (int row = 0; row < source.rows(); ++row) {
    QStringList& cells = row == 0 ? table.header : table.rows.emplace_back();
    for (int column = 0; column < source.columns(); ++column)
      cells.push_back(wordsOf(source.cellAt(row, column).firstCursorPosition().block()));
  }
  return table;
}

void addBlock(Report& report, const QTextBlock& block) {
  if (isCode(block)) {
    auto* code = isCode(block.previous()) && !report.parts.empty()
                     ? std::get_if<Report::Code>(&report.parts.back())
                     : nullptr;
    if (code == nullptr) return report.add(Report::Code{block.text()});
    code->text += '\n' + block.text();
  } else if (block.blockFormat().headingLevel() > 0) {
    report.add(Report::Heading{wordsOf(block)});
  } else if (!wordsOf(block).isEmpty()) {
    report.add(Report::Paragraph{bulletOf(block) + wordsOf(block)});
  }
}

}  // namespace

QString markdownPlain(const QString& markdown) {
  return ParsedMarkdown(markdown).toPlainText().remove(QChar::ObjectReplacementCharacter);
}

std::vector<MarkdownBlock> markdownBlocks(const QString& markdown) {
  const ParsedMarkdown document(markdown);
  std::vector<MarkdownBlock> blocks;
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    if (!block.text().isEmpty()) blocks.push_back(runsOf(block));
  }
  return blocks;
}

QString markdownHtml(const QString& markdown) {
  QString html;
  for (const MarkdownBlock& block : markdownBlocks(markdown)) {
    html += block.isListing
                ? R"(<pre style="margin: 0; white-space: pre-wrap">)" + inlineHtml(block) + "</pre>"
                : R"(<p style="margin: 0 0 4px 0">)" + inlineHtml(block) + "</p>";
  }
  return html;
}

QLabel* markdownLabel(const QString& markdown, const char* name) {
  auto* label = new QLabel;
  label->setObjectName(name);
  label->setTextFormat(Qt::RichText);
  label->setWordWrap(true);
  label->setText(markdownHtml(markdown));
  return label;
}

void addMarkdown(Report& report, const QString& markdown) {
  const ParsedMarkdown document(markdown);
  for (auto part = document.rootFrame()->begin(); !part.atEnd(); ++part) {
    if (const auto* table = qobject_cast<QTextTable*>(part.currentFrame())) {
      report.add(tableOf(*table));
    } else if (part.currentBlock().isValid()) {
      addBlock(report, part.currentBlock());
    }
  }
}

}  // namespace idemsim
