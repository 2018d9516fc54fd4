#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "simulation/files/staged_file.h"
#include "simulation/storage/summary.h"
#include "simulation/tables/run_tables.h"
#include "simulation/tables/table.h"

namespace idemsim {

// In lower case: ".csv" or ".trace.json", and "/" for a path that ends in a separator.
std::string endingOf(const std::filesystem::path& path);

// DIR/, .csv, .json, .sqlite or .xlsx.
bool isTableTarget(const std::filesystem::path& path);

// Streams the sources' tables, with `runs`, `settings` and `dictionary`, in the format that the
// ending names. `run_id` counts the sources from 1. On WriteFailed, Cancelled or anything that a
// source throws, what was at the path is untouched. Only a workbook holds the summary.
void exportTables(const std::filesystem::path& path, const std::vector<TableSource>& sources,
                  const Catalogue& catalogue, const Control& control = {},
                  const Summary& summary = {});

}  // namespace idemsim
