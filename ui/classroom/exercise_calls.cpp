#include "simulation/classroom/board.h"
#include "simulation/classroom/time_limit.h"
#include "simulation/replay/replay.h"
#include "simulation/scenario/reader.h"
#include "simulation/workshop/answer_label.h"
#include "ui/classroom/answer_form.h"
#include "ui/classroom/class_call.h"
#include "ui/handout/lesson_words.h"
#include "ui/web/course_json.h"
#include "ui/web/episode_json.h"

namespace idemsim {

WebJson workJson(const ClassCall& call, const Chapter& chapter) {
  const ClassFile& file = call.room.file();
  WebJson work{{"hints", hintsJson(*chapter.exercise(), file.hintsShown(chapter.id, call.who.id))},
               {"answers", WebJson::object()}};
  for (const AnswerEntry& each : file.answersBy(call.who.id)) {
    if (each.exercise != chapter.id) continue;
    WebJson& latest = work["answers"][each.variant] = {{"id", each.id}, {"result", each.result}};
    if (!each.result.empty()) continue;
    if (const auto ahead = call.room.placeInQueue(each.id)) {
      latest["ahead"] = *ahead;
    } else {
      latest["result"] = file.answer(each.id)->result;  // It may have been judged just now.
    }
  }
  return work;
}

WebResponse postHint(const ClassCall& call) {
  call.room.showHints(call.exercise(), call.who.id, call.number("count", INT32_MAX));
  return jsonResponse();
}

WebResponse postForm(const ClassCall& call) {
  return jsonResponse(fieldsJson(*call.exercise().exercise(), call.body, call.room.catalogue()));
}

WebResponse postAnswer(const ClassCall& call) {
  const Chapter& chapter = call.exercise();
  const Exercise& exercise = *chapter.exercise();
  const AnswerId id =
      call.room.send({.author = call.who,
                      .exercise = chapter.id,
                      .variant = variantOfForm(exercise, call.body).id},
                     {answerTextOf(exercise, call.body, call.room.catalogue()), call.request.body});
  return jsonResponse({{"id", id}});
}

WebResponse getAnswer(const ClassCall& call) {
  const AnswerEntry entry = call.answer();
  const Exercise& exercise = call.room.exerciseOf(entry);
  const AnswerBody body = call.room.file().bodyOf(entry.id);
  const KeptJudgement kept = readJudgement(body.judgement);
  WebJson made{
      {"id", entry.id},
      {"result", entry.result},
      {"form", body.form},
      {"text", body.text},
      {"file",
       {{"name", entry.exercise + (exercise.kind == ExerciseKind::code ? ".lua" : ".toml")},
        {"text", withLabel(body.text, exercise.kind, {entry.exercise, entry.author.name})}}},
      {"error", kept.error.in(lessonLanguage())},
      {"notes", kept.notes.in(lessonLanguage())},
      {"debrief", proseJson(hasPassed(entry) ? exercise.debrief : Wording())},
      {"cases", WebJson::array()}};
  for (const KeptCase& each : kept.cases) {
    made["cases"].push_back({{"passed", each.passed},
                             {"words", each.words.in(lessonLanguage())},
                             {"hasTimeline", !each.scenario.empty()}});
    if (call.isInstructor()) made["cases"].back()["scenario"] = each.scenario;
  }
  return jsonResponse(made);
}

WebResponse getCase(const ClassCall& call) {
  const KeptJudgement kept = readJudgement(call.room.file().bodyOf(call.answer().id).judgement);
  const std::size_t place = call.number("case", INT32_MAX);
  if (place >= kept.cases.size() || kept.cases[place].scenario.empty())
    throw Refused(Refused::Why::unknown, Text::tr("This case has no timeline."));
  const Classroom& room = call.room;
  return call.packed(call.studio.fresh(
      call.who.id, currentLanguage(), [&room, judged = kept.cases[place]](const Control& control) {
        const Scenario scenario = parseScenario(judged.scenario, {}, room.catalogue()).scenario;
        const auto episode = std::make_shared<const Episode>(
            replayIntent(scenario, room.catalogue(), judged.intent,
                         TimeLimit(room.limits().judging, control.stop).control()));
        return episodeJson(episode, scenario, room.catalogue());
      }));
}

}  // namespace idemsim
