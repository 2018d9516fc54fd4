#include "simulation/workshop/lesson_table.h"

#include <algorithm>

#include "simulation/kernel/words.h"
#include "simulation/scenario/file_assignment.h"
#include "simulation/scenario/reader.h"
#include "simulation/workshop/alteration.h"
#include "simulation/workshop/code_change.h"

namespace idemsim {

const TomlEntry* LessonTable::find(std::string_view key) const {
  const auto found = std::ranges::find(entries_, key, &TomlEntry::name);
  return found == entries_.end() ? nullptr : &*found;
}

void LessonTable::fail(std::string_view key, const Text& message) const {
  const TomlEntry* entry = find(key);
  const int line = std::max(1, entry != nullptr ? entry->line : line_);
  throw BadInput({{message, std::string(key), source_->file, line}});
}

void LessonTable::allowOnly(const std::vector<std::string>& keys) const {
  for (const TomlEntry& entry : entries_) {
    if (std::ranges::find(keys, entry.name) == keys.end())
      fail(entry.name, unknownName(entry.name, keys));
  }
}

void LessonTable::require(std::initializer_list<std::string_view> keys) const {
  for (const std::string_view key : keys) {
    if (!has(key)) fail(key, Text::tr("Expected a \"%1\".").arg(key));
  }
}

std::string LessonTable::text(std::string_view key) const {
  if (!has(key)) return {};
  const RawValue raw = at(key, [&] { return rawFromToml(*find(key)->node); });
  if (const auto* text = std::get_if<std::string>(&raw)) return *text;
  fail(key, Text::tr("Expected text, a number, true or false."));
}

std::vector<std::string> LessonTable::texts(std::string_view key) const {
  if (!has(key)) return {};
  if (!find(key)->node->is_array()) return {text(key)};
  return std::get<RawList>(at(key, [&] { return rawFromToml(*find(key)->node); }));
}

std::string LessonTable::fileText(std::string_view key, const std::string& name) const {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  std::string words = at(key, [&] { return source_->folder.read(name); });
  if (words.starts_with(kByteOrderMark)) words.erase(0, kByteOrderMark.size());
  std::erase(words, '\r');
  return words;
}

std::string LessonTable::java(std::string_view key) const {
  constexpr std::ptrdiff_t kMostLines = 200;
  std::string code;
  for (const std::string& name : texts(key)) {
    const std::size_t hash = name.rfind('#');
    const std::string source = fileText(key, name.substr(0, hash));
    code += hash == std::string::npos
                ? source
                : at(key, [&] { return methodBody(source, name.substr(hash + 1)); });
  }
  if (std::ranges::count(code, '\n') > kMostLines)
    fail(key, Text::tr("Expected at most %1 lines. Name one method, as in Shop.java#order.")
                  .arg(kMostLines));
  return code;
}

std::string LessonTable::prose(std::string_view key) const {
  std::string words = text(key);
  if (canonicalName(words).ends_with(".md") && words.find(' ') == std::string::npos)
    return fileText(key, words);
  std::erase(words, '\r');
  return words;
}

Wording LessonTable::wording(std::string_view key) const {
  if (!has(key) || !find(key)->node->is_table()) return {prose(key)};
  const LessonTable languages = table(key);
  languages.allowOnly({"en", "zh"});
  return languages.label();
}

Wording LessonTable::label() const { return {prose("en"), prose("zh")}; }

std::vector<const toml::node*> LessonTable::items(std::string_view key) const {
  if (!has(key)) return {};
  const toml::array* array = find(key)->node->as_array();
  if (array == nullptr) return {find(key)->node};
  std::vector<const toml::node*> nodes;
  for (const toml::node& node : *array) nodes.push_back(&node);
  return nodes;
}

LessonTable LessonTable::tableAt(std::string_view key, const toml::node& node) const {
  if (!node.is_table()) fail(key, Text::tr("Expected a table, headed [%1].").arg(key));
  return {*source_, *node.as_table()};
}

std::vector<LessonTable> LessonTable::tables(std::string_view key) const {
  std::vector<LessonTable> found;
  for (const toml::node* node : items(key)) found.push_back(tableAt(key, *node));
  return found;
}

LessonTable LessonTable::table(std::string_view key) const {
  require({key});
  return tableAt(key, *find(key)->node);
}

std::size_t LessonTable::oneOf(std::string_view key, const std::vector<std::string>& names) const {
  const auto found = std::ranges::find(names, canonicalName(text(key)));
  if (found == names.end()) fail(key, unknownName(text(key), names));
  return static_cast<std::size_t>(found - names.begin());
}

CodeFiles LessonTable::scriptsIn(const std::string& folder) const {
  return [&course = source_->folder, folder](const std::string& script) -> CodeFile {
    return {course.shownName(folder + script), course.read(folder + script)};
  };
}

Scenario LessonTable::inlineScenario() const {
  try {
    return parseScenario("format = 1\n" + text("scenario"), source_->file, catalogue(),
                         scriptsIn({}))
        .scenario;
  } catch (const BadInput& bad) {
    // Counted back from the closing quotes, since TOML drops a newline after the opening ones.
    const auto lastLine = static_cast<int>(find("scenario")->node->source().end.line);
    const auto newlines = static_cast<int>(std::ranges::count(text("scenario"), '\n'));
    std::vector<Problem> problems = bad.problems();
    for (Problem& problem : problems) {
      if (problem.file == source_->file) problem.line += lastLine - newlines - 2;
    }
    throw BadInput(problems);
  }
}

Scenario LessonTable::scenario() const {
  if (has("scenario") == has("file"))
    fail("scenario", Text::tr(R"(Expected either a "scenario" or a "file".)"));
  const auto fromFile = [&] {
    const std::string name = text("file");
    const LessonFolder& folder = source_->folder;
    const CodeFiles beside = scriptsIn(name.substr(0, name.rfind('/') + 1));
    return parseScenario(folder.read(name), folder.shownName(name), catalogue(), beside).scenario;
  };
  return altered(has("file") ? at("file", fromFile) : inlineScenario(),
                 has("set") ? "set" : "scenario", texts("set"));
}

Assignments LessonTable::goals() const {
  Assignments goals = texts("expect");
  for (std::string& goal : goals) goal.insert(0, "expect.");
  return goals;
}

Scenario LessonTable::altered(Scenario base, std::string_view key,
                              const Assignments& assignments) const {
  return at(key, [&] {
    for (const std::string& assignment : assignments)
      applyAssignmentOrFile(base, catalogue(), assignment, scriptsIn({}));
    return idemsim::altered(std::move(base), catalogue(), {});
  });
}

}  // namespace idemsim
