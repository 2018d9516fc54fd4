#pragma once

// One TOML table of a course's file. Every method throws BadInput with the file, line and key.

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/kernel/problem.h"
#include "simulation/scenario/catalogue.h"
#include "simulation/scenario/code_files.h"
#include "simulation/scenario/toml_input.h"
#include "simulation/workshop/course.h"
#include "simulation/workshop/folder.h"

namespace idemsim {

struct LessonSource {
  const LessonFolder& folder;
  const Catalogue& catalogue;
  std::string file;
};

class LessonTable {
 public:
  LessonTable(const LessonSource& source, const toml::table& table)
      : source_(&source), entries_(entriesOf(table)), line_(lineOf(table)) {}

  const Catalogue& catalogue() const { return source_->catalogue; }
  int line() const { return line_; }
  bool has(std::string_view key) const { return find(key) != nullptr; }
  void allowOnly(const std::vector<std::string>& keys) const;
  void require(std::initializer_list<std::string_view> keys) const;

  // Each of these is empty where the key is absent.
  std::string text(std::string_view key) const;
  std::vector<std::string> texts(std::string_view key) const;
  // Text, a table of `en` and `zh`, or in either place the name of a Markdown file.
  Wording wording(std::string_view key) const;
  // This table's own `en` and `zh`.
  Wording label() const;
  std::vector<const toml::node*> items(std::string_view key) const;
  std::vector<LessonTable> tables(std::string_view key) const;
  LessonTable table(std::string_view key) const;
  LessonTable tableAt(std::string_view key, const toml::node& node) const;
  // The key's place among the names.
  std::size_t oneOf(std::string_view key, const std::vector<std::string>& names) const;

  // The text of a file of the course, whose name is at the key or among its names.
  std::string fileText(std::string_view key, const std::string& name) const;
  // `java`: a whole file, or with "FILE#name" the body of one method.
  std::string java(std::string_view key = "java") const;

  // From `scenario` or `file`, with `set` applied.
  Scenario scenario() const;
  // `expect` as assignments.
  Assignments goals() const;
  // The base with the assignments applied, ready to run. A problem is laid at the key.
  // "service.file=NAME" takes a handler from a file of the course.
  Scenario altered(Scenario base, std::string_view key, const Assignments& assignments) const;

  [[noreturn]] void fail(std::string_view key, const Text& message) const;
  // Lays at the key any problem that has no place of its own.
  template <class Action>
  auto at(std::string_view key, const Action& action) const {
    try {
      return action();
    } catch (const BadInput& bad) {
      if (bad.problems().front().line > 0) throw;
      fail(key, bad.problems().front().located());
    }
  }

 private:
  static int lineOf(const toml::node& node) { return static_cast<int>(node.source().begin.line); }
  const TomlEntry* find(std::string_view key) const;
  std::string prose(std::string_view key) const;
  Scenario inlineScenario() const;
  CodeFiles scriptsIn(const std::string& folder) const;

  const LessonSource* source_;
  std::vector<TomlEntry> entries_;
  int line_;
};

Lesson readLesson(const LessonTable& file);
Exercise readExercise(const LessonTable& file);

}  // namespace idemsim
