#include <csv.h>

#include <algorithm>
#include <deque>

#include "simulation/files/staged_file.h"
#include "simulation/storage/table_writer.h"

namespace idemsim {
namespace {

void appendCsvText(std::string& line, const std::string& words) {
  // A spreadsheet runs such a cell as a formula, even in quotes.
  const bool formula = std::string_view("=+-@\t\r").find(words[0]) != std::string_view::npos;
  // Where Excel splits at semicolons, an unquoted one would start a cell.
  const auto needsQuotes = [](char c) {
    return c == ',' || c == ';' || c == '"' || static_cast<unsigned char>(c) < 0x20;
  };
  if (!formula && std::ranges::none_of(words, needsQuotes)) {
    line += words;
    return;
  }
  const std::string text = formula ? "'" + words : words;
  const std::size_t start = line.size();
  const std::size_t length = csv_write(nullptr, 0, text.data(), text.size());
  line.resize(start + length);
  csv_write(&line[start], length, text.data(), text.size());
}

// Removes a folder that it made, if nothing came to be in it.
class CsvFolder {
 public:
  explicit CsvFolder(std::filesystem::path path) : path_(std::move(path)) {
    std::error_code error;
    made_ = !path_.empty() && std::filesystem::create_directories(path_, error);
    if (error) throw WriteFailed(path_, error);
  }
  ~CsvFolder() {
    std::error_code notEmpty;
    if (made_) std::filesystem::remove(path_, notEmpty);
  }
  CsvFolder(const CsvFolder&) = delete;
  CsvFolder& operator=(const CsvFolder&) = delete;

 private:
  std::filesystem::path path_;
  bool made_ = false;
};

class CsvWriter : public TableWriter {
 public:
  explicit CsvWriter(const std::filesystem::path& folderToMake) : folder_(folderToMake) {}

  void addFile(const std::filesystem::path& path, const TableSpec& table) {
    // Without the byte order mark, Excel garbles anything but ASCII.
    files_.emplace_back(path).write("\xEF\xBB\xBF");
    std::vector<Cell> header;
    header.reserve(table.columns.size());
    for (const ColumnSpec& column : table.columns) header.emplace_back(std::string(column.name));
    write(files_.size() - 1, header);
  }

  void write(std::size_t table, const std::vector<Cell>& row) override {
    line_.clear();
    for (const Cell& cell : row) {
      appendCsvCell(line_, cell);
      line_ += ',';
    }
    line_.back() = '\n';
    files_[table].write(line_);
  }

  void commit(const Control& /*control*/) override {
    for (StagedFile& file : files_) file.close();
    for (StagedFile& file : files_) file.commit();
  }

 private:
  CsvFolder folder_;
  std::deque<StagedFile> files_;
  std::string line_;
};

}  // namespace

void appendCsvCell(std::string& line, const Cell& cell) {
  if (const auto* words = std::get_if<std::string>(&cell)) {
    appendCsvText(line, *words);
  } else {
    appendCell(line, cell);
  }
}

std::unique_ptr<TableWriter> csvFileWriter(const std::filesystem::path& path,
                                           const TableSpec& table) {
  auto writer = std::make_unique<CsvWriter>("");
  writer->addFile(path, table);
  return writer;
}

std::unique_ptr<TableWriter> csvFolderWriter(const std::filesystem::path& path,
                                             const Tables& tables) {
  auto writer = std::make_unique<CsvWriter>(path.parent_path());
  for (const TableSpec& table : tables) {
    writer->addFile(path / (std::string(table.name) + ".csv"), table);
  }
  return writer;
}

}  // namespace idemsim
