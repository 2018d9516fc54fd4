#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/commands.h"
#include "app/console.h"
#include "simulation/scenario/outline.h"
#include "simulation/scenario/own_parts.h"
#include "simulation/scenario/values.h"
#include "strategies/catalogue.h"

namespace idemsim {
namespace {

std::string takes(const SettingSpec& setting) {
  constexpr std::string_view kBeyondReach = "1000000000";  // Such a limit only guards arithmetic.
  constexpr std::array kTypes{"true or false",
                              "whole number",
                              "number",
                              "chance",
                              "duration",
                              "delay",
                              "",
                              "any of",
                              "text",
                              "list of durations",
                              "name of an effect",
                              "list of steps"};
  std::string text = kTypes.at(indexOf(setting.type));
  for (const Choice& choice : setting.choices) text += fmt::format(" `{}`", choice.name);
  if (!setting.least.empty()) text += fmt::format(", from {}", setting.least);
  if (setting.type == ValueType::text && !setting.most.empty())
    text += fmt::format(", up to {} characters", setting.most);
  else if (setting.type == ValueType::count && setting.most.size() < kBeyondReach.size() &&
           !setting.most.empty())
    text += fmt::format(" to {}", setting.most);
  if (!setting.word.name.empty()) text += fmt::format(", or `{}`", setting.word.name);
  return text.substr(text.find_first_not_of(' '));
}

std::string defaultsOf(const SettingSpec& setting) {
  if (setting.required) return "required";
  if (setting.initialFrom != nullptr) return fmt::format("that of `{}`", setting.initialFrom->key);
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

std::string inCode(const std::vector<std::string>& names) {
  return fmt::format("`{}`", fmt::join(names, "`, `"));
}

void printKeys(const std::vector<const SettingSpec*>& settings) {
  if (!settings.empty()) print("\n| Key | Default | Takes | Meaning |\n|---|---|---|---|\n");
  for (const SettingSpec* setting : settings) {
    print(fmt::format("| `{}` | {} | {} | {} |\n", setting->name(), defaultsOf(*setting),
                      takes(*setting), spoken(setting->help)));
  }
}

void printSection(const Section& section) {
  const std::string header =
      section.list ? fmt::format("`[[{}]]`", section.name) : fmt::format("`[{}]`", section.name);
  print(fmt::format("\n## {}\n\n{}{}\n", section.name.empty() ? "Top of the file" : header,
                    spoken(section.help),
                    section.optional ? " Off unless its table is present." : ""));
  printKeys(section.settings);
}

void printOwnTables(const Catalogue& catalogue) {
  std::vector<std::string> kinds;
  std::vector<std::string> single;
  for (const LayerId layer : catalogue.layers()) {
    const DefenceSpec& spec = catalogue.defence(layer);
    kinds.emplace_back(spec.name);
    if (spec.oneOfAKind) single.emplace_back(spec.name);
  }
  print(fmt::format(
      "\n## `[layer.NAME]`\n\nOne more layer of a kind, with that kind's keys. Its points and "
      "metrics "
      "go by its own name, as in `layers.NAME.caught`. A system can have {}, and only one layer of "
      "each of these kinds can be on: {}.\n\n| Key | Default | Takes | Meaning "
      "|\n|---|---|---|---|\n"
      "| `kind` | required | `{}` | The built-in layer that it is one more of. |\n",
      EnumSet<LayerId>::kCapacity - kinds.size(), inCode(single), fmt::join(kinds, "` `")));
  Scenario sample;
  addOwnEffect(sample, catalogue, "sample");
  const Section& effect = *catalogue.of(sample).section("effect.sample");
  print(fmt::format(
      "\n## `[effect.NAME]`\n\n{} It happens where a list of steps names it. A system can have {}. "
      "A NAME is letters from a to z, digits and underscores, and starts with a letter.\n",
      spoken(effect.help), kMostOwnEffects));
  printKeys(effect.settings);
}

void printNames(const Section& names) {
  std::vector<std::string> keys;
  for (const SettingSpec* word : names.settings) keys.emplace_back(word->name());
  print(
      fmt::format("\n## `[{}]`\n\n{} Each takes one line of {}.\n\nThe keys are {}, and the NAME "
                  "of each effect "
                  "and layer of your own.\n",
                  names.name, spoken(names.help), takes(*names.settings.front()), inCode(keys)));
}

void printSteps(const Catalogue& catalogue) {
  std::vector<std::string> wrappers;
  std::vector<std::string> acts;
  for (const ListedStep& step : listableSteps({}, catalogue))
    (step.wraps() ? wrappers : acts).emplace_back(step.name);
  print(fmt::format(
      "\n## Steps\n\nWhat `service.steps` and `consumer.steps` can list, up to {} in each.\n\n"
      "| Sort | Steps |\n|---|---|\n| Wraps the steps after it | {}, and a layer of your own of "
      "one "
      "of these kinds |\n| Acts | {}, and an effect of your own |\n",
      kMostSteps, inCode(wrappers), inCode(acts)));
}

void printPoint(const Catalogue& catalogue, const std::string& name, PointKind point) {
  const std::vector<Choice>& kinds = catalogue.setting("fault.kind")->choices;
  std::vector<std::string_view> names;
  for (const FaultKind kind : enumeratorsThrough<FaultKind::slow>()) {
    if (canStrike(kind, point)) names.push_back(kinds[indexOf(kind)].name);
  }
  print(fmt::format("| {} | {} |\n", name, fmt::join(names, ", ")));
}

void printPoints(const Catalogue& catalogue) {
  print(
      "\n## Points\n\nWhere a `[[fault]]` can strike. A layer of your own has its kind's points, "
      "under its own name.\n\n| Point | Kinds of fault |\n|---|---|\n");
  for (const PointSpec& point : catalogue.points())
    printPoint(catalogue, inCode({point.name}), point.kind);
  printPoint(catalogue, "The NAME of an effect in the database", PointKind::write);
  printPoint(catalogue, "The NAME of an outside effect", PointKind::charge);
}

ExitCode printReference() {
  const Catalogue& catalogue = standardCatalogue();
  print(
      "# Settings\n\nEvery key of a scenario file, as `idemsim settings` prints it. [Scenario "
      "files](scenarios.md) says\nhow values are spelt.\n");
  for (const Section& section : catalogue.sections()) {
    if (section.name == kNamesTable) {
      printOwnTables(catalogue);
      printNames(section);
    } else {
      printSection(section);
    }
  }
  printSteps(catalogue);
  printPoints(catalogue);
  return ExitCode::done;
}

}  // namespace

void addSettingsCommand(CommandLine& line) {
  line.add("settings", Text::tr("Print every key of a scenario file, as Markdown"))
      .onRun(printReference);
}

}  // namespace idemsim
