#include "simulation/samples/samples.h"

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/samples/sample_layout.h"

namespace idemsim {
namespace {

Samples readInLayout(const SampleRows& rows, const SampleLayout& layout) {
  switch (layout.shape) {
    case SampleLayout::Shape::bucket_rows: return readBucketRows(rows, layout);
    case SampleLayout::Shape::percentile_rows: return readPercentileRows(rows, layout);
    case SampleLayout::Shape::percentile_columns: return readPercentileColumns(rows, layout);
    case SampleLayout::Shape::sample_rows: break;
  }
  return readSampleRows(rows, layout);
}

Text originOf(const SampleLayout& layout, const std::string& unit) {
  const Text metric =
      layout.metric.empty() ? Text() : Text::tr("Metric: %1.").arg(excerpt(layout.metric));
  if (layout.tool == SampleTool::unknown) return metric;
  const Text tool =
      unit.empty() ? Text::tr("Read as a file of %1.").arg(nameOf(layout.tool))
                   : Text::tr("Read as a file of %1, in %2.").arg(nameOf(layout.tool)).arg(unit);
  return sentences({tool, metric});
}

Text noteOnEndpoints(const SampleRows& rows) {
  const std::optional<std::size_t> column =
      rows.file().find({"route", "handler", "endpoint", "label", "uri", "request_uri", "path",
                        "name", "url", "request"});
  if (!column || rows.isNarrowedBy(*column)) return {};
  const std::vector<std::string> endpoints = rows.valuesOf(*column);
  // A column of numbers counts the requests.
  if (endpoints.size() < 2 || WrittenNumber::in(endpoints.front())) return {};
  return Text::tr("Several endpoints are taken together. To pick one, keep the rows where %1.")
      .arg(excerpt(rows.file().columns[*column] + "=" + endpoints.front()));
}

Samples readChosen(const SampleFile& file, const SampleChoice& choice, const Control& control) {
  SampleRows rows(file, choice.where, control);
  const SampleLayout layout = layoutOf(rows, choice);
  Samples samples = readInLayout(rows, layout);
  const std::string& column = file.columns[layout.times];
  samples.source = sentences({originOf(layout, layout.unitOf(column)), samples.source});
  const std::string known = layout.knownUnitOf(column);
  if (!known.empty() && microsInUnit(known) != microsInUnit(layout.unitOf(column))) {
    samples.notes.push_back(Text::tr("The file's own unit seems to be %1, but it was read as %2.")
                                .arg(known)
                                .arg(choice.unit));
  }
  if (const Text note = noteOnEndpoints(rows); !note.empty()) samples.notes.push_back(note);
  return samples;
}

}  // namespace

Samples readSamples(const SampleFile& file, const SampleChoice& choice, const Control& control) {
  try {
    return readChosen(file, choice, control);
  } catch (const BadInput& bad) {
    Problem problem = bad.problems().front();
    problem.file = file.name;
    throw BadInput({problem});
  }
}

}  // namespace idemsim
