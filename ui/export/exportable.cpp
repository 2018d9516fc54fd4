#include "ui/export/exportable.h"

#include <QApplication>

#include "simulation/kernel/version.h"
#include "simulation/scenario/settings.h"
#include "simulation/storage/chrome_trace.h"
#include "simulation/storage/dataset.h"
#include "simulation/storage/export.h"
#include "ui/common/theme.h"
#include "ui/common/words.h"
#include "ui/report/decision.h"
#include "ui/report/design_review.h"
#include "ui/report/summary_sheet.h"
#include "ui/timeline/mermaid.h"

namespace idemsim {

namespace {

void saveMoment(const SlideSource& source, ExportFormat format, const std::filesystem::path& path) {
  if (format == ExportFormat::slide_series)
    return writeFileAtomically(path, picturesPdf(slideSeriesOf(source)).toStdString());
  if (format != ExportFormat::mermaid) return savePicture(slideOf(source), path);
  Scene scene;
  scene.add(source.episode);
  writeFileAtomically(path, mermaidOf(scene).toStdString());
}

}  // namespace

ExportKinds Exportable::kinds() const {
  ExportKinds kinds;
  if (!tables.empty()) kinds.push_back(ExportKind::tables);
  if (!runs.empty()) kinds.push_back(ExportKind::trace);
  if (review != nullptr) kinds.push_back(ExportKind::report);
  if (picture) kinds.push_back(ExportKind::picture);
  if (map) kinds.push_back(ExportKind::map);
  if (moment) kinds.push_back(ExportKind::moment);
  return kinds;
}

Exportable exportableRuns(const std::vector<Scenario>& runs, const Catalogue& catalogue,
                          Events events) {
  Exportable what{.scenario = runs.back(), .runs = runs};
  for (const Scenario& run : runs) {
    what.tables.push_back(runTables(run, catalogue, events == Events::included));
    what.mainTable.push_back(intentsTable(run, catalogue));
  }
  return what;
}

Picture signedPicture(const Exportable& what) {
  const Picture picture = what.picture();
  const QFont font = scaledFont(QApplication::font(), 0.9);
  const QFontMetrics metrics(font);
  const int margin = metrics.height() / 2;
  const QString origin = Ui::tr("idemsim %1, seed %2")
                             .arg(qString(programVersion()))
                             .arg(what.scenario[settings::kSeed]);
  const QSize size(picture.size.width(), metrics.height() + 2 * margin);
  const QString title =
      metrics.elidedText(shownTitle(what.scenario[settings::kTitle]).simplified(), Qt::ElideRight,
                         size.width() - metrics.horizontalAdvance(origin) - 6 * margin);
  const auto paint = [=](QPainter& painter) {
    const QRect line = QRect(QPoint(), size).adjusted(margin, 0, -margin, 0);
    painter.setFont(font);
    painter.setPen(theme(Shade::light).faint);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignLeft, title);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, origin);
  };
  return stacked({picture, {size, paint}});
}

std::function<void()> prepareExport(const Exportable& what, ExportFormat format,
                                    const std::filesystem::path& path, const Catalogue& catalogue,
                                    const Control& control) {
  if (format == ExportFormat::excel && what.review != nullptr) {
    const ReviewFacts facts = decided(*what.review, catalogue, partOf(control, 0, 2));
    exportTables(path, what.tables, catalogue, partOf(control, 1, 2), summaryOf(decisionOn(facts)));
    return [] {};
  }
  switch (kindOf(format)) {
    case ExportKind::tables: {
      const bool quicker = format == ExportFormat::csv && !what.mainTable.empty();
      exportTables(path, quicker ? what.mainTable : what.tables, catalogue, control);
      break;
    }
    case ExportKind::trace: exportChromeTrace(path, what.runs, catalogue, control); break;
    case ExportKind::picture: return [what, path] { savePicture(signedPicture(what), path); };
    case ExportKind::map:
      return [what, path] { savePicture(signedPicture({what.scenario, {}, what.map}), path); };
    case ExportKind::moment:
      return [what, format, path] { saveMoment(what.moment(), format, path); };
    case ExportKind::report:
      return [facts = completed(*what.review, catalogue, control), &catalogue, format, path] {
        const auto encode = format == ExportFormat::html_report ? reportHtml : reportPdf;
        writeFileAtomically(path, encode(designReview(facts, catalogue)).toStdString());
      };
  }
  return [] {};
}

}  // namespace idemsim
