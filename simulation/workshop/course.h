#pragma once

// A workshop as plain values. docs/workshop.md describes the files that they are read from.

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "simulation/scenario/scenario.h"
#include "simulation/search/disturbance.h"
#include "simulation/trace/events.h"
#include "simulation/trace/vocabulary.h"

namespace idemsim {

enum class LessonLanguage : std::uint8_t { english, chinese };

// An author's words, in Markdown. A language that is missing falls back on the other.
struct Wording {
  const std::string& in(LessonLanguage language) const {
    return english.empty() || (language == LessonLanguage::chinese && !chinese.empty()) ? chinese
                                                                                        : english;
  }
  bool empty() const { return english.empty() && chinese.empty(); }

  std::string english{};
  std::string chinese{};
};

// "KEY=VALUE", as `--set` takes them.
using Assignments = std::vector<std::string>;

// A named change to a scenario: a design, a kind of trouble, or one case of an exercise.
struct Alteration {
  std::string id{};
  Wording label{};
  Assignments set{};
  std::string java{};  // Of a step's design, before the step's change and after it.
  std::string changedJava{};
};

// Some of the answers that a question can have: by name, or numbers within bounds.
struct Answers {
  std::vector<std::string> names{};
  std::optional<double> min{};
  std::optional<double> max{};
};

struct Option {
  Answers covers{};
  Wording label{};
  Text term{};  // The program's own words, where the author gave none.
};

enum class Asked : std::uint8_t { metric, outcome, told, least_harmed };
enum class Exhibit : std::uint8_t { timeline, outcomes, layers, grid, table, search };

// A step before its change, or after it. The scenario's goals are further claims for `check`.
struct Showing {
  Scenario scenario;
  Answers stated;  // Only `check` reads this: what is shown comes from a run.
  Wording reveal;
  std::string java{};  // The handler as people write it. Its Lua comes from the scenario.
};

struct LessonStep {
  bool comparesDesigns() const { return asked == Asked::least_harmed; }
  bool hasChange() const { return !change.empty(); }

  Wording title;
  Wording setup;
  Wording notes;  // For the speaker.
  std::string code;
  Wording question;
  Asked asked = Asked::metric;
  std::string metric;
  std::vector<Option> options;
  IntentId intent = IntentId::none;  // None for the one that fared worst.
  Exhibit exhibit = Exhibit::timeline;
  std::optional<Instant> hiddenAfter;  // Until the reveal.
  std::vector<Alteration> designs;
  std::vector<Alteration> troubles;
  std::vector<std::string> columns;    // Metrics, for a table of designs.
  std::vector<DisturbanceKind> kinds;  // The columns of a search; all if empty.
  bool ranksDataFirst = false;         // Wrong data outweighs any amount of other harm.
  Showing before;
  Showing after;  // The same, if there is no change.
  Wording change;
  std::string control;  // The key that the change sets first, unless that is code.
  int line = 0;
};

struct Lesson {
  std::vector<LessonStep> steps;
  Wording takeaway;
  std::string java{};  // The code to remember.
};

enum class ExerciseKind : std::uint8_t { diagnose, design, breaking, code };

// What a learner says of one ticket, or what its trace does.
struct Diagnosis {
  std::string cause{};
  std::optional<bool> orderExists{};

  bool operator==(const Diagnosis&) const = default;
};

struct SupportTicket {
  Wording text;
  Diagnosis stated;
};

// One starting point of an exercise.
struct Variant {
  std::string id;
  Wording label;
  Scenario start;
  std::vector<Scenario> solutions;
  std::vector<Scenario> wrongAnswers{};  // Tempting ones, which must fail.
};

struct Exercise {
  ExerciseKind kind = ExerciseKind::design;
  Wording task;
  std::vector<Wording> hints;  // From the faintest to the plainest.
  Wording debrief;
  Wording notes;
  std::vector<Variant> variants;  // At least one.
  std::string chosenBy;           // The key whose value tells which variant a file is for.

  std::vector<std::string> editable;  // Keys, or whole tables.
  std::vector<Alteration> cases;      // With their goals, as "expect." assignments.
  std::vector<std::int64_t> seeds;

  Role handler = Role::service;  // The one that is written in code.
  std::string java;              // What its starting point restates.
  int faults = 0;
  Duration horizon;  // With no wait longer than this, a search may find no harm of any kind.

  std::vector<Alteration> causes;
  std::vector<SupportTicket> tickets;  // The nth is about intent n.
};

struct Chapter {
  const Lesson* lesson() const { return std::get_if<Lesson>(&body); }
  const Exercise* exercise() const { return std::get_if<Exercise>(&body); }

  std::string id;    // Its file's name without the ending.
  std::string file;  // As messages name it.
  int number = 0;    // Lessons and exercises are each counted from 1.
  Wording title;
  std::variant<Lesson, Exercise> body;
};

// A selection of a course that fits a length of time.
struct CoursePath {
  std::string id;
  Wording label;
  // By place: a chapter, and its step or 0 for an exercise.
  std::set<std::pair<std::size_t, std::size_t>> parts{};
};

struct CourseListing {
  std::string name;
  std::string text;
};

struct Course {
  Wording title;
  Wording intro;
  Wording appendix;  // The handout's last pages.
  std::vector<Chapter> chapters;
  std::optional<Scenario> system{};  // Drawn beside the intro.
  std::vector<CoursePath> paths{};
  std::vector<CourseListing> listings{};  // Files to take home, printed in the handout.
};

}  // namespace idemsim
