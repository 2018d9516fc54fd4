#include "simulation/files/well_formed.h"
#include "simulation/kernel/overloaded.h"
#include "ui/common/words.h"
#include "ui/report/report.h"

namespace idemsim {
namespace {

constexpr const char* kReportStyle = R"(
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; color: #1b1f24; background: #fff;
       font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word }
p { white-space: pre-line }
h1 { margin-bottom: 0; line-height: 1.2 }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #ccd; break-after: avoid }
.byline { margin-top: .3rem; color: #566 }
.note { color: #566; font-size: 13px }
.front { margin-bottom: 3rem; padding-bottom: 1rem; border-bottom: 3px solid #1b1f24;
         break-after: page }
.front h2 { margin-top: 1.4rem; font-size: 1.2rem }
.front table { width: 100% }
table { margin: 1rem 0; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .7rem; border-bottom: 1px solid #dde; vertical-align: top;
         white-space: pre-line; overflow-wrap: anywhere }
.short { white-space: nowrap }
tr, img { break-inside: avoid }
th { background: #f1f3f6 }
pre { padding: .7rem; background: #f1f3f6; white-space: pre-wrap; font-size: 13px }
img { display: block; max-width: 100%; height: auto; margin: 1rem 0 }
)";

QString element(const QString& tag, const QString& text, const QString& attributes = {}) {
  return '<' + tag + attributes + '>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

QString tableMarkup(const Report::Table& table) {
  // A browser would break a short cell to make room for a long one.
  constexpr qsizetype kLongestUnbroken = 16;
  const auto rowMarkup = [&](const QStringList& cells, const QString& tag, const QColor& emphasis) {
    QString row = "<tr>";
    for (int i = 0; i < cells.size(); ++i) {
      const bool number = table.firstNumberColumn >= 0 && i >= table.firstNumberColumn;
      QString attributes = number ? R"( align="right")" : R"( align="left")";
      if (cells[i].size() <= kLongestUnbroken) attributes += R"( class="short")";
      if (i == 0 && emphasis.isValid())
        attributes += QString(R"( style="font-weight: 600; color: %1")").arg(emphasis.name());
      row += element(tag, cells[i], attributes);
    }
    return row + "</tr>\n";
  };
  QString markup = "<table><thead>" + rowMarkup(table.header, "th", {}) + "</thead>";
  for (std::size_t i = 0; i < table.rows.size(); ++i)
    markup += rowMarkup(table.rows[i], "td", table.emphasisOf(i));
  return markup + "</table>\n";
}

QString figureMarkup(const Report::Figure& figure, bool isSmall) {
  // A picture's labels are placed for this machine's fonts, which the reader may lack.
  return QString(R"(<img width="%1" height="%2" alt="%3" src="data:image/png;base64,%4">)"
                 "\n")
      .arg(
          QString::number(figure.picture.size.width()),
          QString::number(figure.picture.size.height()), figure.description.toHtmlEscaped(),
          QString::fromLatin1((isSmall ? smallPicturePng : picturePng)(figure.picture).toBase64()));
}

QString markupOf(const Report::Part& part, const Report& report) {
  const Overloaded markup{
      [](const Report::Heading& heading) {
        return element(heading.minor ? "h3" : "h2", heading.text);
      },
      [](const Report::Paragraph& paragraph) {
        return element("p", paragraph.text, paragraph.strong ? R"( style="font-weight: 600")" : "");
      },
      [](const Report::Note& note) { return element("p", note.text, R"( class="note")"); },
      [](const Report::Bullets& bullets) {
        QString items;
        for (const QString& item : bullets.items) items += element("li", item);
        return QString("<ul>" + items + "</ul>\n");
      },
      [](const Report::Code& code) { return element("pre", code.lines()); },
      [](const Report::Table& table) { return tableMarkup(table); },
      [&](const Report::Figure& figure) { return figureMarkup(figure, report.hasManyFigures); }};
  return std::visit(markup, part);
}

}  // namespace

QByteArray reportHtml(const Report& report) {
  QString html = QString("<!DOCTYPE html>\n<html lang=\"%1\">\n<head>\n<meta charset=\"utf-8\">\n")
                     .arg(currentLanguage() == Language::chinese ? "zh-CN" : "en");
  html += R"(<meta name="viewport" content="width=device-width, initial-scale=1">)"
          "\n";
  html += element("title", report.title) + "<style>" + kReportStyle + "</style>\n</head>\n<body>\n";
  html += element("h1", report.title) + element("p", report.byline, R"( class="byline")");
  if (!report.front.empty()) {
    html += "<section class=\"front\">\n";
    for (const Report::Part& part : report.front) html += markupOf(part, report);
    html += "</section>\n";
  }
  for (const Report::Part& part : report.parts) html += markupOf(part, report);
  html += "</body>\n</html>\n";
  return QByteArray::fromStdString(wellFormedXmlText(html.toStdString()));
}

}  // namespace idemsim
