#include "ui/export/sweep_export.h"

#include <QApplication>

#include "simulation/sweep/sweep_advice.h"
#include "simulation/sweep/sweep_tables.h"
#include "ui/charts/sweep_picture.h"
#include "ui/common/theme.h"
#include "ui/common/words.h"
#include "ui/report/review_facts.h"

namespace idemsim {
namespace {

Picture advicePicture(const Text& text, const QColor& colour, QFont::Weight weight) {
  const QFont font = scaledFont(QApplication::font(), 1, weight);
  const QString words = shown(text);
  const int width = sweepPictureSize().width();
  QRect box(kSweepMargin, 6, width - 2 * kSweepMargin, 0);
  box.setHeight(QFontMetrics(font).boundingRect(box, Qt::TextWordWrap, words).height());
  return {{width, box.bottom() + 1}, [=](QPainter& painter) {
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(box, Qt::TextWordWrap | Qt::TextDontClip, words);
          }};
}

// A large map can have more ranges than a picture has room for.
Text fewReasons(std::vector<Text> reasons) {
  constexpr std::size_t kMostReasons = 16;
  if (reasons.size() > kMostReasons) {
    reasons.resize(kMostReasons);
    reasons.push_back(Text::tr("The report and the table sweep_ranges list them all."));
  }
  return Text::joined(reasons, Text::tr("%1\n%2"));
}

}  // namespace

Exportable exportableSweep(const std::shared_ptr<const Tuning>& tuning, const Catalogue& catalogue,
                           const std::string& mapped) {
  Exportable what{tuning->sweep.plan.base, {sweepTables(tuning, catalogue)}};
  what.review =
      std::make_shared<const ReviewFacts>(ReviewFacts{.scenario = what.scenario, .tuning = tuning});
  what.picture = [tuning, &catalogue, mapped] {
    const Theme& colours = theme(Shade::light);
    std::vector<Picture> parts;
    if (!tuning->sweep.plan.goals.empty()) {
      for (const Advice& advice : adviceOn(*tuning, catalogue)) {
        parts.push_back(advicePicture(advice.headline, colours.ink, QFont::Bold));
        parts.push_back(advicePicture(fewReasons(advice.reasons), colours.ink, QFont::Normal));
      }
    }
    parts.push_back(sweepPicture(tuning, catalogue, mapped));
    for (const Text& warning : sweepWarnings(tuning->sweep, catalogue)) {
      parts.push_back(advicePicture(warning, colours.caution, QFont::Normal));
    }
    return stacked(parts);
  };
  return what;
}

}  // namespace idemsim
