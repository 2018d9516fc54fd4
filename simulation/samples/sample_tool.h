#pragma once

// Which tool wrote a file, and what its documentation says that the file itself does not.

#include "simulation/samples/sample_rows.h"

namespace idemsim {

enum class SampleTool : std::uint8_t { unknown, k6, jmeter, locust, nginx, prometheus, hdr };

SampleTool toolOf(const SampleFile& file);
std::string_view nameOf(SampleTool tool);

// Where that tool puts each request's whole time, if the file has such a column.
std::optional<std::size_t> timeColumnOf(const SampleFile& file, SampleTool tool);
// The unit of that tool's times in this column; empty if it has no fixed one.
std::string usualUnit(SampleTool tool, std::string_view column, std::string_view metric);

// Where rows are of several metrics, keeps those of the latency and gives its name; else empty.
// Throws BadInput if that could be more than one.
std::string narrowToOneMetric(SampleRows& rows, SampleTool tool);

}  // namespace idemsim
