#pragma once

// One request from someone in the class, and what answers each kind.

#include "simulation/classroom/classroom.h"
#include "ui/classroom/invitation.h"
#include "ui/classroom/studio.h"

namespace idemsim {

// Its readers throw Refused.
struct ClassCall {
  bool isInstructor() const { return who.id == AttendeeId::everyone; }
  // Each of these is in the query, under its name.
  std::size_t number(const std::string& name, std::size_t most) const;
  CoursePage page() const;
  // The page must be an exercise.
  const Chapter& exercise() const;
  // It must be the caller's own, unless the caller is the instructor.
  AnswerEntry answer() const;
  WebResponse packed(std::string deflatedJson) const;

  Classroom& room;
  Studio& studio;
  const Invitation& invitation;
  const WebRequest& request;
  Attendee who;
  WebJson body;
};

WebResponse jsonResponse(const WebJson& document = WebJson::object());

// Lessons.
WebResponse getContents(const ClassCall& call);
WebResponse getPage(const ClassCall& call);
WebResponse getState(const ClassCall& call);
WebResponse postVote(const ClassCall& call);
WebResponse postReveal(const ClassCall& call);

// Exercises.
WebJson workJson(const ClassCall& call, const Chapter& chapter);
WebResponse postHint(const ClassCall& call);
WebResponse postForm(const ClassCall& call);
WebResponse postAnswer(const ClassCall& call);
WebResponse getAnswer(const ClassCall& call);
WebResponse getCase(const ClassCall& call);

// The instructor's alone.
WebResponse postLead(const ClassCall& call);
WebResponse postPace(const ClassCall& call);
WebResponse getInvitation(const ClassCall& call);
WebResponse getBoard(const ClassCall& call);
WebResponse getMarks(const ClassCall& call);

}  // namespace idemsim
