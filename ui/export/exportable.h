#pragma once

// The one path from a result to a file, for `--out` and the window alike.

#include <functional>
#include <vector>

#include "simulation/tables/table.h"
#include "ui/common/picture.h"
#include "ui/export/export_format.h"
#include "ui/slides/slide.h"

namespace idemsim {

struct ReviewFacts;

// What can be exported of one result; leave out what it does not have. It owns all that it reads.
struct Exportable {
  ExportKinds kinds() const;

  Scenario scenario;
  std::vector<TableSource> tables{};
  std::function<Picture()> picture{};  // Called on the GUI thread.
  // What is known so far for the report, and for the workbook's summary.
  std::shared_ptr<const ReviewFacts> review{};
  std::vector<Scenario> runs{};          // For the trace.
  std::vector<TableSource> mainTable{};  // For one CSV file, if that is quicker than `tables`.
  // These two are also called on the GUI thread.
  std::function<Picture()> map{};
  std::function<SlideSource()> moment{};
};

enum class Events : std::uint8_t { left_out, included };

// The tables and the trace of one run, or of the two of a comparison.
Exportable exportableRuns(const std::vector<Scenario>& runs, const Catalogue& catalogue,
                          Events events);

// Does the long part of an export, on any thread. What it returns finishes it, on the GUI thread.
// Both throw WriteFailed, and this also LimitPassed or Cancelled.
[[nodiscard]] std::function<void()> prepareExport(const Exportable& what, ExportFormat format,
                                                  const std::filesystem::path& path,
                                                  const Catalogue& catalogue,
                                                  const Control& control);

// The picture with a line that names the scenario, the seed and the version.
Picture signedPicture(const Exportable& what);

}  // namespace idemsim
