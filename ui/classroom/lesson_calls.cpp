#include <fmt/format.h>

#include <numeric>

#include "ui/classroom/class_call.h"
#include "ui/web/course_json.h"

namespace idemsim {
namespace {

// Nobody learns how the vote stands before the reveal, lest they follow the crowd.
WebJson pollJson(const ClassCall& call, const CoursePage& page, Half half) {
  const std::vector<std::int64_t> tally = call.room.tally(page, half);
  WebJson poll{{"isRevealed", call.room.isRevealed(page, half, call.who.id)},
               {"voters", std::reduce(tally.begin(), tally.end())}};
  if (const auto vote = call.room.voteOf(page, half, call.who.id)) poll["vote"] = *vote;
  if (call.room.isRevealed(page, half, AttendeeId::everyone)) poll["tally"] = tally;
  return poll;
}

WebJson speakerNotesJson(const Course& course, const CoursePage& page) {
  if (const LessonStep* step = stepAt(course, page)) return proseJson(step->notes);
  const Exercise* exercise = exerciseAt(course, page);
  return proseJson(exercise != nullptr ? exercise->notes : Wording());
}

Half halfAsked(const ClassCall& call) {
  return static_cast<Half>(call.number("half", indexOf(Half::after)));
}

}  // namespace

WebResponse getContents(const ClassCall& call) {
  return call.packed(call.studio.kept("contents", currentLanguage(),
                                      [&course = call.room.course()](const Control&) {
                                        return contentsJson(course, pagesOf(course, nullptr));
                                      }));
}

WebResponse getPage(const ClassCall& call) {
  const Classroom& room = call.room;
  const CoursePage page = call.page();
  const auto phase =
      static_cast<Phase>(call.number("phase", phasesOf(room.course(), page).size() - 1));
  if (!call.isInstructor() && !room.maySee({page, phase}, call.who.id))
    throw Refused(Refused::Why::not_allowed, Text::tr("The instructor has not revealed this yet."));
  return call.packed(
      call.studio.kept(fmt::format("{} {}", idOfPage(room.course(), page), indexOf(phase)),
                       currentLanguage(), [&room, page, phase](const Control& control) {
                         return pageJson(room.course(), page, phase, room.catalogue(), control);
                       }));
}

WebResponse getState(const ClassCall& call) {
  const Classroom& room = call.room;
  const ClassPlace lead = room.lead();
  const CoursePage page =
      pageWithId(room.course(), call.request.parameter("page")).value_or(lead.page);
  WebJson state{
      {"name", call.who.name},
      {"isInstructor", call.isInstructor()},
      {"lead", {{"page", idOfPage(room.course(), lead.page)}, {"phase", indexOf(lead.phase)}}},
      {"path", room.path() != nullptr ? room.path()->id : ""},
      {"isSelfPaced", room.isSelfPaced()},
      {"page", idOfPage(room.course(), page)},
      {"mayReveal", room.mayRevealAlone(page)},
      {"polls",
       WebJson::array({pollJson(call, page, Half::before), pollJson(call, page, Half::after)})}};
  if (call.isInstructor()) {
    state["desk"] = {{"attendees", room.file().attendees().size()},
                     {"code", room.joinCode()},
                     {"notes", speakerNotesJson(room.course(), page)},
                     {"trouble", shown(room.file().trouble())}};
  } else if (exerciseAt(room.course(), page) != nullptr) {
    state["work"] = workJson(call, room.course().chapters[page.chapter]);
  }
  return jsonResponse(state);
}

WebResponse postVote(const ClassCall& call) {
  call.room.vote(call.page(), halfAsked(call), call.who.id, call.number("option", INT32_MAX));
  return jsonResponse();
}

WebResponse postReveal(const ClassCall& call) {
  call.room.revealAlone(call.page(), halfAsked(call), call.who.id);
  return jsonResponse();
}

}  // namespace idemsim
