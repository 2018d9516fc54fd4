#include "ui/classroom/class_call.h"

namespace idemsim {

WebResponse jsonResponse(const WebJson& document) { return {.body = jsonText(document)}; }

std::size_t ClassCall::number(const std::string& name, std::size_t most) const {
  bool isNumber = false;
  const auto value =
      static_cast<std::size_t>(qString(request.parameter(name)).toULongLong(&isNumber));
  if (!isNumber || value > most)
    throw Refused(Refused::Why::bad_input, Text::tr("The request is not understood."));
  return value;
}

CoursePage ClassCall::page() const {
  const std::optional<CoursePage> found = pageWithId(room.course(), request.parameter("page"));
  if (!found) throw Refused(Refused::Why::unknown, Text::tr("The course has no such page."));
  return *found;
}

const Chapter& ClassCall::exercise() const {
  if (exerciseAt(room.course(), page()) == nullptr)
    throw Refused(Refused::Why::unknown, Text::tr("The course has no such page."));
  return room.course().chapters[page().chapter];
}

AnswerEntry ClassCall::answer() const {
  const auto found = room.file().answer(static_cast<AnswerId>(number("answer", INT32_MAX)));
  if (!found || (!isInstructor() && found->author.id != who.id))
    throw Refused(Refused::Why::unknown, Text::tr("You have no such answer."));
  return *found;
}

WebResponse ClassCall::packed(std::string deflatedJson) const {
  if (!request.takesDeflate) return {.body = inflated(deflatedJson)};
  return {.body = std::move(deflatedJson), .headers = {{"Content-Encoding", "deflate"}}};
}

}  // namespace idemsim
