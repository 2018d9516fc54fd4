#include "simulation/samples/csv_rows.h"

#include <csv.h>

#include <algorithm>
#include <memory>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"

namespace idemsim {
namespace {

constexpr std::size_t kMostCsvCells = 10'000;

// libcsv calls back from C, so these only collect; all that may refuse happens between its calls.
struct RowBeingRead {
  CsvRow row;
  bool ended = false;

  static void addCell(void* bytes, std::size_t size, void* self) {
    auto& cells = static_cast<RowBeingRead*>(self)->row.cells;
    if (cells.size() <= kMostCsvCells) {
      cells.emplace_back(trimmed({static_cast<const char*>(bytes), size}));
    }
  }
  static void endRow(int /*terminator*/, void* self) {
    static_cast<RowBeingRead*>(self)->ended = true;
  }
};

}  // namespace

void forEachCsvRow(std::string_view text, char separator,
                   const std::function<Proceed(const CsvRow&)>& visit) {
  csv_parser parser{};
  csv_init(&parser, 0);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> freed(&parser, csv_free);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  csv_set_blk_size(&parser, std::size_t{1} << 16U);

  RowBeingRead reading;
  int lastEnded = 0;
  while (!text.empty()) {
    const std::string_view::const_iterator end =
        std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const auto length = static_cast<std::size_t>(end - text.begin());
    const std::size_t breakLength = text.substr(length).starts_with("\r\n") ? 2 : 1;
    for (const std::string_view piece : {text.substr(0, length), std::string_view("\n")}) {
      csv_parse(&parser, piece.data(), piece.size(), RowBeingRead::addCell, RowBeingRead::endRow,
                &reading);
    }
    text.remove_prefix(std::min(text.size(), length + breakLength));
    ++reading.row.line;
    if (reading.row.cells.size() > kMostCsvCells) {
      throw BadInput({{Text::tr("Expected at most %1 columns.").arg(groupedDigits(kMostCsvCells)),
                       "", "", reading.row.line}});
    }
    if (!reading.ended) continue;
    const bool blank = std::ranges::all_of(reading.row.cells, &std::string::empty);
    if (!blank && visit(reading.row) == Proceed::no) return;
    reading.row.cells.clear();
    reading.ended = false;
    lastEnded = reading.row.line;
  }
  // Every line was given its break, so a row can be left over only inside quotes.
  csv_fini(&parser, nullptr, RowBeingRead::endRow, &reading);
  if (reading.ended) {
    throw BadInput({{Text::tr("A quotation mark is never closed."), "", "", lastEnded + 1}});
  }
}

}  // namespace idemsim
