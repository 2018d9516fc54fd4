#include <algorithm>
#include <array>

#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/samples/sample_file.h"
#include "simulation/samples/written_number.h"

namespace idemsim {
namespace {

bool isSummaryRow(const CsvRow& row) {
  constexpr std::array<std::string_view, 10> kLabels{"total", "totals", "grand_total", "subtotal",
                                                     "sum",   "mean",   "average",     "合计",
                                                     "总计",  "平均"};
  const auto label = std::ranges::find_if_not(row.cells, &std::string::empty);
  return std::ranges::count(kLabels, canonicalName(split(*label, ":")[0])) > 0;
}

class ColumnReader {
 public:
  ColumnReader(const SampleFile& file, std::size_t column, const Control& control)
      : file_(file), column_(column), control_(control) {}

  Samples read(std::optional<double> microsInBareNumber) {
    const DecimalMark mark = decimalMark();
    Samples samples;
    forEachNumber([&](const WrittenNumber& number, const CsvRow& row) {
      const std::optional<double> unit =
          number.microsInItsUnit ? number.microsInItsUnit : microsInBareNumber;
      if (!unit) {
        throw BadInput({{Text::tr("Say which unit the column \"%1\" is in: ns, us, ms, s or min.")
                             .arg(excerpt(file_.columns[column_])),
                         "--unit", file_.name}});
      }
      const std::optional<double> value = number.read(mark);
      if (!value) refuse(row, Text::tr("\"%1\" marks decimals differently from the rows above."));
      if (*value < 0) refuse(row, Text::tr("A latency cannot be negative, as \"%1\" is."));
      samples.sorted.push_back(Duration::nearest(*value * *unit));
      if (samples.sorted.back() > kLongestDuration) {
        refuse(row, Text::tr("\"%1\" is too long for a latency. Check the column and the unit."));
      }
      return Proceed::yes;
    });
    std::ranges::sort(samples.sorted);
    if (missing_ > 0) {
      samples.notes.push_back(
          Text::tr("Rows left out for having no value: %1. If those requests timed out, the real "
                   "tail is longer.")
              .arg(groupedDigits(missing_)));
    }
    if (summaryLine_ > 0) {
      samples.notes.push_back(
          Text::tr("Line %1 is a summary, and was left out.").arg(summaryLine_));
    }
    return samples;
  }

 private:
  [[noreturn]] void refuse(const CsvRow& row, const Text& pattern) const {
    throw BadInput({{pattern.arg(excerpt(cellOf(row))), file_.columns[column_], "", row.line}});
  }

  std::string_view cellOf(const CsvRow& row) const {
    return column_ < row.cells.size() ? std::string_view(row.cells[column_]) : std::string_view();
  }

  bool overflows(const CsvRow& row) const {
    return row.cells.size() > file_.columns.size() &&
           !std::all_of(row.cells.begin() + std::ssize(file_.columns), row.cells.end(),
                        [](const std::string& cell) { return cell.empty(); });
  }

  template <class Visit>
  void forEachNumber(const Visit& visit) {
    missing_ = 0;
    forEachCsvRow(file_.text, file_.separator, [&](const CsvRow& row) {
      control_.throwIfStopped();
      const bool skipped = row.line < file_.firstRows.front().line || row.cells == file_.columns ||
                           row.cells[0].starts_with("# ");
      if (skipped) return Proceed::yes;
      if (isSummaryRow(row)) {
        summaryLine_ = row.line;
        return Proceed::yes;
      }
      if (overflows(row)) {
        refuse(row, Text::tr("This row has more cells than the header, so \"%1\" may be the wrong "
                             "one. Put quotes around a cell that holds the separator."));
      }
      if (const auto number = WrittenNumber::in(cellOf(row))) return visit(*number, row);
      if (!isMissingSample(cellOf(row))) refuse(row, Text::tr("Expected a number, not \"%1\"."));
      ++missing_;
      return Proceed::yes;
    });
  }

  // "1,234" alone could be either, so the column's other numbers decide.
  DecimalMark decimalMark() {
    std::optional<DecimalMark> proven;
    std::optional<CsvRow> doubtful;
    forEachNumber([&](const WrittenNumber& number, const CsvRow& row) {
      proven = number.provenMark();
      // Files with semicolons come from where a point may group thousands.
      const char* unsure = file_.separator == ';' ? ",." : ",";
      if (!doubtful && number.digits.find_first_of(unsure) != std::string::npos) doubtful = row;
      return proven ? Proceed::no : Proceed::yes;
    });
    if (!proven && doubtful) {
      refuse(*doubtful, Text::tr("The mark in \"%1\" could be for decimals or thousands. Save the "
                                 "column with no mark for thousands."));
    }
    return proven.value_or(DecimalMark::point);
  }

  const SampleFile& file_;
  std::size_t column_;
  const Control& control_;
  std::int64_t missing_ = 0;
  int summaryLine_ = 0;
};

}  // namespace

Samples readSamples(const SampleFile& file, std::size_t column, std::string_view unit,
                    const Control& control) {
  const std::optional<double> named = microsInUnit(file.unitInName(column));
  const std::optional<double> given = microsInUnit(unit);
  if (!unit.empty() && !given) {
    throw BadInput(unknownName(unit, {"ns", "us", "ms", "s", "min"}), "--unit");
  }
  try {
    Samples samples = ColumnReader(file, column, control).read(given ? given : named);
    if (given && named && given != named) {
      samples.notes.push_back(Text::tr("The column's name says %1, but it was read as %2.")
                                  .arg(file.unitInName(column))
                                  .arg(unit));
    }
    return samples;
  } catch (const BadInput& bad) {
    Problem problem = bad.problems().front();
    problem.file = file.name;
    throw BadInput({problem});
  }
}

}  // namespace idemsim
