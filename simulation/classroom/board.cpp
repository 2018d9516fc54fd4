#include "simulation/classroom/board.h"

#include <algorithm>

#include "simulation/scenario/reader.h"
#include "simulation/workshop/alteration.h"
#include "simulation/workshop/code_judge.h"

namespace idemsim {
namespace {

Mark markOf(const AnswerEntry& answer, const KeptJudgement& kept, std::vector<JudgedCase> cases) {
  cases.resize(kept.cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (!kept.cases[i].passed) cases[i].misses = {Text::verbatim(kept.cases[i].words.english)};
  }
  return {.file = {},
          .variant = answer.variant,
          .judgement = {std::move(cases), {Text::verbatim(kept.notes.english)}},
          .error = answer.result.empty() ? Text::tr("It has not been judged yet.")
                                         : Text::verbatim(kept.error.english),
          .exercise = answer.exercise,
          .author = answer.author.name};
}

}  // namespace

bool hasPassed(const AnswerEntry& answer) {
  return answer.result == describe(MarkResult::passed).name;
}

Text Board::standingOf(const BoardRow& row) const {
  if (!row.answer) return Text::tr("No answer yet");
  for (const MarkResult result : enumeratorsThrough<MarkResult::error>()) {
    if (describe(result).name == row.answer->result) return describe(result).label;
  }
  return Text::tr("Being judged");
}

Text Board::stuckOn(const BoardRow& row, LessonLanguage language) const {
  const std::size_t place =
      row.answer ? row.answer->firstFailedCase.value_or(cases.size()) : cases.size();
  return place < cases.size() ? cases[place].name(language) : Text();
}

Text Board::summary(LessonLanguage language) const {
  std::size_t passed = 0;
  std::vector<std::size_t> stuck(cases.size());
  for (const BoardRow& row : rows) {
    if (row.answer && hasPassed(*row.answer)) ++passed;
    if (!stuckOn(row, language).empty()) ++stuck[*row.answer->firstFailedCase];
  }
  Text count = Text::tr("%1 of %2 passed.").arg(passed).arg(rows.size());
  const auto most = std::ranges::max_element(stuck);
  if (most == stuck.end() || *most == 0) return count;
  return sentences(
      {count, Text::tr("The case that stops most: %1 (%2).")
                  .arg(cases[static_cast<std::size_t>(most - stuck.begin())].name(language))
                  .arg(*most)});
}

Board boardOf(const Classroom& room, const Chapter& chapter) {
  Board board{casesOf(*chapter.exercise())};
  std::map<AttendeeId, std::vector<AnswerEntry>> answers;
  for (AnswerEntry& each : room.file().answersTo(chapter.id))
    answers[each.author.id].push_back(std::move(each));
  for (const Attendee& attendee : room.file().attendees()) {
    BoardRow row{
        attendee, {}, answers[attendee.id].size(), room.file().hintsShown(chapter.id, attendee.id)};
    for (const AnswerEntry& each : answers[attendee.id]) {
      if (!row.answer || hasPassed(each) || !hasPassed(*row.answer)) row.answer = each;
    }
    board.rows.push_back(std::move(row));
  }
  return board;
}

std::pair<Scenario, IntentId> exampleOf(const Classroom& room, const AnswerEntry& answer) {
  const auto parsed = [&](const std::string& text) {
    return parseScenario(text, {}, room.catalogue()).scenario;
  };
  const AnswerBody body = room.file().bodyOf(answer.id);
  const std::vector<KeptCase> cases = readJudgement(body.judgement).cases;
  const std::size_t place = answer.firstFailedCase.value_or(0);
  if (place < cases.size() && !cases[place].scenario.empty())
    return {parsed(cases[place].scenario), cases[place].intent};
  const Exercise& exercise = room.exerciseOf(answer);
  if (exercise.kind == ExerciseKind::diagnose)
    return {unlabelled(exercise.variants.front().start), static_cast<IntentId>(place + 1)};
  return {exercise.kind == ExerciseKind::code ? withScript(exercise, {{}, body.text})
                                              : parsed(body.text),
          IntentId::none};
}

TableSource classMarks(const Classroom& room) {
  std::vector<Mark> marks;
  const Exercise* first = nullptr;
  for (const Chapter& chapter : room.course().chapters) {
    if (chapter.exercise() == nullptr) continue;
    const Board board = boardOf(room, chapter);
    for (const BoardRow& row : board.rows) {
      if (!row.answer) continue;
      if (first == nullptr) first = chapter.exercise();
      marks.push_back(markOf(
          *row.answer, readJudgement(room.file().bodyOf(row.answer->id).judgement), board.cases));
    }
  }
  if (first == nullptr) throw BadInput(Text::tr("Nobody has sent an answer yet."));
  return markTables(*first, std::move(marks));
}

}  // namespace idemsim
