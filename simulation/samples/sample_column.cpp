// A row for each request.

#include <algorithm>
#include <charconv>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/samples/column_names.h"
#include "simulation/samples/converted_table.h"
#include "simulation/samples/sample_layout.h"

namespace idemsim {
namespace {

// A whole number, or a time of day in seconds.
std::optional<std::int64_t> tickIn(std::string_view cell) {
  const std::size_t colon = cell.find(':');
  const bool isTimeOfDay = colon != std::string_view::npos;
  if (isTimeOfDay) cell = cell.substr(cell.find_last_of(" T", colon) + 1);
  std::int64_t tick = 0;
  std::vector<std::string> parts = split(cell, ":");
  if (isTimeOfDay) parts.resize(3, "0");
  for (const std::string& part : parts) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), value);
    if (error != std::errc{} || value < 0 || (isTimeOfDay ? value > 60 : *end != '\0'))
      return std::nullopt;
    tick = tick * 60 + value;
  }
  return tick;
}

// A dashboard's series has a row at every step of its clock. Requests come when they come.
bool ticksEvenly(const SampleFile& file, std::size_t clock) {
  constexpr std::size_t kFewestTicks = 10;
  constexpr std::int64_t kSecondsInDay = 86'400;
  std::set<std::int64_t> steps;
  std::optional<std::int64_t> last;
  for (const CsvRow& row : file.firstRows) {
    const std::optional<std::int64_t> tick = tickIn(cellOf(row, clock));
    if (tick && last)
      steps.insert(((*tick - *last) % kSecondsInDay + kSecondsInDay) % kSecondsInDay);
    last = tick;
  }
  return file.firstRows.size() >= kFewestTicks && steps.size() == 1 && !steps.contains(0);
}

class ColumnReader {
 public:
  ColumnReader(const SampleRows& rows, const SampleLayout& layout)
      : rows_(rows),
        file_(rows.file()),
        layout_(layout),
        column_(layout.times),
        name_(file_.columns[column_]),
        status_(file_.find({"status", "responsecode", "status_code"})),
        success_(file_.find({"success", "expected_response"})) {}

  Samples read() {
    if (layout_.tool == SampleTool::unknown) doubtThatRowsAreRequests();
    NumberReader numbers(rows_);
    forEachNumber([&](const WrittenNumber& number, const CsvRow& row) {
      return numbers.learnFrom(number, row, column_);
    });
    const std::string unit = layout_.unitOf(name_);
    std::int64_t cutOff = 0;
    std::int64_t failed = 0;
    bool hasDecimals = false;
    forEachNumber([&](const WrittenNumber& number, const CsvRow& row) {
      samples_.sorted.push_back(numbers.time(number, row, column_, unit));
      hasDecimals = hasDecimals || number.microsInItsUnit ||
                    number.digits.find_first_of(".,") != std::string::npos;
      if (wasCutOff(row)) {
        ++cutOff;
      } else if (success_ && canonicalName(cellOf(row, *success_)) == "false") {
        ++failed;
      }
      return Proceed::yes;
    });
    std::ranges::sort(samples_.sorted);
    requireUnitIfNotAsToolWrites(hasDecimals);
    noteWhatIsLacking(cutOff);
    if (failed > 0 && success_ && !rows_.isNarrowedBy(*success_)) {
      samples_.notes.push_back(
          Text::tr("Requests that failed: %1. Their times are kept. To leave them out, keep the "
                   "rows where %2.")
              .arg(groupedDigits(failed))
              .arg(excerpt(file_.columns[*success_]) + "=true"));
    }
    samples_.source = name_ == kLongestUnnamedTime
                          ? Text::tr(
                                "The log does not name its times, so the longest on each line "
                                "is taken. That is $request_time, if the log has it.")
                          : Text::tr("Column: %1.").arg(excerpt(name_));
    return std::move(samples_);
  }

 private:
  template <class Visit>
  void forEachNumber(const Visit& visit) {
    missing_ = 0;
    const auto visitCell = [&](std::string_view cell, const CsvRow& row) {
      if (const auto number = WrittenNumber::in(cell)) return visit(*number, row);
      if (!isMissingSample(cell))
        rows_.refuse(row, column_, Text::tr("Expected a number, not \"%1\"."));
      ++missing_;
      return Proceed::yes;
    };
    // nginx gives a time for each upstream that it tried, and each is a sample of their work.
    const bool listsTries = file_.syntax != SampleSyntax::csv &&
                            layout_.tool == SampleTool::nginx &&
                            hasWord(name_, {"upstream", "urt", "uht", "uct"});
    rows_.forEach([&](const CsvRow& row) {
      if (isSummaryRow(row)) {
        summaryLine_ = row.line;
        return Proceed::yes;
      }
      rows_.requireNoSpareCells(row, column_);
      const std::string_view cell = cellOf(row, column_);
      if (!listsTries) return visitCell(cell, row);
      const bool goesOn = std::ranges::all_of(split(cell, ",:"), [&](const std::string& each) {
        return visitCell(each, row) == Proceed::yes;
      });
      return goesOn ? Proceed::yes : Proceed::no;
    });
  }

  // 499 is nginx's for a client that left, and 0 is k6's for no answer. JMeter names the exception.
  bool wasCutOff(const CsvRow& row) const {
    const std::string_view status = status_ ? cellOf(row, *status_) : "";
    return status == "499" || status == "504" || status == "408" ||
           (status == "0" && layout_.tool == SampleTool::k6) ||
           status.find("Timeout") != std::string_view::npos;
  }

  void doubtThatRowsAreRequests() {
    if (const std::optional<std::size_t> counts = countColumnOf(file_);
        counts && counts != column_) {
      samples_.notes.push_back(Text::tr("Each row was taken as one request, whatever its \"%1\".")
                                   .arg(excerpt(file_.columns[*counts])));
    }
    const auto clock = file_.find({"time", "timestamp", "@timestamp", "_time", "datetime", "时间"});
    if (!clock || clock == column_ || !ticksEvenly(file_, *clock)) return;
    // Grafana heads its first column "Time", and the others with a query or a legend.
    const bool isNamedAsSamples = (soundsLikeLatency(name_) || !unitInName(name_).empty()) &&
                                  name_.find('{') == std::string::npos;
    if (file_.columns.front() == "Time" && !isNamedAsSamples) {
      refuseAsNoDistribution(
          Text::tr("\"%1\" is a dashboard's series, with a row at each step of its clock.")
              .arg(excerpt(name_)));
    }
    samples_.notes.push_back(
        Text::tr("The rows are evenly spaced in time. If each is an average or a percentile, as on "
                 "a dashboard, this fit is wrong: export single requests or a histogram."));
  }

  // Log shippers often turn nginx's field into milliseconds, and scripts borrow JMeter's names.
  void requireUnitIfNotAsToolWrites(bool hasDecimals) const {
    const std::vector<Duration>& times = samples_.sorted;
    if (times.empty() || !layout_.givenUnit.empty() || !unitInName(name_).empty()) return;
    if (layout_.tool == SampleTool::nginx && !hasDecimals) {
      throw BadInput(Text::tr("nginx writes seconds with three decimals, but \"%1\" has only whole "
                              "numbers. Say which unit it is in.")
                         .arg(excerpt(name_)),
                     "--unit");
    }
    const auto hasFraction = [](Duration time) { return time.micros() % 1000 != 0; };
    const bool isOdd =
        layout_.tool == SampleTool::nginx
            ? times[times.size() / 2] > 10_s
            : layout_.tool == SampleTool::jmeter && std::ranges::any_of(times, hasFraction);
    if (!isOdd) return;
    throw BadInput(Text::tr("The numbers in \"%1\" are not like those that %2 writes. Say which "
                            "unit they are in.")
                       .arg(excerpt(name_))
                       .arg(nameOf(layout_.tool)),
                   "--unit");
  }

  void noteWhatIsLacking(std::int64_t cutOff) {
    if (missing_ > 0) {
      samples_.notes.push_back(
          Text::tr("Rows left out for having no value: %1. If those requests timed out, the real "
                   "tail is longer.")
              .arg(groupedDigits(missing_)));
    }
    if (cutOff > 0) {
      samples_.notes.push_back(
          Text::tr("Requests cut off by a timeout or by the client (such as 499 or 504): %1. Their "
                   "times are kept, but the work went on, so the real tail is longer.")
              .arg(groupedDigits(cutOff)));
    }
    if (summaryLine_ > 0) {
      samples_.notes.push_back(
          Text::tr("Line %1 is a summary, and was left out.").arg(summaryLine_));
    }
  }

  const SampleRows& rows_;
  const SampleFile& file_;
  const SampleLayout& layout_;
  std::size_t column_;
  const std::string& name_;
  std::optional<std::size_t> status_;
  std::optional<std::size_t> success_;
  Samples samples_;
  std::int64_t missing_ = 0;
  int summaryLine_ = 0;
};

}  // namespace

Samples readSampleRows(const SampleRows& rows, const SampleLayout& layout) {
  return ColumnReader(rows, layout).read();
}

}  // namespace idemsim
