#include <QBuffer>
#include <QPdfWriter>

#include "simulation/kernel/version.h"
#include "ui/common/theme.h"
#include "ui/common/words.h"
#include "ui/report/print_strips.h"

namespace idemsim {
namespace {

constexpr int kPageDpi = 96;
constexpr double kFooterHeight = 28;

struct PrintedPage {
  void add(const Strip& strip) {
    filled += strips.empty() ? 0 : strip.gapAbove;
    strips.emplace_back(filled, strip);
    filled += strip.height;
  }

  void paint(QPainter& painter) const {
    for (const auto& [top, strip] : strips) {
      painter.save();
      painter.scale(scale, scale);
      painter.translate(0, top);
      strip.paint(painter);
      painter.restore();
    }
  }

  double scale = 1;
  double filled = 0;
  std::vector<std::pair<double, Strip>> strips{};
};
using PrintedPages = std::vector<PrintedPage>;

// Of the strips from this one on that stay together.
double heightOfGroup(const Strips& strips, std::size_t first) {
  double height = 0;
  for (std::size_t i = first; i < strips.size(); ++i) {
    height += strips[i].gapAbove + strips[i].height;
    if (!strips[i].staysWithNext) break;
  }
  return height;
}

PrintedPages paginated(const Strips& strips, double pageHeight, double scale) {
  PrintedPages pages{{scale}};
  for (std::size_t i = 0; i < strips.size(); ++i) {
    const Strip& strip = strips[i];
    const bool startsGroup = i == 0 || !strips[i - 1].staysWithNext;
    const double group = startsGroup ? heightOfGroup(strips, i) : 0;
    const double needed = std::max(group <= pageHeight ? group : 0, strip.gapAbove + strip.height);
    if (!pages.back().strips.empty() && pages.back().filled + needed > pageHeight) {
      pages.push_back({scale});
      if (strip.header != nullptr) {
        for (const Strip& line : *strip.header) pages.back().add(line);
      }
    }
    pages.back().add(strip);
  }
  return pages;
}

PrintedPages titledPages(const Report& report, const Report::Parts& parts, QSizeF page,
                         double scale) {
  Strips strips = titleStrips(report, page / scale);
  std::ranges::move(stripsOf(parts, page / scale), std::back_inserter(strips));
  return paginated(strips, page.height() / scale, scale);
}

// The front is set smaller until it fits one page, as long as it stays easy to read.
PrintedPages frontPages(const Report& report, QSizeF page) {
  PrintedPages pages;
  for (const double scale : {1.0, 0.95, 0.9, 0.85, 0.8, 0.75}) {
    pages = titledPages(report, report.front, page, scale);
    if (pages.size() == 1) break;
  }
  return pages;
}

PrintedPages pagesOf(Report report, QSizeF page) {
  if (report.front.empty()) return titledPages(report, report.parts, page, 1);
  PrintedPages pages = frontPages(report, page);
  // A figure that would push words off the first page heads the second.
  if (pages.size() > 1 && std::holds_alternative<Report::Figure>(report.front.front())) {
    report.parts.insert(report.parts.begin(), report.front.front());
    report.front.erase(report.front.begin());
    pages = frontPages(report, page);
  }
  std::ranges::move(paginated(stripsOf(report.parts, page), page.height(), 1),
                    std::back_inserter(pages));
  return pages;
}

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
  const PrintedPages pages = pagesOf(report, {footer.width(), footer.top()});
  QPainter painter(&pdf);
  for (std::size_t page = 0; page < pages.size(); ++page) {
    if (page > 0) pdf.newPage();
    pages[page].paint(painter);
    painter.setFont(printedFont(10));
    painter.setPen(theme(Shade::light).faint);
    painter.drawText(footer, Qt::AlignBottom | Qt::AlignLeft, report.byline);
    painter.drawText(footer, Qt::AlignBottom | Qt::AlignRight,
                     QString("%1 / %2").arg(page + 1).arg(pages.size()));
  }
  painter.end();
  return buffer.data();
}

}  // namespace idemsim
