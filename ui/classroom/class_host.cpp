#include "ui/classroom/class_host.h"

#include "simulation/files/staged_file.h"
#include "simulation/kernel/problem.h"
#include "ui/common/data_folder.h"
#include "ui/common/job.h"
#include "ui/handout/lesson_words.h"
#include "ui/web/web_page.h"

namespace idemsim {
namespace {

enum class Audience : std::uint8_t { anyone_in_class, attendee, instructor };

struct Route {
  std::string_view request;
  Audience audience;
  WebResponse (*answer)(const ClassCall&);
};

constexpr auto kRoutes = std::to_array<Route>({
    {"GET /api/contents", Audience::anyone_in_class, getContents},
    {"GET /api/page", Audience::anyone_in_class, getPage},
    {"GET /api/state", Audience::anyone_in_class, getState},
    {"GET /api/answer", Audience::anyone_in_class, getAnswer},
    {"GET /api/case", Audience::anyone_in_class, getCase},
    {"POST /api/vote", Audience::attendee, postVote},
    {"POST /api/reveal", Audience::attendee, postReveal},
    {"POST /api/hint", Audience::attendee, postHint},
    {"POST /api/form", Audience::attendee, postForm},
    {"POST /api/answer", Audience::attendee, postAnswer},
    {"POST /api/lead", Audience::instructor, postLead},
    {"POST /api/pace", Audience::instructor, postPace},
    {"GET /api/invitation", Audience::instructor, getInvitation},
    {"GET /api/board", Audience::instructor, getBoard},
    {"GET /api/marks", Audience::instructor, getMarks},
});

WebResponse refusal(HttpStatus status, const Text& message) {
  return {status, jsonText({{"error", shown(message)}})};
}

HttpStatus statusOf(Refused::Why why) {
  using enum HttpStatus;
  static const EnumArray<Refused::Why::too_often, HttpStatus> kStatuses{
      {bad_request, unauthorized, forbidden, not_found, conflict, too_large, too_many}};
  return kStatuses[why];
}

// Copying a value takes a call for each level of it.
WebJson bodyOf(const WebRequest& request) {
  constexpr int kDeepest = 8;
  if (request.body.empty()) return WebJson::object();
  return WebJson::parse(
      request.body, [](int depth, WebJson::parse_event_t, WebJson&) { return depth <= kDeepest; });
}

}  // namespace

std::filesystem::path usualClassFile() { return pathOf(dataFolder().filePath("class.sqlite")); }

ClassSetup classSetup(std::filesystem::path file, std::shared_ptr<const Course> course,
                      const QString& folder) {
  return {std::move(file), std::move(course),
          folder.isEmpty() ? "" : QFileInfo(folder).canonicalFilePath().toStdString(),
          [](const char* pattern) {
            const LanguageScope scope(Language::chinese);
            return Ui::tr(pattern).toStdString();
          }};
}

ClassHost::ClassHost(const ClassSetup& setup, const Endpoint& endpoint, const Catalogue& catalogue,
                     const std::function<void()>& beforeOpening)
    : page_(webPage()),
      server_(endpoint, [this](const WebRequest& request) { return respond(request); }) {
  if (beforeOpening) beforeOpening();
  room_.emplace(setup, catalogue);
  invitation_ = invitationTo({endpoint.address, server_.port()}, room_->joinCode());
  isOpen_ = true;
}

QString ClassHost::instructorLink() const {
  return invitation_.address + "/#teach=" + qString(room_->instructorSecret());
}

WebResponse ClassHost::route(const WebRequest& request) {
  const std::string asked = (request.isPost ? "POST " : "GET ") + request.path;
  if (asked == "GET /") return {.body = page_, .type = "text/html; charset=utf-8"};
  if (asked == "POST /api/join") {
    const WebJson body = bodyOf(request);
    room_->join(body.value("code", ""), body.value("name", ""), request.bearer, request.peer);
    return jsonResponse();
  }
  const bool isInstructor = room_->isInstructor(request.bearer);
  const Attendee who = isInstructor ? Attendee() : room_->identify(request.bearer);
  const auto* found = std::ranges::find(kRoutes, asked, &Route::request);
  if (found == kRoutes.end())
    throw Refused(Refused::Why::unknown, Text::tr("The request is not understood."));
  if (found->audience == (isInstructor ? Audience::attendee : Audience::instructor))
    throw Refused(Refused::Why::not_allowed, Text::tr("That is not yours to do."));
  return found->answer({*room_, studio_, invitation_, request, who, bodyOf(request)});
}

WebResponse ClassHost::respond(const WebRequest& request) {
  const SoleLanguage scope(request.parameter("language") == "zh" ? Language::chinese
                                                                 : Language::english);
  if (!isOpen_) return {HttpStatus::unavailable};
  try {
    return route(request);
  } catch (const Refused& refused) {
    return refusal(statusOf(refused.why()), refused.message());
  } catch (const BadInput& bad) {
    return refusal(HttpStatus::bad_request, bad.problems().front().message);
  } catch (const WebJson::exception&) {
    return refusal(HttpStatus::bad_request, Text::tr("The request is not understood."));
  } catch (const WriteFailed&) {
    return refusal(
        HttpStatus::not_stored,
        Text::tr("It was not saved: the instructor's disk is full, or cannot be written."));
  } catch (const Cancelled&) {
    return refusal(HttpStatus::unavailable, Text::tr("The run was cancelled."));
  } catch (const std::exception&) {
    return refusal(HttpStatus::failed, messageOfCurrentException());
  }
}

}  // namespace idemsim
