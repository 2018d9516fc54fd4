#pragma once

// Judges an exercise by running it. Only what the learner may edit is taken from their scenario and
// grafted onto the exercise's own, so its faults and goals are locked whatever their file says.

#include <optional>
#include <vector>

#include "simulation/workshop/course.h"
#include "simulation/world/run.h"

namespace idemsim {

// One case of a design, one ticket, or the one run of an attempt to break a design.
struct JudgedCase {
  bool passed() const { return misses.empty(); }
  Text name(LessonLanguage language) const {
    return label.empty() ? term : Text::verbatim(label.in(language));
  }

  Wording label{};
  std::vector<Text> misses{};
  // What to open on the timeline. No intent if the run passed a limit.
  Scenario scenario{};
  IntentId intent = IntentId::none;
  Text term{};    // The label of a case that the program adds.
  Text remark{};  // What a pass rests on.
};

struct Judgement {
  std::size_t casesPassed() const;
  bool passed() const { return casesPassed() == cases.size(); }

  std::vector<JudgedCase> cases{};
  std::vector<Text> notes{};
};

// With their labels only, in the order that they are judged.
std::vector<JudgedCase> casesOf(const Exercise& exercise);

// The variant that a learner's file is for. Throws BadInput if there is none.
const Variant& variantOf(const Exercise& exercise, const Scenario& attempt,
                         const Catalogue& catalogue);

// The start, with the attempt's editable parts.
Scenario grafted(const Exercise& exercise, const Scenario& start, const Scenario& attempt,
                 const Catalogue& catalogue);

// Faults, incidents, further clicks and reloads.
std::size_t disturbanceCount(const Scenario& scenario);

// Runs one case, and adds the goals that it misses. Null if the run passed a limit.
std::optional<Metrics> runCase(JudgedCase& judged, const Catalogue& catalogue,
                               const Control& control);

// For all but diagnosing. Throws BadInput if the learner's settings conflict.
Judgement judgeAttempt(const Exercise& exercise, const Scenario& attempt,
                       const Catalogue& catalogue, const Control& control = {});

}  // namespace idemsim
