#include "app/outputs.h"

#include <algorithm>

#include "app/console.h"
#include "simulation/files/staged_file.h"
#include "simulation/kernel/paths.h"
#include "strategies/catalogue.h"
#include "ui/report/review_facts.h"

namespace idemsim {

void Outputs::addTo(Command& command, ExportKinds kinds) {
  kinds_ = std::move(kinds);
  command.repeatedOption("--out", "PATH", paths_,
                         Text::tr("Export, by the ending: %1").arg(endingsOf(kinds_)));
}

ExportFormat Outputs::formatFor(const std::string& path) const {
  if (const std::optional<ExportFormat> format = formatOf(pathFromUtf8(path), kinds_))
    return *format;
  throw BadInput(wrongEnding(pathFromUtf8(path), kinds_), "--out");
}

void Outputs::check() const {
  for (const std::string& path : paths_) {
    if (formatFor(path) != ExportFormat::csv_folder) const StagedFile trial(pathFromUtf8(path));
  }
}

bool Outputs::wants(ExportKind kind) const {
  return std::ranges::any_of(
      paths_, [&](const std::string& path) { return kindOf(formatFor(path)) == kind; });
}

void Outputs::write(const Exportable& what) const {
  for (const ExportKind drawn :
       {ExportKind::report, ExportKind::picture, ExportKind::map, ExportKind::moment}) {
    if (wants(drawn)) startGraphics();
  }
  Exportable shared = what;
  const bool wantsWorkbook = std::ranges::any_of(
      paths_, [&](const std::string& path) { return formatFor(path) == ExportFormat::excel; });
  // The review's long work is done once, however many files hold it.
  if (what.review != nullptr && (wantsWorkbook || wants(ExportKind::report))) {
    const auto work = wants(ExportKind::report) ? completed : decided;
    shared.review = std::make_shared<const ReviewFacts>(
        work(*what.review, standardCatalogue(), consoleControl()));
  }
  for (const std::string& path : paths_) {
    prepareExport(shared, formatFor(path), pathFromUtf8(path), standardCatalogue(),
                  consoleControl())();
  }
}

}  // namespace idemsim
