#include "simulation/scenario/writer.h"

#include <fmt/format.h>

#include "simulation/scenario/goal_format.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"

namespace idemsim {
namespace {

void addLines(TomlBlock& block, const Section& section, const Fields& fields) {
  for (const SettingSpec* setting : section.settings) {
    if (!fields.isGiven(*setting) && !setting->required) continue;
    block.lines.push_back(
        {std::string(setting->name()), tomlValue(*setting, fields.valueOf(*setting))});
  }
}

}  // namespace

std::string TomlBlock::text() const {
  std::string text = header.empty() ? "" : header + "\n";
  for (const Line& line : lines) text += line.name + " = " + line.value + "\n";
  return text;
}

std::vector<TomlBlock> scenarioBlocks(const Scenario& scenario, const Catalogue& catalogue) {
  std::vector<TomlBlock> blocks;
  for (const Section& section : catalogue.of(scenario).sections()) {
    if (section.list) {
      std::size_t number = 0;
      for (const Fields& entry : scenario.lists[*section.list]) {
        blocks.push_back({fmt::format("{}.{}", section.name, ++number),
                          fmt::format("[[{}]]", section.name),
                          {}});
        addLines(blocks.back(), section, entry);
      }
      continue;
    }
    TomlBlock block{std::string(section.name), fmt::format("[{}]", section.name), {}};
    if (section.name.empty()) block = {"", "", {{"format", std::to_string(kFormat)}}};
    if (!section.kind.empty()) block.lines.push_back({"kind", fmt::format("\"{}\"", section.kind)});
    addLines(block, section, scenario.values);
    const bool on = scenario.isOn(section.name);
    if (block.lines.empty() && !on) continue;
    if (section.optional && !on) block.lines.insert(block.lines.begin(), {"enabled", "false"});
    blocks.push_back(std::move(block));
  }
  for (const GoalTable& table : kGoalTables) {
    const std::string name(table.name);
    if (!(scenario.*table.lines).empty()) blocks.push_back({name, "[" + name + "]", {}});
    for (const Goal& goal : scenario.*table.lines)
      blocks.back().lines.push_back({goal.metric, tomlGoal(goal, table)});
  }
  return blocks;
}

std::string writeScenario(const Scenario& scenario, const Catalogue& catalogue) {
  std::string text;
  for (const TomlBlock& block : scenarioBlocks(scenario, catalogue)) {
    text += (text.empty() ? "" : "\n") + block.text();
  }
  return text;
}

}  // namespace idemsim
