#include <QFile>
#include <QTemporaryDir>

#include "simulation/classroom/board.h"
#include "simulation/storage/export.h"
#include "ui/classroom/class_call.h"
#include "ui/handout/lesson_words.h"
#include "ui/web/course_json.h"

namespace idemsim {

WebResponse postLead(const ClassCall& call) {
  const CoursePage page = call.page();
  call.room.setLead({page, static_cast<Phase>(call.number(
                               "phase", phasesOf(call.room.course(), page).size() - 1))});
  return jsonResponse();
}

WebResponse postPace(const ClassCall& call) {
  call.room.setPath(call.request.parameter("path"));
  call.room.setSelfPaced(call.number("alone", 1) == 1);
  return jsonResponse();
}

WebResponse getInvitation(const ClassCall& call) {
  const Invitation& invitation = call.invitation;
  return jsonResponse({{"address", invitation.address},
                       {"code", invitation.code},
                       {"isLoopback", invitation.isLoopback},
                       {"qr", qrRows(invitation.link())}});
}

WebResponse getBoard(const ClassCall& call) {
  const Board board = boardOf(call.room, call.exercise());
  WebJson made{{"summary", shown(board.summary(lessonLanguage()))}, {"rows", WebJson::array()}};
  for (const BoardRow& row : board.rows) {
    made["rows"].push_back({{"name", row.attendee.name},
                            {"standing", shown(board.standingOf(row))},
                            {"stuckOn", shown(board.stuckOn(row, lessonLanguage()))},
                            {"tries", row.tries},
                            {"hints", row.hints}});
    if (row.answer)
      made["rows"].back()["answer"] = {{"id", row.answer->id}, {"result", row.answer->result}};
  }
  return jsonResponse(made);
}

WebResponse getMarks(const ClassCall& call) {
  const QString name = "marks." + qString(call.request.parameter("format"));
  if (name != "marks.csv" && name != "marks.xlsx" && name != "marks.json")
    throw Refused(Refused::Why::bad_input, Text::tr("The request is not understood."));
  const QTemporaryDir folder;
  if (!folder.isValid())
    throw WriteFailed(pathOf(QDir::tempPath()), Text::verbatim(folder.errorString().toStdString()));
  exportTables(pathOf(folder.filePath(name)), {classMarks(call.room)}, call.room.catalogue());
  QFile file(folder.filePath(name));
  if (!file.open(QIODevice::ReadOnly))
    throw WriteFailed(Text::verbatim(file.errorString().toStdString()));
  return {.body = file.readAll().toStdString(), .type = "application/octet-stream"};
}

}  // namespace idemsim
