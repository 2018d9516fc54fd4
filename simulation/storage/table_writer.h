#pragma once

// One writer for each file format. They know nothing of what the tables mean.

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "simulation/storage/summary.h"
#include "simulation/tables/table.h"

namespace idemsim {

// The tables here have every column that is written, `run_id` included.
using Tables = std::vector<TableSpec>;

class TableWriter {
 public:
  virtual ~TableWriter() = default;

  virtual void write(std::size_t table, const std::vector<Cell>& row) = 0;
  // Until this, nothing at the target has changed.
  virtual void commit(const Control& control) = 0;
};

std::unique_ptr<TableWriter> csvFileWriter(const std::filesystem::path& path,
                                           const TableSpec& table);
std::unique_ptr<TableWriter> csvFolderWriter(const std::filesystem::path& path,
                                             const Tables& tables);
// The tables join the members of the object that `head` gives once all rows are written.
std::unique_ptr<TableWriter> jsonWriter(const std::filesystem::path& path, const Tables& tables,
                                        std::function<std::string()> head);
std::unique_ptr<TableWriter> sqliteWriter(const std::filesystem::path& path, const Tables& tables);
// A summary that has any lines is the first sheet.
std::unique_ptr<TableWriter> excelWriter(const std::filesystem::path& path, const Tables& tables,
                                         const Summary& summary = {});

std::string_view nameOf(ColumnType type);
// A number in the fewest digits that read back the same, whatever the locale.
void appendCell(std::string& text, const Cell& cell);
// Quoted where needed, and with an apostrophe before text that would be taken for a formula.
void appendCsvCell(std::string& line, const Cell& cell);
void appendJsonString(std::string& json, std::string_view text);

}  // namespace idemsim
