#include "simulation/storage/dataset.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "simulation/files/well_formed.h"
#include "simulation/kernel/overloaded.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/version.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/goal_format.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"
#include "simulation/scenario/writer.h"

namespace idemsim {
namespace {

const ColumnSpec kRunIdColumn{"run_id", ColumnType::integer,
                              "The row of runs that this row belongs to, from 1."};

const TableSpec kRunsTable{
    "runs",
    "One row for each run, sweep, search or estimate of odds in this export.",
    {{"kind", ColumnType::text, "run, sweep, search or odds."},
     {"title", ColumnType::text, "The scenario's title."},
     {"version", ColumnType::text, "The version of idemsim that computed it."},
     {"seed", ColumnType::integer, "The seed of its random draws."},
     {"scenario", ColumnType::text, "A scenario file that reproduces it."}}};

const TableSpec kSettingsTable{
    "settings",
    "Every setting, defaults included.",
    {{"key", ColumnType::text, "As --set spells it."},
     {"value", ColumnType::text, "As a person would type it."},
     {"number", ColumnType::real, "The value as a number, where it is one."},
     {"unit", ColumnType::text, "Of number: ms for a duration, share for a chance."},
     {"is_default", ColumnType::integer, "1 if the value is the default, else 0."},
     {"in_use", ColumnType::integer, "0 if its part is switched off, else 1."}}};

const TableSpec kDictionaryTable{
    "dictionary",
    "What each table and column means.",
    {{"table_name", ColumnType::text, "The table."},
     {"column_name", ColumnType::text, "The column; empty in the row about the table itself."},
     {"type", ColumnType::text, "integer, real or text."},
     {"meaning", ColumnType::text, "What it holds."}}};

Cell flagCell(bool flag) { return std::int64_t{flag ? 1 : 0}; }

std::pair<Cell, Cell> numberAndUnit(const Value& value) {
  using Pair = std::pair<Cell, Cell>;
  return std::visit(Overloaded{[](std::int64_t count) { return Pair(count, {}); },
                               [](double number) { return Pair(number, {}); },
                               [](Chance chance) { return Pair(chance.share, "share"); },
                               [](Duration length) { return Pair(length.millis(), "ms"); },
                               [](const auto& /*other*/) { return Pair(); }},
                    value);
}

void writeSettingRows(const Section& section, const std::string& prefix, const Fields& fields,
                      bool inUse, const RowOut& out) {
  for (const SettingSpec* setting : section.settings) {
    const Value& value = fields.valueOf(*setting);
    const std::string typed = formatValue(*setting, value);
    const auto* delay = std::get_if<Delay>(&value);
    const bool fixed = delay != nullptr && delay->shape == Delay::Shape::fixed;
    const auto [number, unit] = numberAndUnit(fixed ? Value(parseDuration(typed)) : value);
    out(kSettingsTable, {prefix + std::string(setting->name()), typed, number, unit,
                         flagCell(fields.isDefault(*setting)), flagCell(inUse)});
  }
}

void writeSettings(const Scenario& scenario, const Catalogue& catalogue, const RowOut& out) {
  for (const Section& section : catalogue.of(scenario).sections()) {
    if (section.list) {
      std::size_t number = 0;
      for (const Fields& entry : scenario.lists[*section.list]) {
        writeSettingRows(section, fmt::format("{}.{}.", section.name, ++number), entry, true, out);
      }
      continue;
    }
    const std::string prefix = section.name.empty() ? "" : std::string(section.name) + ".";
    const bool on = !section.optional || scenario.isOn(section.name);
    if (section.optional) {
      out(kSettingsTable,
          {prefix + "enabled", on ? "true" : "false", {}, {}, flagCell(!on), flagCell(true)});
    }
    writeSettingRows(section, prefix, scenario.values, on, out);
  }
  for (const GoalTable& table : kGoalTables) {
    for (const Goal& goal : scenario.*table.lines) {
      const std::string key = std::string(table.name) + "." + goal.metric;
      out(kSettingsTable, {key, tomlGoal(goal, table), {}, {}, flagCell(false), flagCell(true)});
    }
  }
}

// No format has a common spelling for infinity, and an empty text is no value.
bool isBlank(const Cell& cell) {
  if (const auto* text = std::get_if<std::string>(&cell)) return text->empty();
  const auto* number = std::get_if<double>(&cell);
  return number != nullptr && !std::isfinite(*number);
}

}  // namespace

Dataset::Dataset(const std::vector<TableSource>& sources, const Catalogue& catalogue)
    : sources_(sources), catalogue_(catalogue) {
  add(kRunsTable);
  add(kSettingsTable);
  for (const TableSource& source : sources) {
    for (const TableSpec* table : source.tables) add(*table);
  }
  tables_.push_back(kDictionaryTable);
}

void Dataset::add(const TableSpec& table) {
  if (find(table.name) < tables_.size()) return;
  std::vector<ColumnSpec>& columns = tables_.emplace_back(table).columns;
  columns.insert(columns.begin(), kRunIdColumn);
}

std::size_t Dataset::find(std::string_view name) const {
  return static_cast<std::size_t>(std::ranges::find(tables_, name, &TableSpec::name) -
                                  tables_.begin());
}

void Dataset::stream(const Rows& out, const Control& control) const {
  std::vector<Cell> numbered;
  for (std::size_t index = 0; index < sources_.size(); ++index) {
    const RowOut withRunId = [&](const TableSpec& spec, const std::vector<Cell>& row) {
      control.throwIfStopped();
      const std::size_t table = find(spec.name);
      if (row.size() + 1 != tables_.at(table).columns.size()) {
        throw std::logic_error(fmt::format("a row of {} has the wrong length", spec.name));
      }
      numbered.resize(row.size() + 1);
      numbered[0] = static_cast<std::int64_t>(index + 1);
      for (std::size_t i = 0; i < row.size(); ++i) {
        numbered[i + 1] = row[i];
        const auto* text = std::get_if<std::string>(&row[i]);
        if (text != nullptr && !isUtf8(*text)) numbered[i + 1] = wellFormedUtf8(*text);
        if (isBlank(row[i])) numbered[i + 1] = {};
      }
      out(table, numbered);
    };
    const TableSource& source = sources_[index];
    const Scenario& scenario = source.scenario;
    withRunId(kRunsTable,
              {std::string(source.kind), scenario[settings::kTitle], std::string(programVersion()),
               scenario[settings::kSeed], writeScenario(scenario, catalogue_)});
    writeSettings(scenario, catalogue_, withRunId);
    source.produce(withRunId, partOf(control, index, sources_.size()));
  }
  for (const TableSpec& table : tables_) {
    const std::string name(table.name);
    out(tables_.size() - 1, {name, {}, {}, std::string(table.meaning)});
    for (const ColumnSpec& column : table.columns) {
      out(tables_.size() - 1, {name, std::string(column.name), std::string(nameOf(column.type)),
                               std::string(column.meaning)});
    }
  }
}

Control partOf(const Control& control, std::size_t part, std::size_t parts) {
  return {control.stop, [=](double done) {
            control.report((static_cast<double>(part) + done) / static_cast<double>(parts));
          }};
}

}  // namespace idemsim
