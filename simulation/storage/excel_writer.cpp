#include <fmt/format.h>
#include <xlsxwriter.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <numeric>
#include <utility>

#include "simulation/files/staged_file.h"
#include "simulation/files/well_formed.h"
#include "simulation/kernel/paths.h"
#include "simulation/kernel/words.h"
#include "simulation/storage/table_writer.h"

namespace idemsim {
namespace {

constexpr std::int64_t kLargestExactInExcel = 999'999'999'999'999;
constexpr std::size_t kLongestExcelText = 32'767;

std::string fittedToExcelCell(std::string_view given) {
  std::string text = wellFormedXmlText(given);
  // The library would copy this into the sheet as markup. Excel reads the escape as "<".
  if (text.starts_with("<r>") && text.ends_with("</r>")) text.replace(0, 1, "_x003C_");
  constexpr std::string_view kNotice = " [cut short: too long for Excel; see the other formats]";
  if (lxw_utf8_strlen(text.c_str()) <= kLongestExcelText) return text;
  std::size_t length = kLongestExcelText - kNotice.size();
  while ((static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) --length;
  return text.erase(length).append(kNotice);
}

constexpr std::array kSummaryWidths{30.0, 56.0, 64.0};  // In characters.

// In points. Excel fits no row's height to a cell that is merged. A Chinese character takes three
// bytes and less room than three letters, so bytes are enough to go by.
double heightOfMergedText(const std::string& text, double pointsInALine) {
  constexpr double kTallestRow = 409;
  const double width = std::accumulate(kSummaryWidths.begin(), kSummaryWidths.end(), 0.0);
  double lines = 0;
  for (const std::string& line : split(text, "\n"))
    lines += std::floor(static_cast<double>(line.size()) / width) + 1;
  return std::min(kTallestRow, std::max(lines, 1.0) * pointsInALine);
}

// The library closes its sheets' temporary files only when it writes the workbook.
void discardWorkbook(lxw_workbook* workbook) {
  lxw_worksheet* sheet = nullptr;
  LXW_FOREACH_WORKSHEET(sheet, workbook) {
    const OpenFile rows(std::exchange(sheet->optimize_tmpfile, nullptr));
  }
  lxw_workbook_free(workbook);
}

class ExcelWriter : public TableWriter {
 public:
  ExcelWriter(const std::filesystem::path& path, Tables tables, const Summary& summary)
      : file_(path), tables_(std::move(tables)), sheets_(tables_.size()) {
    file_.close();
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    workbook_.reset(workbook_new_opt(utf8Of(file_.path()).c_str(), &options));
    if (!workbook_) check(LXW_ERROR_MEMORY_MALLOC_FAILED);
    // With a fixed date, the same run gives the same bytes.
    constexpr std::time_t kStartOf2000 = 946'684'800;
    lxw_doc_properties properties{};
    properties.created = kStartOf2000;
    check(workbook_set_properties(workbook_.get(), &properties));
    bold_ = workbook_add_format(workbook_.get());
    format_set_bold(bold_);
    if (!summary.empty()) addSummary(summary);
    for (std::size_t table = 0; table < tables_.size(); ++table) addSheet(table);
  }

  void write(std::size_t table, const std::vector<Cell>& row) override {
    Sheet& sheet = sheets_[table];
    if (sheet.rows == LXW_ROW_MAX) addSheet(table);
    lxw_col_t column = 0;
    for (const Cell& cell : row) check(writeCell(sheet, column++, cell));
    ++sheet.rows;
    if (std::ferror(sheet.page->optimize_tmpfile) != 0) {
      throw WriteFailed(file_.target(), lastSystemError());
    }
  }

  void commit(const Control& control) override {
    errno = 0;
    const lxw_error result = workbook_close(workbook_.release());
    // The library does not check what it writes to its temporary files.
    if (errno == ENOSPC || errno == EFBIG) throw WriteFailed(file_.target(), lastSystemError());
    check(result);
    control.throwIfStopped();
    file_.commit();
  }

 private:
  struct Sheet {
    lxw_worksheet* page = nullptr;
    lxw_row_t rows = 0;
    int part = 0;
  };

  void check(lxw_error result) const {
    if (result != LXW_NO_ERROR) {
      throw WriteFailed(file_.target(), Text::verbatim(lxw_strerror(result)));
    }
  }

  lxw_format* summaryFormat(SummaryLine::Kind kind) {
    using enum SummaryLine::Kind;
    lxw_format* format = workbook_add_format(workbook_.get());
    format_set_text_wrap(format);
    format_set_align(format, kind == heading ? LXW_ALIGN_VERTICAL_BOTTOM : LXW_ALIGN_VERTICAL_TOP);
    if (kind != text && kind != row) format_set_bold(format);
    if (kind == heading) format_set_font_size(format, 14);
    if (kind == header) format_set_bg_color(format, 0xF1F3F6);
    if (kind == header || kind == row) format_set_bottom(format, LXW_BORDER_HAIR);
    return format;
  }

  void addSummary(const Summary& summary) {
    using enum SummaryLine::Kind;
    lxw_worksheet* page = workbook_add_worksheet(workbook_.get(), "summary");
    if (page == nullptr) check(LXW_ERROR_CREATING_TMPFILE);
    worksheet_gridlines(page, LXW_HIDE_ALL_GRIDLINES);
    worksheet_fit_to_pages(page, 1, 0);
    lxw_col_t columns = 0;
    for (const double width : kSummaryWidths) {
      check(worksheet_set_column(page, columns, columns, width, nullptr));
      ++columns;
    }
    lxw_row_t at = 0;
    for (const auto& [kind, cells] : summary) {
      lxw_format* format = summaryFormat(kind);
      if (kind == header || kind == row) {
        lxw_col_t column = 0;
        for (const std::string& cell : cells)
          check(
              worksheet_write_string(page, at, column++, fittedToExcelCell(cell).c_str(), format));
      } else {
        const std::string words = fittedToExcelCell(cells.at(0));
        check(worksheet_set_row(page, at, heightOfMergedText(words, kind == heading ? 30 : 16),
                                nullptr));
        check(worksheet_merge_range(page, at, 0, at, static_cast<lxw_col_t>(columns - 1),
                                    words.c_str(), format));
      }
      ++at;
    }
  }

  // A table with more rows than a sheet holds goes on in "intents_2".
  void addSheet(std::size_t table) {
    const TableSpec& spec = tables_[table];
    Sheet& sheet = sheets_[table];
    const std::string name =
        ++sheet.part == 1 ? std::string(spec.name) : fmt::format("{}_{}", spec.name, sheet.part);
    sheet.page = workbook_add_worksheet(workbook_.get(), name.c_str());
    if (sheet.page == nullptr) check(LXW_ERROR_CREATING_TMPFILE);
    worksheet_freeze_panes(sheet.page, 1, 0);
    lxw_col_t at = 0;
    for (const ColumnSpec& column : spec.columns) {
      const std::size_t least = column.type == ColumnType::text ? 24 : 10;
      const auto width = static_cast<double>(std::max(least, column.name.size() + 3));
      check(worksheet_set_column(sheet.page, at, at, width, nullptr));
      check(worksheet_write_string(sheet.page, 0, at++, std::string(column.name).c_str(), bold_));
    }
    sheet.rows = 1;
  }

  static lxw_error writeCell(const Sheet& sheet, lxw_col_t column, const Cell& cell) {
    if (std::holds_alternative<std::monostate>(cell)) return LXW_NO_ERROR;
    if (const auto* number = std::get_if<double>(&cell)) {
      return worksheet_write_number(sheet.page, sheet.rows, column, *number, nullptr);
    }
    const auto* whole = std::get_if<std::int64_t>(&cell);
    if (whole != nullptr && *whole <= kLargestExactInExcel) {
      return worksheet_write_number(sheet.page, sheet.rows, column, static_cast<double>(*whole),
                                    nullptr);
    }
    std::string text;
    appendCell(text, cell);
    return worksheet_write_string(sheet.page, sheet.rows, column, fittedToExcelCell(text).c_str(),
                                  nullptr);
  }

  StagedFile file_;
  Tables tables_;
  std::vector<Sheet> sheets_;
  std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> workbook_{nullptr, discardWorkbook};
  lxw_format* bold_ = nullptr;
};

}  // namespace

std::unique_ptr<TableWriter> excelWriter(const std::filesystem::path& path, const Tables& tables,
                                         const Summary& summary) {
  return std::make_unique<ExcelWriter>(path, tables, summary);
}

}  // namespace idemsim
