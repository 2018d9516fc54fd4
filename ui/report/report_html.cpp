#include "simulation/files/well_formed.h"
#include "simulation/kernel/overloaded.h"
#include "ui/common/words.h"
#include "ui/report/report_markup.h"

namespace idemsim {
namespace {

constexpr const char* kReportStyle = R"(
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; color: #1b1f24; background: #fff;
       font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word }
h1 { margin-bottom: 0; line-height: 1.2 }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #ccd; break-after: avoid }
.byline { margin-top: .3rem; color: #566 }
table { margin: 1rem 0; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .7rem; border-bottom: 1px solid #dde; vertical-align: top }
th { background: #f1f3f6 }
pre { padding: .7rem; background: #f1f3f6; white-space: pre-wrap; font-size: 13px }
img { display: block; max-width: 100%; height: auto; margin: 1rem 0 }
)";

QString element(const QString& tag, const QString& text, const QString& attributes = {}) {
  return '<' + tag + attributes + '>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

QString tableMarkup(const Report::Table& table) {
  const auto rowMarkup = [&](const QStringList& cells, const QString& tag) {
    QString row = "<tr>";
    for (int i = 0; i < cells.size(); ++i) {
      const bool number = table.firstNumberColumn >= 0 && i >= table.firstNumberColumn;
      row += element(tag, cells[i], number ? R"( align="right")" : R"( align="left")");
    }
    return row + "</tr>\n";
  };
  QString markup = R"(<table cellspacing="0"><thead>)" + rowMarkup(table.header, "th") + "</thead>";
  for (const QStringList& cells : table.rows) markup += rowMarkup(cells, "td");
  return markup + "</table>\n";
}

QString figureMarkup(const Report::Figure& figure) {
  // A picture's labels are placed for this machine's fonts, which the reader may lack.
  return QString(R"(<img width="%1" height="%2" alt="%3" src="data:image/png;base64,%4">)"
                 "\n")
      .arg(QString::number(figure.picture.size.width()),
           QString::number(figure.picture.size.height()), figure.description.toHtmlEscaped(),
           QString::fromLatin1(picturePng(figure.picture).toBase64()));
}

}  // namespace

QString titleMarkup(const Report& report) {
  return element("h1", report.title) + element("p", report.byline, R"( class="byline")");
}

QString markupOf(const Report::Part& part) {
  const Overloaded markup{
      [](const Report::Heading& heading) {
        return element(heading.minor ? "h3" : "h2", heading.text);
      },
      [](const Report::Paragraph& paragraph) {
        return element("p", paragraph.text, paragraph.strong ? R"( style="font-weight: 600")" : "");
      },
      [](const Report::Bullets& bullets) {
        QString items;
        for (const QString& item : bullets.items) items += element("li", item);
        return QString("<ul>" + items + "</ul>\n");
      },
      [](const Report::Code& code) { return element("pre", code.text.trimmed()); },
      [](const Report::Table& table) { return tableMarkup(table); },
      [](const Report::Figure& figure) { return figureMarkup(figure); }};
  return std::visit(markup, part);
}

QByteArray reportHtml(const Report& report) {
  QString html = QString("<!DOCTYPE html>\n<html lang=\"%1\">\n<head>\n<meta charset=\"utf-8\">\n")
                     .arg(currentLanguage() == Language::chinese ? "zh-CN" : "en");
  html += R"(<meta name="viewport" content="width=device-width, initial-scale=1">)"
          "\n";
  html += element("title", report.title) + "<style>" + kReportStyle + "</style>\n</head>\n<body>\n";
  html += titleMarkup(report);
  for (const Report::Part& part : report.parts) html += markupOf(part);
  html += "</body>\n</html>\n";
  return QByteArray::fromStdString(wellFormedXmlText(html.toStdString()));
}

}  // namespace idemsim
