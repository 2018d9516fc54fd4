#include <algorithm>

#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/file_assignment.h"
#include "simulation/scenario/metric_table.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/workshop/lesson_table.h"

namespace idemsim {
namespace {

// An option is chosen with one key, from A to I.
constexpr std::size_t kMostOptions = 9;
constexpr std::size_t kMostColumns = 12;

// An effect or a layer that it names must be in the step's scenario, so that every run has it.
void requireMetric(const LessonTable& table, std::string_view key, const std::string& path,
                   std::vector<std::string> otherNames = {}) {
  if (findMetric(table.catalogue(), path)) return;
  const Catalogue& whole = table.catalogue().of(table.scenario());
  if (findMetric(whole, path)) return;
  std::ranges::copy(allMetricPaths(whole), std::back_inserter(otherNames));
  table.fail(key, unknownName(path, otherNames));
}

// The answers that have names, with the program's words for them.
std::vector<Option> namedOptions(const LessonStep& step) {
  std::vector<Option> options;
  const auto add = [&](const Term& term, const Text& words) {
    options.push_back({.covers = {{std::string(term.name)}}, .term = words});
  };
  if (step.asked == Asked::outcome) {
    for (const Outcome outcome : kOutcomes) add(describe(outcome), describe(outcome).meaning);
  } else if (step.asked == Asked::told) {
    add(describe(Told::success), Text::tr("It succeeded"));
    add(describe(Told::failure), Text::tr("It failed"));
    add(describe(Told::unknown), Text::tr("Nothing definite"));
  }
  for (const Alteration& design : step.designs) options.push_back({{{design.id}}, design.label});
  return options;
}

Option optionFor(const LessonStep& step, const std::string& typed) {
  if (step.asked == Asked::metric) {
    const double number = parseNumber(typed);
    return {.covers = {{}, number, number}, .term = Text::verbatim(formatNumber(number))};
  }
  std::vector<std::string> names;
  for (const Option& option : namedOptions(step)) {
    if (option.covers.names.front() == canonicalName(typed)) return option;
    names.push_back(option.covers.names.front());
  }
  throw BadInput(unknownName(typed, names));
}

// A value, or a table with `is` or bounds, and perhaps words.
Option readOption(const LessonTable& owner, std::string_view key, const toml::node& node,
                  const LessonStep& step) {
  if (!node.is_table()) {
    if (node.is_array()) owner.fail(key, Text::tr("Expected text, a number, true or false."));
    return owner.at(key, [&] { return optionFor(step, std::get<std::string>(rawFromToml(node))); });
  }
  const LessonTable table = owner.tableAt(key, node);
  const bool bounded = step.asked == Asked::metric && (table.has("min") || table.has("max"));
  Option option;
  if (bounded) {
    table.allowOnly({"min", "max", "en", "zh"});
    for (const char* side : {"min", "max"}) {
      if (!table.has(side)) continue;
      (side == std::string_view("min") ? option.covers.min : option.covers.max) =
          table.at(side, [&] { return parseNumber(table.text(side)); });
    }
  } else {
    table.allowOnly({"is", "en", "zh"});
    table.require({"is"});
    option = table.at("is", [&] { return optionFor(step, table.text("is")); });
  }
  if (!table.label().empty()) option.label = table.label();
  return option;
}

void readOptions(const LessonTable& table, LessonStep& step) {
  if (!table.has("choices")) step.options = namedOptions(step);
  for (const toml::node* node : table.items("choices")) {
    const Option& option = step.options.emplace_back(readOption(table, "choices", *node, step));
    if (option.label.empty() && option.term.empty())
      table.fail("choices", Text::tr("Expected a \"%1\".").arg("en"));
  }
  if (step.options.size() < 2 || step.options.size() > kMostOptions)
    table.fail("choices", Text::tr("Expected from 2 to %1 choices.").arg(kMostOptions));
}

std::vector<Alteration> readAlterations(const LessonTable& step, std::string_view key) {
  std::vector<Alteration> alterations;
  for (const LessonTable& table : step.tables(key)) {
    table.allowOnly(key == "design"
                        ? std::vector<std::string>{"id", "en", "zh", "set", "java", "changed_java"}
                        : std::vector<std::string>{"id", "en", "zh", "set"});
    if (key == "design") table.require({"id"});
    if (table.label().empty()) table.require({"en"});
    alterations.push_back({canonicalName(table.text("id")), table.label(), table.texts("set"),
                           table.java(), table.java("changed_java")});
  }
  if (alterations.size() > kMostColumns)
    step.fail(key, Text::tr("Expected from 1 to %1 of these.").arg(kMostColumns));
  return alterations;
}

void readDesigns(const LessonTable& table, LessonStep& step) {
  table.require({"design"});
  step.designs = readAlterations(table, "design");
  step.troubles = readAlterations(table, "trouble");
  step.ranksDataFirst = table.has("rank") && table.oneOf("rank", {"harmed", "wrong_data"}) == 1;
  if (!table.has("show")) {
    step.exhibit = step.troubles.empty() ? Exhibit::table : Exhibit::grid;
    step.columns = table.texts("columns");
    for (const std::string& metric : step.columns) requireMetric(table, "columns", metric);
    return;
  }
  table.oneOf("show", {"search"});
  step.exhibit = Exhibit::search;
  std::vector<std::string> names;
  for (const DisturbanceKind kind : kDisturbanceKinds) names.emplace_back(describe(kind).name);
  for (const std::string& column : table.texts("columns")) {
    const auto found = std::ranges::find(names, canonicalName(column));
    if (found == names.end()) table.fail("columns", unknownName(column, names));
    step.kinds.push_back(static_cast<DisturbanceKind>(found - names.begin()));
  }
}

void readAsked(const LessonTable& table, LessonStep& step) {
  const std::vector<std::string> words{"outcome", "told", "harmed"};
  const std::string ask = canonicalName(table.text("ask"));
  if (const auto word = std::ranges::find(words, ask); word != words.end()) {
    step.asked = static_cast<Asked>(word - words.begin() + 1);
  } else {
    requireMetric(table, "ask", ask, words);
    step.metric = ask;
  }
  if (step.comparesDesigns()) return readDesigns(table, step);
  for (const char* key : {"design", "trouble", "columns", "rank"}) {
    if (table.has(key)) table.fail(key, Text::tr(R"(This goes only with ask = "harmed".)"));
  }
  if (table.has("show"))
    step.exhibit = static_cast<Exhibit>(table.oneOf("show", {"timeline", "outcomes", "layers"}));
}

Showing readShowing(const LessonTable& table, const LessonStep& step, const Scenario& scenario) {
  table.require({"answer", "reveal"});
  Showing showing{
      table.altered(scenario, "expect", table.goals()), {}, table.wording("reveal"), table.java()};
  for (const toml::node* node : table.items("answer")) {
    const Answers one = readOption(table, "answer", *node, step).covers;
    std::ranges::copy(one.names, std::back_inserter(showing.stated.names));
    showing.stated.min = one.min;
    showing.stated.max = one.max;
  }
  for (const Alteration& design : step.designs) {
    const Scenario designed = table.altered(scenario, "design", design.set);
    for (const Alteration& trouble : step.troubles) table.altered(designed, "trouble", trouble.set);
  }
  if (std::cmp_greater(indexOf(step.intent), intentCount(scenario)))
    table.fail("intent", Text::tr("Expected a number from 1 to %1.").arg(intentCount(scenario)));
  return showing;
}

void readChange(const LessonTable& table, LessonStep& step) {
  table.allowOnly({"label", "set", "expect", "answer", "reveal", "java"});
  if (table.wording("label").empty())
    table.fail("label", Text::tr("Expected a \"%1\".").arg("label"));
  const Assignments set = table.texts("set");
  if (set.empty()) table.fail("set", Text::tr("Expected a \"%1\".").arg("set"));
  Scenario base = step.before.scenario;
  base.goals.clear();
  step.after = readShowing(table, step, table.altered(base, "set", set));
  if (!table.has("java")) step.after.java = step.before.java;
  step.change = table.wording("label");
  step.control = canonicalName(trimmed(set.front().substr(0, set.front().find('='))));
  if (handlerOfFileKey(step.control) != nullptr || step.control == kServiceKeys.code.key ||
      step.control == kConsumerKeys.code.key)
    return step.control.clear();
  // A layer that the change declares is switched on and off.
  if (step.control.starts_with(kLayerTables) && step.control.ends_with(".kind"))
    step.control.replace(step.control.rfind('.') + 1, std::string::npos, enabledSetting().key);
  const SettingAddress address = table.at(
      "set", [&] { return resolveKey(table.catalogue().of(step.after.scenario), step.control); });
  // A delay is edited whole.
  if (!address.delayPart.empty()) step.control.erase(step.control.rfind('.'));
  // A list of steps shows better as code than in a field.
  if (address.setting != nullptr && address.setting->type == ValueType::names) step.control.clear();
}

LessonStep readStep(const LessonTable& table) {
  table.allowOnly({"title",  "setup",  "code",   "question", "scenario", "file",
                   "set",    "expect", "intent", "show",     "ask",      "choices",
                   "answer", "reveal", "design", "trouble",  "columns",  "hide_after",
                   "change", "java",   "notes",  "rank"});
  table.require({"title", "question", "ask"});
  LessonStep step;
  step.line = table.line();
  step.title = table.wording("title");
  step.setup = table.wording("setup");
  step.notes = table.wording("notes");
  step.code = table.text("code");
  step.question = table.wording("question");
  if (table.has("intent")) {
    const std::int64_t intent =
        table.at("intent", [&] { return parseCount(table.text("intent")); });
    step.intent = static_cast<IntentId>(std::min<std::int64_t>(intent, UINT32_MAX));
  }
  if (table.has("hide_after")) {
    step.hiddenAfter =
        Instant(table.at("hide_after", [&] { return parseDuration(table.text("hide_after")); }));
  }
  readAsked(table, step);
  readOptions(table, step);
  step.before = readShowing(table, step, table.scenario());
  step.after = step.before;
  if (table.has("change")) readChange(table.table("change"), step);
  return step;
}

}  // namespace

Lesson readLesson(const LessonTable& file) {
  file.allowOnly({"format", "title", "takeaway", "java", "step", "exercise"});
  file.require({"title"});
  Lesson lesson{{}, file.wording("takeaway"), file.java()};
  for (const LessonTable& step : file.tables("step")) lesson.steps.push_back(readStep(step));
  if (lesson.steps.empty()) file.fail("step", Text::tr("Expected a \"%1\".").arg("step"));
  return lesson;
}

}  // namespace idemsim
