#include <algorithm>

#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"
#include "simulation/workshop/diagnosis.h"
#include "simulation/workshop/lesson_table.h"

namespace idemsim {
namespace {

std::vector<Scenario> readSolutions(const LessonTable& table, const Scenario& start) {
  std::vector<Scenario> solutions;
  for (const toml::node* node : table.items("solutions")) {
    if (!node->is_array())
      table.fail("solutions", Text::tr(R"(Expected a list of lists, as in [["lock.ttl=9s"]].)"));
    const RawValue set = table.at("solutions", [&] { return rawFromToml(*node); });
    solutions.push_back(table.altered(start, "solutions", std::get<RawList>(set)));
  }
  if (solutions.empty()) table.fail("solutions", Text::tr("Expected a \"%1\".").arg("solutions"));
  return solutions;
}

void readVariants(const LessonTable& file, Exercise& exercise) {
  const Scenario base = file.scenario();
  for (const LessonTable& table : file.tables("variant")) {
    table.allowOnly({"id", "en", "zh", "set", "solutions"});
    table.require({"id"});
    const Scenario start = table.altered(base, "set", table.texts("set"));
    exercise.variants.push_back(
        {table.text("id"), table.label(), start, readSolutions(table, start)});
  }
  if (exercise.variants.empty())
    exercise.variants.push_back({{}, {}, base, readSolutions(file, base)});
  if (exercise.variants.size() == 1) return;

  file.require({"chosen_by"});
  exercise.chosenBy = file.text("chosen_by");
  std::set<std::string> values;
  for (const Variant& variant : exercise.variants) {
    const auto value = [&] {
      return typedValue(variant.start, file.catalogue(), exercise.chosenBy);
    };
    if (!values.insert(file.at("chosen_by", value)).second)
      file.fail("chosen_by", Text::tr("Expected a key that differs in every variant."));
  }
}

void readEditable(const LessonTable& file, Exercise& exercise) {
  for (const std::string& typed : file.texts("editable")) {
    const std::string key = canonicalName(typed);
    for (const Variant& variant : exercise.variants) {
      const Catalogue& whole = file.catalogue().of(variant.start);
      const Section* section = whole.section(key);
      if (section == nullptr)
        section = file.at("editable", [&] { return resolveKey(whole, key).section; });
      if (section->list || section->name.empty() || section->name == "limits")
        file.fail("editable",
                  Text::tr("\"%1\" belongs to the exercise, and stays locked.").arg(key));
    }
    exercise.editable.push_back(key);
  }
}

void readCases(const LessonTable& file, Exercise& exercise) {
  for (const Variant& variant : exercise.variants)
    file.altered(variant.start, "expect", file.goals());
  for (const LessonTable& table : file.tables("case")) {
    table.allowOnly({"en", "zh", "set", "expect"});
    Assignments set = table.texts("set");
    std::ranges::copy(file.goals(), std::back_inserter(set));
    std::ranges::copy(table.goals(), std::back_inserter(set));
    for (const Variant& variant : exercise.variants) {
      // Code is held to doing no harm, goals or none.
      if (table.altered(variant.start, "set", set).goals.empty() &&
          exercise.kind != ExerciseKind::code)
        table.require({"expect"});
    }
    exercise.cases.push_back({{}, table.label(), set});
  }
  for (const std::string& seed : file.texts("seeds")) {
    const Value value = file.at("seeds", [&] { return parseValue(settings::kSeed, seed); });
    exercise.seeds.push_back(std::get<std::int64_t>(value));
  }
}

void readDesign(const LessonTable& file, Exercise& exercise) {
  readVariants(file, exercise);
  file.require({"editable"});
  readEditable(file, exercise);
  readCases(file, exercise);
  if (exercise.cases.empty()) file.fail("case", Text::tr("Expected a \"%1\".").arg("case"));
}

void readCodeExercise(const LessonTable& file, Exercise& exercise) {
  constexpr int kMostFaultsJudged = 2;
  const bool ofConsumer =
      file.has("handler") && file.oneOf("handler", {"service", "consumer"}) == 1;
  const HandlerKeys& handler = ofConsumer ? kConsumerKeys : kServiceKeys;
  const Scenario start = file.scenario();
  if (!handler.isCodeIn(start))
    file.fail(file.has("file") ? "file" : "scenario",
              Text::tr("Expected a \"%1\".").arg(handler.code.key));
  const auto scripts = [&](std::string_view key) {
    std::vector<Scenario> answers;
    for (const std::string& name : file.texts(key))
      answers.push_back(file.altered(start, key, {std::string(handler.table) + ".file=" + name}));
    return answers;
  };
  exercise.handler = handler.role;
  exercise.editable = {std::string(handler.code.key)};
  exercise.java = file.java();
  exercise.variants.push_back({{}, {}, start, scripts("solutions"), scripts("wrong")});
  if (exercise.variants.front().solutions.empty())
    file.fail("solutions", Text::tr("Expected a \"%1\".").arg("solutions"));
  exercise.faults = file.has("faults") ? static_cast<int>(file.oneOf("faults", {"1", "2"})) + 1
                                       : kMostFaultsJudged;
  exercise.horizon = file.has("horizon")
                         ? file.at("horizon", [&] { return parseDuration(file.text("horizon")); })
                         : 10_s;
  readCases(file, exercise);
}

void readTickets(const LessonTable& file, Exercise& exercise) {
  const Scenario scenario = file.scenario();
  exercise.variants.push_back({{}, {}, scenario, {}});
  file.require({"cause", "ticket"});
  const std::vector<std::string> known = ticketCauses(file.catalogue());
  std::vector<std::string> offered;
  for (const LessonTable& table : file.tables("cause")) {
    table.allowOnly({"is", "en", "zh"});
    offered.push_back(known[table.oneOf("is", known)]);
    exercise.causes.push_back({offered.back(), table.label()});
  }
  for (const LessonTable& table : file.tables("ticket")) {
    table.allowOnly({"text", "cause", "order"});
    table.require({"text", "cause", "order"});
    exercise.tickets.push_back(
        {table.wording("text"),
         {offered[table.oneOf("cause", offered)], table.oneOf("order", {"false", "true"}) == 1}});
  }
  if (exercise.tickets.empty() || std::ssize(exercise.tickets) > intentCount(scenario))
    file.fail("ticket", Text::tr("Expected from 1 to %1 of these.").arg(intentCount(scenario)));
}

}  // namespace

Exercise readExercise(const LessonTable& file) {
  Exercise exercise;
  exercise.kind =
      static_cast<ExerciseKind>(file.oneOf("exercise", {"diagnose", "design", "break", "code"}));
  const EnumArray<ExerciseKind::code, std::vector<std::string>> ownKeys{
      {{{"cause", "ticket", "set"},
        {"editable", "expect", "seeds", "case", "solutions", "variant", "chosen_by", "set"},
        {"solutions", "variant", "chosen_by", "set"},
        {"handler", "java", "faults", "horizon", "expect", "case", "solutions", "wrong", "set"}}}};
  std::vector<std::string> keys{"format",  "exercise", "title", "task", "hints",
                                "debrief", "scenario", "file",  "notes"};
  std::ranges::copy(ownKeys[exercise.kind], std::back_inserter(keys));
  file.allowOnly(keys);
  file.require({"title", "task"});
  exercise.task = file.wording("task");
  exercise.debrief = file.wording("debrief");
  exercise.notes = file.wording("notes");
  for (const LessonTable& hint : file.tables("hints")) {
    hint.allowOnly({"en", "zh"});
    exercise.hints.push_back(hint.label());
  }
  switch (exercise.kind) {
    case ExerciseKind::diagnose: readTickets(file, exercise); break;
    case ExerciseKind::design: readDesign(file, exercise); break;
    case ExerciseKind::breaking: readVariants(file, exercise); break;
    case ExerciseKind::code: readCodeExercise(file, exercise); break;
  }
  return exercise;
}

}  // namespace idemsim
