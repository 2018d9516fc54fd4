#pragma once

// An author's Markdown, less anything that could fetch or run: HTML stays text, and images and
// links' targets are left out.

#include <QLabel>

#include "ui/report/report.h"

namespace idemsim {

struct MarkdownBlock {
  struct Run {
    QString text;
    bool isCode = false;
    bool isBold = false;
    bool isItalic = false;
  };

  bool isListing = false;
  std::vector<Run> runs{};
};

std::vector<MarkdownBlock> markdownBlocks(const QString& markdown);
QString markdownPlain(const QString& markdown);
QString markdownHtml(const QString& markdown);
QLabel* markdownLabel(const QString& markdown, const char* name);
void addMarkdown(Report& report, const QString& markdown);

}  // namespace idemsim
