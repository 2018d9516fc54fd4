#pragma once

// Which columns hold the latencies, and in what form; and a reader for each form.

#include "simulation/samples/sample_tool.h"
#include "simulation/samples/samples.h"

namespace idemsim {

struct SampleLayout {
  enum class Shape : std::uint8_t { sample_rows, bucket_rows, percentile_rows, percentile_columns };

  // The unit that the column's name or the tool gives; else empty.
  std::string knownUnitOf(std::string_view column) const;
  std::string unitOf(std::string_view column) const {
    return givenUnit.empty() ? knownUnitOf(column) : givenUnit;
  }

  Shape shape = Shape::sample_rows;
  std::size_t times = 0;    // With `percentile_columns`, the first of them.
  std::size_t amounts = 0;  // The counts of buckets, or the ranks of percentiles.
  SampleTool tool = SampleTool::unknown;
  std::string metric{};
  std::string givenUnit{};
};

// Narrows the rows to one metric. All of these throw BadInput.
SampleLayout layoutOf(SampleRows& rows, const SampleChoice& choice);

Samples readSampleRows(const SampleRows& rows, const SampleLayout& layout);
Samples readBucketRows(const SampleRows& rows, const SampleLayout& layout);
Samples readPercentileRows(const SampleRows& rows, const SampleLayout& layout);
Samples readPercentileColumns(const SampleRows& rows, const SampleLayout& layout);

// Says why the file holds no distribution, and what to export in its place.
[[noreturn]] void refuseAsNoDistribution(const Text& why);
std::optional<std::size_t> countColumnOf(const SampleFile& file);

}  // namespace idemsim
