// A histogram: a row for each bucket, with its edge and a count.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/samples/column_names.h"
#include "simulation/samples/sample_layout.h"

namespace idemsim {
namespace {

// The upper end in "20", "<= 20", "10-20" or "(10, 20]". None in "+Inf", "> 20" or "20+".
std::optional<std::string> upperEndIn(std::string_view cell) {
  if (cell.starts_with('>') || cell.starts_with("≥") || cell.ends_with('+')) return std::nullopt;
  if (cell.size() > 2 && (cell.starts_with('(') || cell.starts_with('[')))
    cell = trimmed(
        cell.substr(0, cell.size() - 1).substr(cell.find_last_of(",;", cell.size() - 2) + 1));
  for (const std::string_view before : {"<=", "<", "≤", " to ", "..", "–", "~", "-"}) {
    const std::size_t at = cell.rfind(before);
    if (at != std::string_view::npos && !WrittenNumber::in(cell))
      cell = trimmed(cell.substr(at + before.size()));
  }
  if (hasWord(cell, {"inf", "+inf", "infinity", "+infinity", "∞", "+∞", "more", "overflow"}))
    return std::nullopt;
  return std::string(cell);
}

class BucketReader {
 public:
  BucketReader(const SampleRows& rows, const SampleLayout& layout)
      : rows_(rows),
        layout_(layout),
        edgeName_(rows.file().columns[layout.times]),
        countName_(rows.file().columns[layout.amounts]) {}

  Samples read() {
    addRows();
    const bool cumulative = isCumulative();
    if (cumulative) {
      keepEdgesOfEverySeries();
    } else {
      accumulate();
    }
    const double total = buckets_.empty() ? 0 : buckets_.rbegin()->second.count;
    if (total <= 0 || !std::isfinite(total)) throw BadInput(Text::tr("Every bucket is empty."));
    Samples samples{.form = Samples::Form::buckets};
    if (countsAreWhole_) samples.count = total;
    for (const auto& [edge, bucket] : buckets_) {
      if (edge != Duration::forever())
        samples.curve.push_back({edge, std::min(1.0, bucket.count / total)});
    }
    if (samples.curve.size() < 2)
      refuseAsNoDistribution(Text::tr("It has fewer than two buckets with an upper edge."));
    samples.source = sentences({howItWasRead(cumulative), whatIsPast(samples.curve.back())});
    return samples;
  }

 private:
  struct Bucket {
    double count = 0;
    int series = 0;  // How many rows were added up in it.
  };

  WrittenNumber numberIn(std::string_view text, const CsvRow& row, std::size_t column) const {
    const std::optional<WrittenNumber> number = WrittenNumber::in(text);
    if (!number) rows_.refuse(row, column, Text::tr("Expected a number, not \"%1\"."));
    return *number;
  }
  std::optional<WrittenNumber> edgeOf(const CsvRow& row) const {
    const std::optional<std::string> end = upperEndIn(cellOf(row, layout_.times));
    return end ? std::optional(numberIn(*end, row, layout_.times)) : std::nullopt;
  }
  WrittenNumber countOf(const CsvRow& row) const {
    return numberIn(cellOf(row, layout_.amounts), row, layout_.amounts);
  }

  void addRows() {
    std::vector<CsvRow> rows = rows_.all();
    std::erase_if(rows, isSummaryRow);
    NumberReader numbers(rows_);
    for (const CsvRow& row : rows) {
      rows_.requireNoSpareCells(row, layout_.amounts);
      if (const auto edge = edgeOf(row)) numbers.learnFrom(*edge, row, layout_.times);
      numbers.learnFrom(countOf(row), row, layout_.amounts);
    }
    const std::string unit = layout_.unitOf(edgeName_);
    for (const CsvRow& row : rows) {
      const std::optional<WrittenNumber> edge = edgeOf(row);
      const double count = numbers.amount(countOf(row), row, layout_.amounts);
      if (count < 0)
        rows_.refuse(row, layout_.amounts, Text::tr("A count cannot be negative, as \"%1\" is."));
      // Rates and shares have the same shape, but do not say how many requests there were.
      countsAreWhole_ = countsAreWhole_ && count == std::floor(count) && count < 1e15;
      Bucket& bucket =
          buckets_[edge ? numbers.time(*edge, row, layout_.times, unit) : Duration::forever()];
      bucket.count += count;
      ++bucket.series;
    }
  }

  // Series may have different edges, and a sum is right only at those that all share.
  std::map<Duration, Bucket> sharedEdges() const {
    int most = 0;
    for (const auto& [edge, bucket] : buckets_) most = std::max(most, bucket.series);
    std::map<Duration, Bucket> shared = buckets_;
    std::erase_if(shared, [&](const auto& each) { return each.second.series < most; });
    return shared;
  }

  static bool neverFalls(const std::map<Duration, Bucket>& buckets) {
    return std::ranges::adjacent_find(buckets, [](const auto& lower, const auto& upper) {
             return upper.second.count < lower.second.count * (1 - 1e-9);
           }) == buckets.end();
  }

  bool isCumulative() const {
    constexpr std::size_t kFewestToJudgeBy = 4;
    if (layout_.tool == SampleTool::prometheus ||
        hasWord(countName_, {"cumulative", "cum", "累计"}))
      return true;
    if (hasWord(countName_, {"frequency", "freq"})) return false;
    const std::map<Duration, Bucket> shared = sharedEdges();
    return (shared.size() >= kFewestToJudgeBy || hasWord(edgeName_, {"le"})) && !shared.empty() &&
           neverFalls(shared) && shared.begin()->second.count < shared.rbegin()->second.count;
  }

  void keepEdgesOfEverySeries() {
    const bool needsOpenBucket =
        layout_.tool == SampleTool::prometheus || buckets_.contains(Duration::forever());
    buckets_ = sharedEdges();
    if (needsOpenBucket && !buckets_.contains(Duration::forever()))
      throw BadInput(Text::tr("A series has no +Inf bucket, so the file is cut short."));
    if (!neverFalls(buckets_))
      throw BadInput(Text::tr("These counts should be cumulative, but they fall."));
  }

  bool edgesAreLower() const {
    return hasWord(edgeName_, {"lower", "from", "start", "ge", "left"});
  }

  void accumulate() {
    const bool startsAtZero =
        !buckets_.empty() && buckets_.begin()->first.isZero() && buckets_.begin()->second.count > 0;
    if (startsAtZero && !edgesAreLower() && !hasWord(edgeName_, {"le", "upper", "to", "end"})) {
      throw BadInput(Text::tr("The first bucket is at 0, so \"%1\" may hold where each starts or "
                              "where it ends. Put \"lower\" or \"upper\" before that name.")
                         .arg(excerpt(edgeName_)));
    }
    if (edgesAreLower()) buckets_.try_emplace(Duration::forever());
    double below = 0;
    for (auto& [edge, bucket] : buckets_) {
      const double own = std::exchange(bucket.count, below);
      below += own;
      if (!edgesAreLower() || edge == Duration::forever()) bucket.count = below;
    }
  }

  Text howItWasRead(bool cumulative) const {
    const Text pattern =
        cumulative ? Text::tr("A histogram: \"%1\" counts all that took up to \"%2\".")
        : edgesAreLower()
            ? Text::tr("A histogram: \"%1\" counts one bucket, which starts at \"%2\".")
            : Text::tr("A histogram: \"%1\" counts one bucket, which ends at \"%2\".");
    return pattern.arg(excerpt(countName_)).arg(excerpt(edgeName_));
  }

  Text whatIsPast(const CurvePoint& last) const {
    const Text past = Text::tr("Past the last bucket, which ends at %1: %2.")
                          .arg(roundedDuration(last.time))
                          .arg(fmt::format("{:.3g}%", 100 * (1 - last.share)));
    if (buckets_.contains(Duration::forever())) return past;
    return sentences({past, Text::tr("The file has no open bucket that would count them.")});
  }

  const SampleRows& rows_;
  const SampleLayout& layout_;
  const std::string& edgeName_;
  const std::string& countName_;
  std::map<Duration, Bucket> buckets_;
  bool countsAreWhole_ = true;
};

}  // namespace

Samples readBucketRows(const SampleRows& rows, const SampleLayout& layout) {
  return BucketReader(rows, layout).read();
}

}  // namespace idemsim
