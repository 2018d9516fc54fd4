#pragma once

#include <QString>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "simulation/kernel/enums.h"
#include "simulation/kernel/text.h"

namespace idemsim {

enum class ExportFormat : std::uint8_t {
  csv_folder,
  csv,
  json,
  sqlite,
  excel,
  trace,
  html_report,
  pdf_report,
  png,
  svg,
  pdf_picture,
  map_png,
  map_svg,
  slide_png,
  slide_svg,
  slide_series,
  mermaid,
};
inline constexpr auto kExportFormats = enumeratorsThrough<ExportFormat::mermaid>();

enum class ExportKind : std::uint8_t { tables, trace, report, picture, map, moment };
using ExportKinds = std::vector<ExportKind>;

ExportKind kindOf(ExportFormat format);
// As `endingOf` gives it for a path.
std::string_view endingFor(ExportFormat format);
QString labelOf(ExportFormat format);

// The first format of these kinds that has the path's ending, so a PDF is the report if there is
// one.
std::optional<ExportFormat> formatOf(const std::filesystem::path& path, const ExportKinds& kinds);
// "DIR/, .csv, .json"
std::string endingsOf(const ExportKinds& kinds);
Text wrongEnding(const std::filesystem::path& path, const ExportKinds& kinds);

}  // namespace idemsim
