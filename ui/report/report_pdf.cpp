#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QBuffer>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

#include "simulation/kernel/version.h"
#include "ui/common/theme.h"
#include "ui/common/words.h"
#include "ui/report/report_markup.h"

namespace idemsim {
namespace {

constexpr int kPageDpi = 96;
constexpr double kFooterHeight = 28;
constexpr int kPrintedTextPixels = 12;
// The last cell of a table may be a line shorter than its neighbours.
constexpr double kLastRowSlack = 16;

constexpr const char* kPrintStyle = R"(
h2 { margin-top: 20px; margin-bottom: 6px }
h3 { margin-top: 14px; margin-bottom: 2px }
h1 { margin-bottom: 2px }
p { margin-top: 5px; margin-bottom: 5px }
.byline { color: #556666 }
table { margin-top: 6px; margin-bottom: 8px; border-collapse: collapse }
th, td { padding: 2px 7px; border-bottom: 1px solid #ccccdd }
th, pre { background-color: #f1f3f6 }
pre { white-space: pre-wrap; font-size: 10px }
)";

// Qt would print an image as pixels. So a figure is a blank image that only takes up its room, and
// the picture is painted over it.
class ReportPages {
 public:
  ReportPages(const Report& report, QSizeF page) : page_(page) {
    QString markup = titleMarkup(report);
    for (const Report::Part& part : report.parts) {
      const auto* figure = std::get_if<Report::Figure>(&part);
      markup += figure == nullptr ? markupOf(part) : roomFor(figure->picture);
    }
    QFont font = QApplication::font();
    font.setPixelSize(kPrintedTextPixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    // A ligature would hide "off" from a search, and spoil a key that is copied out.
    font.setStyleStrategy(QFont::PreferNoShaping);
    text_.setDefaultFont(font);
    text_.setUseDesignMetrics(true);
    text_.setDocumentMargin(0);
    text_.setDefaultStyleSheet(kPrintStyle);
    text_.setHtml(markup);
    QImage blank(1, 1, QImage::Format_RGB32);
    blank.fill(Qt::white);
    text_.addResource(QTextDocument::ImageResource, QUrl("room"), blank);
    text_.setPageSize(page);
    placePageBreaks();
  }

  int count() const { return text_.pageCount(); }
  QFont font() const { return text_.defaultFont(); }

  void paint(QPainter& painter, int page) const {
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, theme(Shade::light).ink);
    context.clip = QRectF(QPointF(0, page * page_.height()), page_);
    painter.save();
    painter.translate(0, -context.clip.top());
    // A viewer rounds the clip outwards, which would show the top of the next page's first line.
    painter.setClipRect(context.clip.adjusted(0, 0, 0, -1));
    text_.documentLayout()->draw(&painter, context);
    auto picture = pictures_.begin();
    for (QTextBlock block = text_.begin(); block.isValid(); block = block.next()) {
      if (!isFigure(block)) continue;
      if (pageOf(block) == page) paintFigure(painter, *picture, topOf(block));
      ++picture;
    }
    painter.restore();
  }

 private:
  double scaleOf(const Picture& picture) const {
    constexpr double kMostOfAPage = 0.85;
    return std::min({1.0, (page_.width() - 1) / picture.size.width(),
                     kMostOfAPage * page_.height() / picture.size.height()});
  }

  QString roomFor(const Picture& picture) {
    pictures_.push_back(picture);
    const QSize size = picture.size * scaleOf(picture);
    return QString(R"(<p><img src="room" width="%1" height="%2"></p>)")
        .arg(size.width())
        .arg(size.height());
  }

  void paintFigure(QPainter& painter, const Picture& picture, double top) const {
    painter.save();
    painter.translate(0, top);
    painter.scale(scaleOf(picture), scaleOf(picture));
    painter.setFont(QApplication::font());
    picture.paint(painter);
    painter.restore();
  }

  double topOf(const QTextBlock& block) const {
    const double top = text_.documentLayout()->blockBoundingRect(block).top();
    return top + (block.layout()->lineCount() > 0 ? block.layout()->lineAt(0).y() : 0);
  }
  int pageOf(const QTextBlock& block) const {
    return static_cast<int>((topOf(block) + 1) / page_.height());
  }

  static bool isFigure(const QTextBlock& block) {
    return block.length() > 1 && block.begin().fragment().charFormat().isImageFormat();
  }

  // Whether a table that is short enough to move as a whole runs over a page's end.
  bool straddles(const QTextTable& table) const {
    const QTextBlock first = table.firstCursorPosition().block();
    const QTextBlock last = table.lastCursorPosition().block();
    const double bottom = text_.documentLayout()->blockBoundingRect(last).bottom() + kLastRowSlack;
    return bottom > (pageOf(first) + 1) * page_.height() &&
           bottom - topOf(first) < page_.height() / 2;
  }

  // A heading stays with its first lines, and with a table or figure that follows closely.
  bool isStranded(const QTextBlock& heading) const {
    constexpr double kLeastRoomUnderHeading = 90;
    constexpr int kBlocksOfIntroduction = 3;
    QTextBlock next = heading.next();
    for (int seen = 0; seen < kBlocksOfIntroduction && next.isValid(); ++seen, next = next.next()) {
      if (next.blockFormat().headingLevel() > 0) break;
      if (pageOf(next) != pageOf(heading)) return true;
      if (const QTextTable* table = QTextCursor(next).currentTable()) return straddles(*table);
    }
    return (pageOf(heading) + 1) * page_.height() - topOf(heading) < kLeastRoomUnderHeading;
  }

  void placePageBreaks() {
    for (QTextBlock block = text_.begin(); block.isValid(); block = block.next()) {
      QTextTable* table = QTextCursor(block).currentTable();
      if (table != nullptr && table->firstPosition() == block.position() && straddles(*table)) {
        QTextTableFormat format = table->format();
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        table->setFormat(format);
      } else if (block.blockFormat().headingLevel() > 1 && isStranded(block)) {
        QTextBlockFormat format;
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        QTextCursor(block).mergeBlockFormat(format);
      } else {
        continue;
      }
      // Qt's partial layout after a new page break leaves later blocks with no lines.
      text_.setPageSize(page_);
      text_.pageCount();
    }
  }

  QSizeF page_;
  QTextDocument text_;
  std::vector<Picture> pictures_;
};

}  // namespace

QByteArray reportPdf(const Report& report) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter pdf(&buffer);
  pdf.setTitle(report.title);
  pdf.setCreator("idemsim " + qString(programVersion()));
  pdf.setResolution(kPageDpi);
  pdf.setPageSize(QPageSize::A4);
  pdf.setPageMargins({18, 16, 18, 12}, QPageLayout::Millimeter);
  const QRectF footer(0, pdf.height() - kFooterHeight, pdf.width(), kFooterHeight);
  const ReportPages pages(report, {footer.width(), footer.top()});
  QPainter painter(&pdf);
  for (int page = 0; page < pages.count(); ++page) {
    if (page > 0) pdf.newPage();
    pages.paint(painter, page);
    painter.setFont(scaledFont(pages.font(), 0.85));
    painter.setPen(theme(Shade::light).faint);
    painter.drawText(footer, Qt::AlignBottom | Qt::AlignLeft, report.byline);
    painter.drawText(footer, Qt::AlignBottom | Qt::AlignRight,
                     QString("%1 / %2").arg(page + 1).arg(pages.count()));
  }
  painter.end();
  return buffer.data();
}

}  // namespace idemsim
