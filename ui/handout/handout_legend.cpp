#include <QApplication>

#include "ui/common/marks.h"
#include "ui/common/words.h"
#include "ui/handout/handout.h"

namespace idemsim {
namespace {

struct LegendLine {
  Glyph glyph;
  QColor colour;
  QString word;
  QString meaning;
};

template <class Terms>
Report::Figure legendFigure(const Terms& terms) {
  constexpr int kLineHeight = 24;
  constexpr int kWordLeft = 30;
  constexpr int kMeaningLeft = 170;
  std::vector<LegendLine> lines;
  QStringList description;
  for (const auto term : terms) {
    lines.push_back({glyphOf(term), theme(Shade::light).*toneOf(term), shown(describe(term).label),
                     shown(describe(term).meaning)});
    description.push_back(Ui::tr("%1: %2").arg(lines.back().word, lines.back().meaning));
  }
  const auto paint = [lines](QPainter& painter) {
    QFont font = QApplication::font();
    font.setPixelSize(kUsualTextPixels);
    int middle = kLineHeight / 2;
    for (const LegendLine& line : lines) {
      paintGlyph(painter, line.glyph, QPointF(kWordLeft / 2.0, middle), 7, line.colour);
      painter.setPen(theme(Shade::light).ink);
      painter.setFont(scaledFont(font, 1, QFont::Bold));
      painter.drawText(kWordLeft, middle + 5, line.word);
      painter.setFont(font);
      painter.drawText(kMeaningLeft, middle + 5, line.meaning);
      middle += kLineHeight;
    }
  };
  return {{{660, kLineHeight * static_cast<int>(lines.size())}, paint}, description.join(' ')};
}

Report::Table outcomeGrid() {
  const auto word = [](Outcome outcome) { return shown(describe(outcome).label); };
  const QString undone = Ui::tr("%1 or %2").arg(word(Outcome::blocked), word(Outcome::failed));
  const auto always = [&](const QString& effects, Outcome outcome) {
    return QStringList{effects, word(outcome), word(outcome), word(outcome)};
  };
  return {{Ui::tr("What was done"), Ui::tr("Told success"), Ui::tr("Told failure"),
           Ui::tr("Told nothing definite")},
          {{Ui::tr("Each effect once"), word(Outcome::correct), word(Outcome::false_failure),
            word(Outcome::unconfirmed)},
           always(Ui::tr("Once, over a newer value"), Outcome::stale),
           {Ui::tr("Nothing"), word(Outcome::lost), undone, undone},
           always(Ui::tr("Only some effects"), Outcome::partial),
           always(Ui::tr("Any effect twice"), Outcome::duplicated)}};
}

}  // namespace

void addLegend(Report& report) {
  report.add(Report::Heading{Ui::tr("How an intent can end")});
  report.add(outcomeGrid());
  report.add(legendFigure(kOutcomes));
  report.add(Report::Heading{Ui::tr("Reading a timeline")});
  report.add(Report::Paragraph{Ui::tr(
      "Time runs to the right, and idle time is folded. An arrow is a message; one that ends "
      "in a cross was lost. A key's bar shows how long it lived. Each check by a layer has "
      "one of these marks:")});
  report.add(legendFigure(kVerdicts));
}

}  // namespace idemsim
