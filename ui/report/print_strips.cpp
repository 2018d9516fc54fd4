#include "ui/report/print_strips.h"

#include <QApplication>
#include <QTextLayout>
#include <cmath>
#include <numeric>
#include <span>

#include "ui/common/theme.h"

namespace idemsim {
namespace {

constexpr int kBodyPixels = 12;
constexpr double kLinePitch = 1.35;
constexpr double kParagraphGap = 6;
constexpr double kCellMargin = 6;
constexpr double kRowMargin = 2.5;
constexpr QRgb kShading = 0xf1f3f6;
constexpr QRgb kRowRule = 0xccccdd;

struct Lettering {
  QFont font = printedFont(kBodyPixels);
  QColor colour = theme(Shade::light).ink;
  Qt::Alignment alignment = Qt::AlignLeft;
};

// A word that is too long for a line is broken.
class WrappedText {
 public:
  WrappedText(QString text, const Lettering& lettering, double width)
      : layout_(std::make_shared<QTextLayout>(text.replace('\n', QChar::LineSeparator),
                                              lettering.font)),
        lettering_(lettering),
        width_(width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout_->setTextOption(option);
    layout_->setCacheEnabled(true);
    layout_->beginLayout();
    for (QTextLine line = layout_->createLine(); line.isValid(); line = layout_->createLine())
      line.setLineWidth(width);
    layout_->endLayout();
  }

  int lines() const { return layout_->lineCount(); }
  double pitch() const { return kLinePitch * lettering_.font.pixelSize(); }
  double widest() const {
    double most = 0;
    for (int i = 0; i < lines(); ++i) most = std::max(most, layout_->lineAt(i).naturalTextWidth());
    return most;
  }

  void paintLine(QPainter& painter, int number, QPointF corner) const {
    if (number >= lines()) return;
    const QTextLine line = layout_->lineAt(number);
    if (lettering_.alignment == Qt::AlignRight) corner.rx() += width_ - line.naturalTextWidth();
    painter.setPen(lettering_.colour);
    // On one baseline, whichever font has the line's letters.
    line.draw(&painter, corner + QPointF(0, lettering_.font.pixelSize() - line.ascent()));
  }

 private:
  std::shared_ptr<QTextLayout> layout_;
  Lettering lettering_;
  double width_;
};

void keepTogether(std::span<Strip> strips) {
  for (std::size_t i = 0; i + 1 < strips.size(); ++i) strips[i].staysWithNext = true;
}

Strips linesOfText(const QString& words, const Lettering& lettering, double left, double right,
                   double gapAbove) {
  const WrappedText text(words, lettering, right - left);
  Strips strips;
  for (int i = 0; i < text.lines(); ++i) {
    strips.push_back({text.pitch(),
                      [=](QPainter& painter) {
                        text.paintLine(painter, i, {left, 0});
                      },
                      i == 0 ? gapAbove : 0,
                      // Neither the first line nor the last stands alone on a page.
                      i + 1 < text.lines() && (i == 0 || i + 2 == text.lines())});
  }
  return strips;
}

void shade(Strips& strips, double width) {
  for (Strip& strip : strips) {
    strip.paint = [width, height = strip.height, paint = strip.paint](QPainter& painter) {
      // A viewer would show a seam between two that only touch.
      painter.fillRect(QRectF(0, 0, width, height + 0.5), QColor(kShading));
      paint(painter);
    };
  }
}

void append(Strips& strips, const Strips& more) {
  strips.insert(strips.end(), more.begin(), more.end());
}

class PrintedTable {
 public:
  PrintedTable(const Report::Table& table, QSizeF page) : table_(table), page_(page) {
    std::vector<ColumnNeeds> columns;
    const auto measure = [&](const QStringList& cells, std::optional<std::size_t> row) {
      columns.resize(std::max(columns.size(), static_cast<std::size_t>(cells.size())));
      for (int i = 0; i < cells.size(); ++i) {
        const auto widthOf = [&](const QString& words) {
          const WrappedText text(words, letteringAt(row, i), kWidestMeasured * page.width());
          return std::ceil(text.widest()) + 1 + 2 * kCellMargin;
        };
        auto& [word, line] = columns[static_cast<std::size_t>(i)];
        line = std::max(line, widthOf(cells[i]));
        word = std::max(word,
                        std::min(widthOf(QString(cells[i]).replace(' ', '\n')), page.width() / 3));
      }
    };
    measure(table.header, std::nullopt);
    for (std::size_t row = 0; row < table.rows.size(); ++row) measure(table.rows[row], row);
    widths_ = fitted(columns, page.width());
  }

  Strips strips() const {
    Strips all = rowOf(table_.header, std::nullopt);
    shade(all, sumOf(widths_));
    const auto header = std::make_shared<const Strips>(all);
    all.front().gapAbove = 1.5 * kParagraphGap;
    all.back().staysWithNext = !table_.rows.empty();
    for (std::size_t i = 0; i < table_.rows.size(); ++i) {
      Strips row = rowOf(table_.rows[i], i);
      for (Strip& strip : row) strip.header = heightOf(*header) < shortHeight() ? header : nullptr;
      append(all, row);
    }
    if (heightOf(all) < shortHeight()) keepTogether(all);
    return all;
  }

 private:
  static constexpr double kWidestMeasured = 4;

  // The widths of its longest word and its longest line.
  struct ColumnNeeds {
    double word = 0;
    double line = 0;
  };

  double shortHeight() const { return page_.height() / 4; }
  static double sumOf(const std::vector<double>& widths) {
    return std::accumulate(widths.begin(), widths.end(), 0.0);
  }
  static double heightOf(const Strips& strips) {
    double height = 0;
    for (const Strip& strip : strips) height += strip.height;
    return height;
  }

  // Narrow columns stay whole, and the wide ones share what is left by the roots of their widths.
  // No word is broken if all have room.
  static std::vector<double> fitted(const std::vector<ColumnNeeds>& columns, double room) {
    constexpr int kHalvings = 24;
    double words = 0;
    for (const ColumnNeeds& column : columns) words += column.word;
    const auto widthsAt = [&](double scale) {
      std::vector<double> widths;
      for (const auto& [word, line] : columns)
        widths.push_back(
            std::max(words <= room ? word : 0, std::min(line, scale * std::sqrt(line))));
      return widths;
    };
    double fits = 0;
    double tooMuch = room;
    for (int i = 0; i < kHalvings; ++i) {
      const double between = (fits + tooMuch) / 2;
      (sumOf(widthsAt(between)) <= room ? fits : tooMuch) = between;
    }
    return widthsAt(fits);
  }

  // The header has no number.
  Lettering letteringAt(std::optional<std::size_t> row, int column) const {
    Lettering lettering;
    const bool standsOut = row && column == 0 && table_.emphasisOf(*row).isValid();
    if (standsOut) lettering.colour = table_.emphasisOf(*row);
    if (standsOut || !row) lettering.font.setWeight(QFont::Bold);
    if (table_.firstNumberColumn >= 0 && column >= table_.firstNumberColumn)
      lettering.alignment = Qt::AlignRight;
    return lettering;
  }

  Strips rowOf(const QStringList& cells, std::optional<std::size_t> row) const {
    const auto texts = std::make_shared<std::vector<std::pair<double, WrappedText>>>();
    double left = 0;
    int lines = 1;
    for (int i = 0; i < cells.size(); ++i) {
      const double width = widths_[static_cast<std::size_t>(i)];
      texts->emplace_back(left + kCellMargin,
                          WrappedText(cells[i], letteringAt(row, i), width - 2 * kCellMargin));
      lines = std::max(lines, texts->back().second.lines());
      left += width;
    }
    Strips strips;
    for (int line = 0; line < lines; ++line) {
      const double top = line == 0 ? kRowMargin : 0;
      const bool isLast = line + 1 == lines;
      const double height = top + kLinePitch * kBodyPixels + (isLast ? kRowMargin : 0);
      const auto paint = [=, width = sumOf(widths_)](QPainter& painter) {
        for (const auto& [start, text] : *texts) text.paintLine(painter, line, {start, top});
        if (isLast) painter.fillRect(QRectF(0, height - 0.6, width, 0.6), QColor(kRowRule));
      };
      strips.push_back({height, paint, 0, !isLast});
    }
    return strips;
  }

  const Report::Table& table_;
  QSizeF page_;
  std::vector<double> widths_;
};

struct PartPrinter {
  Strips operator()(const Report::Heading& heading) const {
    Strips strips = linesOfText(heading.text, {printedFont(heading.minor ? 13 : 16, QFont::Bold)},
                                0, page.width(), heading.minor ? 12 : 16);
    for (Strip& strip : strips) strip.staysWithNext = true;
    return strips;
  }
  Strips operator()(const Report::Paragraph& paragraph) const {
    const QFont font = printedFont(kBodyPixels, paragraph.strong ? QFont::Bold : QFont::Normal);
    return linesOfText(paragraph.text.simplified(), {font}, 0, page.width(), kParagraphGap);
  }
  Strips operator()(const Report::Note& note) const {
    return linesOfText(note.text, {printedFont(10), theme(Shade::light).faint}, 0, page.width(),
                       kParagraphGap);
  }
  Strips operator()(const Report::Bullets& bullets) const {
    constexpr double kIndent = 20;
    const WrappedText dot("•", {}, kIndent);
    Strips strips;
    for (const QString& item : bullets.items) {
      Strips lines =
          linesOfText(item, {}, kIndent, page.width(), strips.empty() ? kParagraphGap : 1);
      lines.front().paint = [dot, paint = lines.front().paint](QPainter& painter) {
        dot.paintLine(painter, 0, {kCellMargin, 0});
        paint(painter);
      };
      append(strips, lines);
    }
    return strips;
  }
  Strips operator()(const Report::Code& code) const {
    Strips strips = linesOfText(code.lines(), {codeFont(printedFont(11))}, kCellMargin,
                                page.width() - kCellMargin, kParagraphGap);
    shade(strips, page.width());
    return strips;
  }
  Strips operator()(const Report::Table& table) const { return PrintedTable(table, page).strips(); }
  Strips operator()(const Report::Figure& figure) const {
    constexpr double kMostOfAPage = 0.85;
    const QSizeF size = figure.picture.size;
    const double scale =
        std::min({1.0, page.width() / size.width(), kMostOfAPage * page.height() / size.height()});
    const auto paint = [scale, picture = figure.picture](QPainter& painter) {
      painter.scale(scale, scale);
      painter.setFont(QApplication::font());
      picture.paint(painter);
    };
    return {{scale * size.height(), paint, kParagraphGap}};
  }

  QSizeF page;
};

}  // namespace

QFont printedFont(int pixels, QFont::Weight weight) {
  QFont font = QApplication::font();
  font.setPixelSize(pixels);
  font.setWeight(weight);
  font.setHintingPreference(QFont::PreferNoHinting);
  // A ligature would hide "off" from a search, and spoil a key that is copied out.
  font.setStyleStrategy(QFont::PreferNoShaping);
  return font;
}

Strips titleStrips(const Report& report, QSizeF page) {
  Strips strips = linesOfText(report.title, {printedFont(22, QFont::Bold)}, 0, page.width(), 0);
  append(strips, linesOfText(report.byline, {printedFont(kBodyPixels), theme(Shade::light).faint},
                             0, page.width(), 0));
  return strips;
}

Strips stripsOf(const Report::Parts& parts, QSizeF page) {
  Strips strips;
  const Report::Paragraph* before = nullptr;
  for (const Report::Part& part : parts) {
    const auto* paragraph = std::get_if<Report::Paragraph>(&part);
    // A paragraph introduces the table, list, code or figure after it; a strong one, words too.
    if (before != nullptr && !std::holds_alternative<Report::Heading>(part))
      strips.back().staysWithNext = paragraph == nullptr || before->strong;
    append(strips, std::visit(PartPrinter{page}, part));
    before = paragraph;
  }
  return strips;
}

}  // namespace idemsim
