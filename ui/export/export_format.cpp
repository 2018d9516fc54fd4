#include "ui/export/export_format.h"

#include <QStringList>
#include <algorithm>

#include "simulation/kernel/paths.h"
#include "simulation/storage/export.h"
#include "ui/common/picture.h"
#include "ui/common/words.h"

namespace idemsim {

ExportKind kindOf(ExportFormat format) {
  if (format < ExportFormat::trace) return ExportKind::tables;
  if (format == ExportFormat::trace) return ExportKind::trace;
  if (format >= ExportFormat::slide_png) return ExportKind::moment;
  if (format >= ExportFormat::map_png) return ExportKind::map;
  return format < ExportFormat::png ? ExportKind::report : ExportKind::picture;
}

std::string_view endingFor(ExportFormat format) {
  constexpr EnumArray<ExportFormat::mermaid, std::string_view> kEndings{
      {"/", ".csv", ".json", ".sqlite", ".xlsx", ".trace.json", ".html", ".pdf", ".png", ".svg",
       ".pdf", ".map.png", ".map.svg", ".slide.png", ".slide.svg", ".slides.pdf", ".mmd"}};
  return kEndings[format];
}

QString labelOf(ExportFormat format) {
  switch (format) {
    case ExportFormat::csv_folder: return Ui::tr("All tables as a folder of CSV files");
    case ExportFormat::csv: return Ui::tr("Main table as CSV");
    case ExportFormat::json: return Ui::tr("All tables as JSON");
    case ExportFormat::sqlite: return Ui::tr("All tables as SQLite");
    case ExportFormat::excel: return Ui::tr("All tables as Excel");
    case ExportFormat::trace: return Ui::tr("Trace for Perfetto");
    case ExportFormat::html_report: return Ui::tr("Report as HTML");
    case ExportFormat::pdf_report: return Ui::tr("Report as PDF");
    case ExportFormat::png: return Ui::tr("Picture as PNG");
    case ExportFormat::svg: return Ui::tr("Picture as SVG");
    case ExportFormat::map_png: return Ui::tr("Map as PNG");
    case ExportFormat::map_svg: return Ui::tr("Map as SVG");
    case ExportFormat::slide_png: return Ui::tr("This moment as a slide, in PNG");
    case ExportFormat::slide_svg: return Ui::tr("This moment as a slide, in SVG");
    case ExportFormat::slide_series: return Ui::tr("A slide for each key moment, in PDF");
    case ExportFormat::mermaid: return Ui::tr("Sequence diagram for Mermaid");
    case ExportFormat::pdf_picture: break;
  }
  return Ui::tr("Picture as PDF");
}

std::optional<ExportFormat> formatOf(const std::filesystem::path& path, const ExportKinds& kinds) {
  const std::string whole = endingOf(path);
  // Where there is no map, "a.map.png" is a PNG like any other.
  const bool isPicture = isPictureTarget(path);
  for (const std::string& ending : {whole, isPicture ? whole.substr(whole.rfind('.')) : whole}) {
    for (const ExportFormat format : kExportFormats) {
      if (endingFor(format) == ending && std::ranges::count(kinds, kindOf(format)) > 0)
        return format;
    }
  }
  return std::nullopt;
}

std::string endingsOf(const ExportKinds& kinds) {
  QStringList endings;
  for (const ExportFormat format : kExportFormats) {
    if (std::ranges::count(kinds, kindOf(format)) == 0) continue;
    endings << (format == ExportFormat::csv_folder ? "DIR/" : qString(endingFor(format)));
  }
  endings.removeDuplicates();
  return endings.join(", ").toStdString();
}

Text wrongEnding(const std::filesystem::path& path, const ExportKinds& kinds) {
  return Text::tr("Expected a name that ends in one of these, not \"%2\": %1")
      .arg(endingsOf(kinds))
      .arg(utf8Of(path));
}

}  // namespace idemsim
