#pragma once

// An author's Markdown, less anything that could fetch or run: HTML stays text, and images and
// links' targets are left out.

#include <QLabel>

#include "ui/report/report.h"

namespace idemsim {

QString markdownPlain(const QString& markdown);
QString markdownHtml(const QString& markdown);
QLabel* markdownLabel(const QString& markdown, const char* name);
void addMarkdown(Report& report, const QString& markdown);

}  // namespace idemsim
