#include "ui/charts/matrix_painting.h"

#include <QApplication>
#include <set>

#include "simulation/kernel/quantities.h"
#include "ui/common/marks.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

// A harm that needs a click after 25 h must not look like one that needs a double click.
void paintCellGround(QPainter& painter, const QRectF& box, const Finding& worst,
                     const Theme& colours) {
  const QColor colour = colours.of(worst.outcome);
  const WaitClass wait = classOfWait(worst.wait());
  if (!isHarm(worst.outcome) || wait == WaitClass::seconds)
    return painter.fillRect(box, colours.tint(colour, isHarm(worst.outcome) ? 0.24 : 0.07));
  painter.save();
  painter.setPen(QPen(colour, 1, wait == WaitClass::minutes ? Qt::SolidLine : Qt::DashLine));
  painter.setBrush(colours.paper);
  painter.drawRect(box.adjusted(0.5, 0.5, -0.5, -0.5));
  painter.restore();
}

struct MatrixGeometry {
  explicit MatrixGeometry(const Matrix& matrix)
      : columns(matrix.columns()),
        outcomes(outcomesIn(matrix, columns)),
        font(QApplication::font()),
        bold(scaledFont(font, 1, QFont::Bold)),
        line(QFontMetrics(font).height()),
        gridTop(5 * line),
        rowHeight(5 * line / 2),
        legendTop(gridTop + static_cast<int>(matrix.rows.size()) * rowHeight + line / 2) {
    constexpr int kWidestName = 22;
    for (const MatrixRow& row : matrix.rows) {
      nameWidth = std::max({nameWidth, QFontMetrics(bold).horizontalAdvance(shownTitle(row.name)),
                            QFontMetrics(font).horizontalAdvance(shown(row.leftOut))});
    }
    nameWidth = std::min(nameWidth, kWidestName * line) + line;
    for (const Outcome outcome : outcomes) {
      const int word = QFontMetrics(font).horizontalAdvance(shown(describe(outcome).label));
      cellWidth = std::max({cellWidth, word + 2 * line, 6 * line});
    }
  }

  int width() const { return 2 * line + nameWidth + static_cast<int>(columns.size()) * cellWidth; }
  int leftOf(std::size_t column) const {
    return line + nameWidth + static_cast<int>(column) * cellWidth;
  }

  std::vector<DisturbanceKind> columns;
  std::vector<Outcome> outcomes;
  QFont font;
  QFont bold;
  int line;
  int gridTop;
  int rowHeight;
  int legendTop;
  int nameWidth = 0;
  int cellWidth = 0;
};

void paintMatrixGrid(QPainter& painter, const Matrix& matrix, const MatrixGeometry& at) {
  const Theme& colours = theme(Shade::light);
  painter.setFont(at.bold);
  painter.setPen(colours.ink);
  for (std::size_t i = 0; i < at.columns.size(); ++i) {
    painter.drawText(
        QRect(at.leftOf(i) + 4, 2 * at.line, at.cellWidth - 8, at.gridTop - 2 * at.line - 4),
        Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap,
        shown(describe(at.columns[i]).label));
  }
  int top = at.gridTop;
  for (const MatrixRow& row : matrix.rows) {
    painter.setFont(at.bold);
    painter.setPen(colours.ink);
    const QRect name(at.line, top - (row.leftOut.empty() ? 0 : at.line / 2), at.nameWidth,
                     at.rowHeight);
    painter.drawText(name, Qt::AlignVCenter,
                     QFontMetrics(at.bold).elidedText(shownTitle(row.name).simplified(),
                                                      Qt::ElideRight, at.nameWidth - at.line / 2));
    painter.setFont(at.font);
    painter.setPen(colours.faint);
    painter.drawText(name.translated(0, at.line), Qt::AlignVCenter, shown(row.leftOut));
    for (std::size_t i = 0; i < at.columns.size(); ++i) {
      paintMatrixCell(painter, QRect(at.leftOf(i), top, at.cellWidth, at.rowHeight),
                      row.cells[at.columns[i]], colours);
    }
    top += at.rowHeight;
  }
}

void paintMatrixLegend(QPainter& painter, const MatrixGeometry& at) {
  const Theme& colours = theme(Shade::light);
  painter.setFont(at.font);
  painter.setPen(colours.faint);
  int top = at.legendTop;
  for (const Outcome outcome : at.outcomes) {
    paintGlyph(painter, glyphOf(outcome), {1.4 * at.line, top + at.line / 2.0}, 0.35 * at.line,
               colours.of(outcome));
    const Term& term = describe(outcome);
    painter.drawText(QRect(9 * at.line / 4, top, at.width() - 3 * at.line, at.line),
                     Qt::AlignVCenter, shown(Text::tr("%1: %2").arg(term.label).arg(term.meaning)));
    top += at.line * 5 / 4;
  }
}

}  // namespace

QString wordOfCell(const MatrixCell& cell) {
  if (cell.worst)
    return shown(describe(cell.worst->outcome).label) + (cell.cutShort > 0 ? "*" : "");
  return cell.runs == 0 ? "–" : Ui::tr("Cut short");
}

QString timeOfCell(const MatrixCell& cell) {
  if (!cell.worst || !isHarm(cell.worst->outcome) || cell.worst->wait().isZero()) return {};
  return qString(roundedDuration(cell.worst->wait()));
}

void paintMatrixCell(QPainter& painter, const QRectF& area, const MatrixCell& cell,
                     const Theme& colours) {
  const QRectF box = area.adjusted(1, 1, -1, -1);
  const QString word = wordOfCell(cell);
  if (!cell.worst) {
    painter.fillRect(box, colours.stripe);
    painter.setPen(colours.faint);
    painter.drawText(box, Qt::AlignCenter, word);
    return;
  }
  const Outcome outcome = cell.worst->outcome;
  const QColor colour = colours.of(outcome);
  paintCellGround(painter, box, *cell.worst, colours);

  const QFontMetricsF metrics(painter.font());
  const double line = metrics.height();
  const auto paintMarked = [&](const QString& text, const QRectF& within) {
    const double shift = text.isEmpty() ? 0 : metrics.horizontalAdvance(text) / 2 + 0.1 * line;
    paintGlyph(painter, glyphOf(outcome), within.center() - QPointF(shift, 0), 0.35 * line, colour);
    painter.drawText(within.adjusted(line, 0, 0, 0), Qt::AlignCenter, text);
  };
  const auto fitsMarked = [&](const QString& text) {
    return metrics.horizontalAdvance(text) + 1.3 * line <= box.width();
  };
  const QString time = timeOfCell(cell);
  const bool twoLinesFit =
      metrics.horizontalAdvance(word) <= box.width() && 2 * line <= box.height();
  painter.setPen(isHarm(outcome) ? colours.ink : colours.faint);
  if (twoLinesFit && (!time.isEmpty() || !fitsMarked(word))) {
    const QPointF half(0, line / 2);
    painter.drawText(box.translated(half), Qt::AlignCenter, word);
    paintMarked(fitsMarked(time) ? time : QString(), box.translated(-half));
  } else {
    paintMarked(fitsMarked(word) ? word : QString(), box);
  }
}

std::vector<Outcome> outcomesIn(const Matrix& matrix, const std::vector<DisturbanceKind>& columns) {
  std::set<Outcome> outcomes;
  for (const MatrixRow& row : matrix.rows) {
    for (const DisturbanceKind kind : columns) {
      if (const std::optional<Finding>& worst = row.cells[kind].worst)
        outcomes.insert(worst->outcome);
    }
  }
  return {outcomes.begin(), outcomes.end()};
}

QString captionOfMatrix(const Matrix& matrix) {
  const QString caption = Ui::tr("The worst that one fault of each kind can do, from %1 runs.")
                              .arg(qString(groupedDigits(matrix.runs())));
  const bool anyCut = std::ranges::any_of(matrix.rows, [](const MatrixRow& row) {
    return std::ranges::any_of(row.cells.items, [](const auto& cell) { return cell.cutShort > 0; });
  });
  return anyCut ? caption + ' ' + Ui::tr("* Some runs were cut short.") : caption;
}

QString noteOnTimes() {
  return Ui::tr("A time is the example's delay: hollow over 1 min, dashed over 1 h.");
}

Picture matrixPicture(const Matrix& matrix) {
  const MatrixGeometry at(matrix);
  const int height = at.legendTop + static_cast<int>(at.outcomes.size()) * at.line * 5 / 4;
  return {{at.width(), height}, [matrix, at](QPainter& painter) {
            painter.setFont(at.font);
            painter.setPen(theme(Shade::light).ink);
            painter.drawText(QRect(at.line, at.line / 2, at.width() - 2 * at.line, 2 * at.line),
                             Qt::TextWordWrap, captionOfMatrix(matrix) + ' ' + noteOnTimes());
            paintMatrixGrid(painter, matrix, at);
            paintMatrixLegend(painter, at);
          }};
}

}  // namespace idemsim
