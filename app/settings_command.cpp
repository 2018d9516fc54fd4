#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/commands.h"
#include "app/console.h"
#include "simulation/scenario/values.h"
#include "strategies/catalogue.h"

namespace idemsim {
namespace {

std::string takes(const SettingSpec& setting) {
  constexpr std::array kTypes{
      "true or false", "whole number", "number",           "chance", "duration", "delay", "",
      "any of",        "text",         "list of durations"};
  std::string text = kTypes.at(indexOf(setting.type));
  for (const Choice& choice : setting.choices) text += fmt::format(" `{}`", choice.name);
  if (!setting.least.empty()) text += fmt::format(", from {}", setting.least);
  if (!setting.word.name.empty()) text += fmt::format(", or `{}`", setting.word.name);
  return text.substr(text.find_first_not_of(' '));
}

std::string defaultsOf(const SettingSpec& setting) {
  if (setting.required) return "required";
  std::vector<std::string> defaults;
  for (const Value& value : setting.defaults) {
    const std::string text = formatValue(setting, value);
    const SettingSpec* leader = setting.initialBy.choice;
    const std::string condition =
        leader != nullptr ? fmt::format("{}: ", leader->choices[defaults.size()].name) : "";
    defaults.push_back(text.empty() ? text : fmt::format("{}`{}`", condition, text));
  }
  return fmt::to_string(fmt::join(defaults, ", "));
}

void printPoints(const Catalogue& catalogue) {
  print(
      "\n## Points\n\nWhere a `[[fault]]` can strike.\n\n| Point | Kinds of fault |\n|---|---|\n");
  const std::vector<Choice>& kinds = catalogue.setting("fault.kind")->choices;
  for (const PointSpec& point : catalogue.points()) {
    std::vector<std::string_view> names;
    for (const FaultKind kind : enumeratorsThrough<FaultKind::slow>()) {
      if (canStrike(kind, point.kind)) names.push_back(kinds[indexOf(kind)].name);
    }
    print(fmt::format("| `{}` | {} |\n", point.name, fmt::join(names, ", ")));
  }
}

ExitCode printReference() {
  print(
      "# Settings\n\nEvery key of a scenario file, as `idemsim settings` prints it. [Scenario "
      "files](scenarios.md) says\nhow values are spelt.\n");
  for (const Section& section : standardCatalogue().sections()) {
    const std::string header =
        section.list ? fmt::format("`[[{}]]`", section.name) : fmt::format("`[{}]`", section.name);
    print(fmt::format("\n## {}\n\n{}{}\n", section.name.empty() ? "Top of the file" : header,
                      spoken(section.help),
                      section.optional ? " Off unless its table is present." : ""));
    if (!section.settings.empty())
      print("\n| Key | Default | Takes | Meaning |\n|---|---|---|---|\n");
    for (const SettingSpec* setting : section.settings) {
      print(fmt::format("| `{}` | {} | {} | {} |\n", setting->name(), defaultsOf(*setting),
                        takes(*setting), spoken(setting->help)));
    }
  }
  printPoints(standardCatalogue());
  return ExitCode::done;
}

}  // namespace

void addSettingsCommand(CommandLine& line) {
  line.add("settings", Text::tr("Print every key of a scenario file, as Markdown"))
      .onRun(printReference);
}

}  // namespace idemsim
