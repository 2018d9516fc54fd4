#include "ui/export/search_exports.h"

#include <QApplication>

#include "simulation/search/search_tables.h"
#include "ui/charts/matrix_painting.h"
#include "ui/common/marks.h"
#include "ui/common/words.h"
#include "ui/report/finding_explanation.h"
#include "ui/report/review_facts.h"

namespace idemsim {
namespace {

constexpr int kFindingsWidthInLines = 50;

// With room for a mark beside it, and `gapInLines` above.
Picture paragraphPicture(const QString& text, QFont::Weight weight, const QColor& colour,
                         double gapInLines, std::optional<Glyph> mark = {}) {
  const QFont font = scaledFont(QApplication::font(), 1, weight);
  const QFontMetrics metrics(font);
  const int line = QFontMetrics(QApplication::font()).height();
  const int width = kFindingsWidthInLines * line;
  QRect area(2 * line, qRound(gapInLines * line), width - 3 * line, 0);
  // A printer's font may wrap a little sooner than the screen's.
  area.setHeight(
      metrics.boundingRect(area.adjusted(0, 0, -line, 0), Qt::TextWordWrap, text).height());
  return {
      {width, area.bottom() + 1}, [=](QPainter& painter) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(area, Qt::TextWordWrap | Qt::TextDontClip, text);
        if (mark)
          paintGlyph(painter, *mark, {1.2 * line, area.top() + line / 2.0}, 0.38 * line, colour);
      }};
}

}  // namespace

Picture findingsPicture(const SearchResult& result, const Catalogue& catalogue) {
  const Theme& colours = theme(Shade::light);
  std::vector<Picture> parts{
      paragraphPicture(shown(partsOfDesign(result.base, catalogue)), QFont::Bold, colours.ink, 0.7),
      paragraphPicture(shown(result.coverage()), QFont::Normal, colours.ink, 0.2)};
  for (const Finding& finding : result.found) {
    const Text heading =
        Text::tr("%1 (%2)").arg(describe(finding.outcome).label).arg(finding.size());
    parts.push_back(paragraphPicture(shown(heading), QFont::Bold, colours.of(finding.outcome), 0.9,
                                     glyphOf(finding.outcome)));
    parts.push_back(paragraphPicture(shown(finding.condition()), QFont::Normal, colours.ink, 0.2));
    parts.push_back(paragraphPicture(shown(explanationOf(finding, catalogue)), QFont::Normal,
                                     colours.faint, 0.2));
  }
  return stacked(parts);
}

Exportable exportableSearch(const SearchResult& result, const Catalogue& catalogue,
                            const std::vector<std::vector<Repair>>& repairs) {
  ReviewFacts known{.scenario = result.given,
                    .search = std::make_shared<const SearchResult>(result)};
  for (std::size_t i = 0; i < repairs.size(); ++i)
    known.repairs[result.found[i].outcome] = repairs[i];
  return {.scenario = result.base,
          .tables = {searchTables(result, catalogue)},
          .picture = [result, &catalogue] { return findingsPicture(result, catalogue); },
          .review = std::make_shared<const ReviewFacts>(std::move(known))};
}

Exportable exportableMatrix(const Matrix& matrix, const Catalogue& catalogue) {
  const TableSource tables = matrixTables(matrix, catalogue);
  return {.scenario = tables.scenario, .tables = {tables}, .picture = [matrix] {
            return matrixPicture(matrix);
          }};
}

}  // namespace idemsim
