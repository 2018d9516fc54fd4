#pragma once

// How a class stands on an exercise.

#include "simulation/classroom/classroom.h"
#include "simulation/classroom/kept_judgement.h"

namespace idemsim {

struct BoardRow {
  Attendee attendee;
  // The answer that counts: the last that passed, or else the last.
  std::optional<AnswerEntry> answer{};
  std::size_t tries = 0;
  std::size_t hints = 0;
};

struct Board {
  // "7 of 20 have passed. Most are stuck on: Any two faults (5)."
  Text summary(LessonLanguage language) const;
  Text standingOf(const BoardRow& row) const;
  // The first case that it fails; empty if there is none.
  Text stuckOn(const BoardRow& row, LessonLanguage language) const;

  std::vector<JudgedCase> cases;
  std::vector<BoardRow> rows{};  // Everyone, in the order that they joined.
};

bool hasPassed(const AnswerEntry& answer);
Board boardOf(const Classroom& room, const Chapter& chapter);

// What to open in Explore: its first failed case, or else its first. One that could not be judged,
// or has not been yet, is opened as it was sent. Throws BadInput.
std::pair<Scenario, IntentId> exampleOf(const Classroom& room, const AnswerEntry& answer);

// A mark for each answer that counts, in the order of the course. Throws BadInput if there is none.
TableSource classMarks(const Classroom& room);

}  // namespace idemsim
