#pragma once

// Apart from its suite, because moc cannot read the raw strings that this needs.

#include <QRegularExpression>
#include <QStringList>

namespace idemsim::test {

// The first group of each match.
QStringList matchesOf(const QRegularExpression& pattern, const QString& text);
// The text of each `tr(...)` in C++ code, with adjacent literals joined.
QStringList stringsIn(QString code);

}  // namespace idemsim::test
