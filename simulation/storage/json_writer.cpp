#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <deque>
#include <fstream>

#include "simulation/files/staged_file.h"
#include "simulation/storage/table_writer.h"

namespace idemsim {
namespace {

// Rows of the tables come mixed, so each table waits in a temporary file of its own.
class JsonWriter : public TableWriter {
 public:
  JsonWriter(const std::filesystem::path& path, Tables tables, std::function<std::string()> head)
      : file_(path), tables_(std::move(tables)), head_(std::move(head)), begun_(tables_.size()) {
    while (spools_.size() < tables_.size()) spools_.emplace_back(path);
  }

  void write(std::size_t table, const std::vector<Cell>& row) override {
    line_ = begun_[table] ? ",\n    {" : "\n    {";
    begun_[table] = true;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line_.append(i == 0 ? "\"" : ", \"").append(tables_[table].columns[i].name).append("\": ");
      if (const auto* words = std::get_if<std::string>(&row[i])) {
        appendJsonString(line_, *words);
      } else if (std::holds_alternative<std::monostate>(row[i])) {
        line_ += "null";
      } else {
        appendCell(line_, row[i]);
      }
    }
    line_ += '}';
    spools_[table].write(line_);
  }

  void commit(const Control& control) override {
    auto head = nlohmann::ordered_json::parse(head_());
    for (const TableSpec& table : tables_) head.erase(std::string(table.name));
    const std::string members = head.dump(2);
    file_.write(std::string_view(members).substr(0, members.rfind('\n')));
    for (const TableSpec& table : tables_) {
      file_.write(fmt::format(",\n  \"{}\": [", table.name));
      copyIn(spools_.front(), control);
      spools_.pop_front();
      file_.write("\n  ]");
    }
    file_.write("\n}\n");
    file_.commit();
  }

 private:
  void copyIn(StagedFile& spool, const Control& control) {
    spool.close();
    std::ifstream rows(spool.path(), std::ios::binary);
    std::string piece(std::size_t{1} << 16U, '\0');
    while (rows) {
      control.throwIfStopped();
      rows.read(piece.data(), std::ssize(piece));
      file_.write({piece.data(), static_cast<std::size_t>(rows.gcount())});
    }
    if (!rows.eof()) throw WriteFailed(file_.target(), lastSystemError());
  }

  StagedFile file_;
  Tables tables_;
  std::function<std::string()> head_;
  std::vector<bool> begun_;
  std::deque<StagedFile> spools_;
  std::string line_;
};

}  // namespace

std::unique_ptr<TableWriter> jsonWriter(const std::filesystem::path& path, const Tables& tables,
                                        std::function<std::string()> head) {
  return std::make_unique<JsonWriter>(path, tables, std::move(head));
}

}  // namespace idemsim
