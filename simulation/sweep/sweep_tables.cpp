#include "simulation/sweep/sweep_tables.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "simulation/kernel/version.h"
#include "simulation/scenario/settings.h"
#include "simulation/sweep/sweep_advice.h"

namespace idemsim {
namespace {

using SweepJson = nlohmann::ordered_json;

const TableSpec& sweepCellsSpec() {
  using enum ColumnType;
  static const TableSpec kSpec{
      "sweep",
      "One metric in one cell of a sweep.",
      {{"cell", integer, "The cell's number, from 1; the first setting varies slowest."},
       {"key_1", text, "The first setting that was varied."},
       {"value_1", text, "Its value, as --set takes it."},
       {"number_1", real, "The same as a number, if it is one: milliseconds for a duration."},
       {"key_2", text, "The second setting, if there is one."},
       {"value_2", text, "Its value."},
       {"number_2", real, "The same as a number."},
       {"meets", integer, "1 if every mean of the cell is within the goals, else 0."},
       {"metric", text, "The metric's dotted path."},
       {"mean", real, "Its mean over the cell's runs."},
       {"low", real, "The lower end of a 95% interval for the mean."},
       {"high", real, "The upper end."},
       {"mean_per_day", real,
        "For a count or share of steady traffic, how many in a day. An incident counts by its "
        "every."},
       {"low_per_day", real, "The lower end of its interval."},
       {"high_per_day", real, "The upper end."},
       {"verdict", text, "The cell's: met, missed or undecided. Empty with no goals."},
       {"method", text, "plain, or weighted if the figure comes from the odds."},
       {"per_incident", real, "How many the incidents add, each striking once."}}};
  return kSpec;
}

const TableSpec& sweepRangesSpec() {
  using enum ColumnType;
  static const TableSpec kSpec{
      "sweep_ranges",
      "Neighbouring values that meet the goals, with both ends confirmed on fresh seeds.",
      {{"tails", text, "as_given, or swapped: every percentiles delay has the other tail."},
       {"key_1", text, "The first setting that was varied."},
       {"least", text, "Its least value in the range."},
       {"most", text, "Its greatest."},
       {"key_2", text, "The second setting, if there is one."},
       {"value_2", text, "Its value for this range."},
       {"missed_below", text, "The goals that the next lower value does not meet."},
       {"missed_above", text, "The goals that the next higher value does not meet."}}};
  return kSpec;
}

std::vector<const SweepResult*> sweepsOf(const Tuning& tuning) {
  if (!tuning.otherTail) return {&tuning.sweep};
  return {&tuning.sweep, &*tuning.otherTail};
}

std::string tailsName(const SweepPlan& plan) {
  return plan.tails == Tails::swapped ? "swapped" : "as_given";
}

std::vector<std::string> goalsMissedAt(const SweepResult& sweep, std::optional<std::size_t> cell) {
  std::vector<std::string> paths;
  if (!cell) return paths;
  const SweepCell& result = decidingRuns(sweep, *cell);
  for (std::size_t goal = 0; goal < result.verdicts.size(); ++goal) {
    if (result.verdicts[goal] != GoalVerdict::met) paths.push_back(sweep.plan.goals[goal].metric);
  }
  return paths;
}

void appendInterval(std::vector<Cell>& row, const std::optional<Interval>& interval) {
  if (interval) {
    row.insert(row.end(), {interval->mean, interval->low, interval->high});
  } else {
    row.resize(row.size() + 3);
  }
}

void produceSweepCell(const SweepResult& sweep, std::size_t index,
                      const std::vector<MetricSpec>& metrics, const RowOut& out) {
  const SweepCell& cell = *sweep.cells[index];
  std::vector<Cell> start{static_cast<std::int64_t>(index + 1)};
  for (std::size_t axis = 0; axis < sweep.plan.axes.size(); ++axis) {
    const AxisValue& value = sweep.plan.valueAt(index, axis);
    start.insert(start.end(), {sweep.plan.axes[axis].key, value.typed,
                               value.number ? Cell(*value.number) : Cell()});
  }
  if (sweep.plan.axes.size() == 1) start.resize(start.size() + 3);
  start.emplace_back(std::int64_t{cell.meansMeet ? 1 : 0});
  for (const MetricSpec& metric : metrics) {
    std::vector<Cell> row = start;
    row.emplace_back(metric.path);
    const std::optional<Estimate> found = cell.estimate(metric.path);
    appendInterval(row, found ? std::optional(found->interval) : std::nullopt);
    appendInterval(row, found ? cell.perDay(metric.unit, *found) : std::nullopt);
    row.emplace_back();
    if (!cell.verdicts.empty()) row.back() = std::string(describe(cell.verdict()).name);
    row.emplace_back(found && found->weightedIntents > 0 ? "weighted" : "plain");
    row.emplace_back();
    if (found && found->split && !found->split->incidents.empty()) {
      double added = 0;
      for (const IncidentHarm& incident : found->split->incidents) added += incident.intents.mean;
      row.back() = added;
    }
    out(sweepCellsSpec(), row);
  }
}

void produceSweepRanges(const SweepResult& sweep, const RowOut& out) {
  const SweepPlan& plan = sweep.plan;
  const bool two = plan.axes.size() == 2;
  const auto missed = [&](std::optional<std::size_t> cell) {
    return cell ? Cell(fmt::to_string(fmt::join(goalsMissedAt(sweep, cell), " "))) : Cell();
  };
  for (const GoodRange& range : goodRanges(sweep)) {
    out(sweepRangesSpec(),
        {tailsName(plan), plan.axes[0].key, plan.valueAt(range.cells.front(), 0).typed,
         plan.valueAt(range.cells.back(), 0).typed, two ? Cell(plan.axes[1].key) : Cell(),
         two ? Cell(plan.axes[1].values[range.row].typed) : Cell(), missed(range.below),
         missed(range.above)});
  }
}

SweepJson settingsJsonAt(const SweepPlan& plan, std::size_t cell) {
  SweepJson set = SweepJson::object();
  for (std::size_t axis = 0; axis < plan.axes.size(); ++axis) {
    set[plan.axes[axis].key] = plan.valueAt(cell, axis).typed;
  }
  return set;
}

SweepJson sweepCellJson(const SweepResult& sweep, std::size_t index,
                        const std::vector<MetricSpec>& metrics) {
  const SweepCell& cell = *sweep.cells[index];
  SweepJson figures = SweepJson::object();
  for (const MetricSpec& metric : metrics) {
    const std::optional<Estimate> found = cell.estimate(metric.path);
    const auto part = [&](double Interval::*which) {
      return found ? SweepJson(found->interval.*which) : SweepJson();
    };
    figures[metric.path] = {{"mean", part(&Interval::mean)},
                            {"low", part(&Interval::low)},
                            {"high", part(&Interval::high)}};
    if (found && found->weightedIntents > 0) figures[metric.path]["method"] = "weighted";
  }
  SweepJson goals = SweepJson::object();
  for (std::size_t goal = 0; goal < cell.verdicts.size(); ++goal)
    goals[sweep.plan.goals[goal].metric] = describe(cell.verdicts[goal]).name;
  return {{"set", settingsJsonAt(sweep.plan, index)},
          {"meets", cell.meansMeet},
          {"verdict", goals.empty() ? SweepJson() : SweepJson(describe(cell.verdict()).name)},
          {"goals", goals},
          {"metrics", figures}};
}

}  // namespace

const std::vector<const TableSpec*>& sweepTableSpecs() {
  static const std::vector<const TableSpec*> kSpecs{&sweepCellsSpec(), &sweepRangesSpec()};
  return kSpecs;
}

TableSource sweepTables(std::shared_ptr<const Tuning> tuning, const Catalogue& catalogue) {
  TableSource source{"sweep", tuning->sweep.plan.base, sweepTableSpecs(), {}};
  source.produce = [tuning = std::move(tuning), &catalogue](const RowOut& out,
                                                            const Control& control) {
    const SweepResult& sweep = tuning->sweep;
    const std::vector<MetricSpec> metrics = sweep.metrics(catalogue);
    for (std::size_t cell = 0; cell < sweep.cells.size(); ++cell) {
      control.report(static_cast<double>(cell) / static_cast<double>(sweep.cells.size()));
      produceSweepCell(sweep, cell, metrics, out);
    }
    for (const SweepResult* each : sweepsOf(*tuning)) produceSweepRanges(*each, out);
  };
  return source;
}

std::string sweepJson(const Tuning& tuning, const Catalogue& catalogue) {
  const SweepResult& sweep = tuning.sweep;
  SweepJson ranges = SweepJson::array();
  for (const SweepResult* each : sweepsOf(tuning)) {
    for (const GoodRange& range : goodRanges(*each)) {
      ranges.push_back({{"tails", tailsName(each->plan)},
                        {"least", settingsJsonAt(each->plan, range.cells.front())},
                        {"most", settingsJsonAt(each->plan, range.cells.back())},
                        {"missed_below", goalsMissedAt(*each, range.below)},
                        {"missed_above", goalsMissedAt(*each, range.above)}});
    }
  }
  // Each cell is turned to text by itself, a line each: a tree of them all would be far larger.
  std::vector<std::string> cells;
  const std::vector<MetricSpec> metrics = sweep.metrics(catalogue);
  for (std::size_t cell = 0; cell < sweep.cells.size(); ++cell) {
    cells.push_back(sweepCellJson(sweep, cell, metrics).dump());
  }
  return fmt::format(
      "{{\"format\":{},\"version\":\"{}\",\"seed\":{},\"runs\":{},\n\"ranges\":{},\n"
      "\"cells\":[\n{}\n]}}\n",
      kFormat, programVersion(), sweep.plan.base[settings::kSeed], sweep.plan.runs, ranges.dump(),
      fmt::join(cells, ",\n"));
}

}  // namespace idemsim
