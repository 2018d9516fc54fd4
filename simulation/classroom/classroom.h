#pragma once

// A class and its rules, whatever carries them. Any thread may call. What is not allowed throws
// Refused, and what cannot be stored throws WriteFailed.

#include <memory>

#include "simulation/classroom/answer_queue.h"
#include "simulation/classroom/rate_limit.h"
#include "simulation/scenario/catalogue.h"
#include "simulation/workshop/course_pages.h"

namespace idemsim {

struct ClassPlace {
  bool operator==(const ClassPlace&) const = default;

  CoursePage page{};
  Phase phase = Phase::predict;
};

struct ClassSetup {
  std::filesystem::path file;
  std::shared_ptr<const Course> course;
  std::string lessons;  // The course's folder; empty for the built-in one.
  Text::Translator chinese;
  ClassLimits limits{};
};

class Classroom {
 public:
  // Resumes the class that the file holds, if it holds one. Throws BadInput or WriteFailed.
  Classroom(ClassSetup setup, const Catalogue& catalogue);

  const Course& course() const { return *setup_.course; }
  const Catalogue& catalogue() const { return catalogue_; }
  const ClassLimits& limits() const { return setup_.limits; }
  const ClassFile& file() const { return file_; }
  const std::string& joinCode() const { return joinCode_; }
  const std::string& instructorSecret() const { return instructorSecret_; }

  // The browser chooses its secret, so that a join whose reply was lost can be sent again.
  void join(const std::string& code, const std::string& name, const std::string& secret,
            const std::string& address);
  bool isInstructor(const std::string& secret) const;
  // Counts as one of that attendee's requests.
  Attendee identify(const std::string& secret);

  // Where the instructor is. What they have been shown is revealed to all, for good.
  ClassPlace lead() const;
  void setLead(const ClassPlace& place);
  const CoursePath* path() const { return pathNamed(course(), file_.setting(ClassSetting::path)); }
  void setPath(const std::string& id) { file_.setSetting(ClassSetting::path, id); }
  // Whether attendees may reveal answers to themselves, on any page but the instructor's.
  bool isSelfPaced() const { return file_.setting(ClassSetting::self_paced) == "yes"; }
  void setSelfPaced(bool is) { file_.setSetting(ClassSetting::self_paced, is ? "yes" : "no"); }

  // A takeaway is revealed as the first half of a step is.
  bool isRevealed(const CoursePage& page, Half half, AttendeeId to) const;
  bool maySee(const ClassPlace& place, AttendeeId who) const;
  bool mayRevealAlone(const CoursePage& page) const;
  void revealAlone(const CoursePage& page, Half half, AttendeeId to);

  void vote(const CoursePage& page, Half half, AttendeeId voter, std::size_t option);
  std::optional<std::size_t> voteOf(const CoursePage& page, Half half, AttendeeId voter) const;
  // For each of the step's options.
  std::vector<std::int64_t> tally(const CoursePage& page, Half half) const;

  // Throws BadInput if the course no longer has it.
  const Exercise& exerciseOf(const AnswerEntry& answer) const {
    return *course().chapters[exerciseNamed(course(), answer.exercise)].exercise();
  }
  void showHints(const Chapter& chapter, AttendeeId to, std::size_t count);
  // It is stored at once, and judged in its turn. To send the same again changes nothing.
  AnswerId send(const AnswerEntry& entry, const AnswerBody& body);
  std::optional<std::size_t> placeInQueue(AnswerId answer) const;

 private:
  std::string settingOr(ClassSetting which, const std::string& first);
  std::string questionOf(const CoursePage& page, Half half) const;
  const LessonStep& stepToAnswer(const CoursePage& page, Half half, AttendeeId who) const;
  void enqueue(AnswerId answer, const std::string& exercise);
  void judge(AnswerId answer, const std::stop_token& stop);

  ClassSetup setup_;
  const Catalogue& catalogue_;
  ClassFile file_;
  std::string joinCode_;
  std::string instructorSecret_;
  RateLimit requests_;
  RateLimit wrongCodes_;
  std::mutex counting_;  // Between a check of a limit and the change that it allows.
  // Apart, since only a script can be made to take all the time that is allowed.
  AnswerQueue scripts_;
  AnswerQueue otherAnswers_;
};

}  // namespace idemsim
