#include "ui/report/summary_sheet.h"

#include "simulation/kernel/overloaded.h"

namespace idemsim {

Summary summaryOf(const Report& report) {
  using Kind = SummaryLine::Kind;
  Summary lines;
  const auto add = [&](Kind kind, const QStringList& cells) {
    SummaryLine& line = lines.emplace_back(SummaryLine{kind, {}});
    for (const QString& cell : cells) line.cells.push_back(cell.toStdString());
  };
  add(Kind::heading, {report.title});
  add(Kind::text, {report.byline});
  const Overloaded addPart{
      [&](const Report::Heading& heading) { add(Kind::heading, {heading.text}); },
      [&](const Report::Paragraph& paragraph) {
        add(paragraph.strong ? Kind::strong : Kind::text, {paragraph.text});
      },
      [&](const Report::Note& note) { add(Kind::text, {note.text}); },
      [&](const Report::Code& code) { add(Kind::text, {code.text}); },
      [&](const Report::Bullets& bullets) { add(Kind::text, {bullets.items.join('\n')}); },
      [&](const Report::Table& table) {
        add(Kind::header, table.header);
        for (const QStringList& row : table.rows) add(Kind::row, row);
      },
      [](const Report::Figure& /*figure*/) {}};
  for (const Report::Part& part : report.front) std::visit(addPart, part);
  return lines;
}

}  // namespace idemsim
