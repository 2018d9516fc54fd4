#include "simulation/classroom/classroom.h"

#include <algorithm>
#include <random>

#include "simulation/classroom/kept_judgement.h"
#include "simulation/classroom/time_limit.h"
#include "simulation/files/staged_file.h"
#include "simulation/kernel/paths.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"

namespace idemsim {
namespace {

// None can be taken for another on a projector.
constexpr std::string_view kCodeLetters = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
constexpr std::string_view kSecretLetters = "0123456789abcdef";
constexpr std::size_t kCodeLength = 6;
constexpr std::size_t kSecretLength = 32;

std::string randomWord(std::string_view letters, std::size_t length) {
  std::random_device source;
  std::uniform_int_distribution<std::size_t> pick(0, letters.size() - 1);
  std::string word(length, ' ');
  std::ranges::generate(word, [&] { return letters[pick(source)]; });
  return word;
}

// In a time that says nothing of where they differ.
bool isSameSecret(std::string_view one, std::string_view other) {
  if (one.size() != other.size()) return false;
  int differences = 0;
  for (std::size_t i = 0; i < one.size(); ++i) differences |= one[i] ^ other[i];
  return differences == 0;
}

std::string plainCodeOf(std::string_view typed) {
  std::string code = canonicalName(typed);
  std::erase(code, '_');
  return code;
}

void requireName(std::string_view name, std::size_t mostLetters) {
  const auto startsLetter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  const auto isControl = [](unsigned char byte) { return byte < ' ' || byte == 127; };
  if (name.empty() || std::cmp_greater(std::ranges::count_if(name, startsLetter), mostLetters) ||
      !isUtf8(name) || std::ranges::any_of(name, isControl)) {
    throw Refused(Refused::Why::bad_input,
                  Text::tr("Type a name of 1 to %1 characters, on one line.").arg(mostLetters));
  }
}

}  // namespace

Classroom::Classroom(ClassSetup setup, const Catalogue& catalogue)
    : setup_(std::move(setup)),
      catalogue_(catalogue),
      file_(setup_.file),
      joinCode_(settingOr(ClassSetting::code, randomWord(kCodeLetters, kCodeLength))),
      instructorSecret_(
          settingOr(ClassSetting::instructor, randomWord(kSecretLetters, kSecretLength))),
      requests_(setup_.limits.requestsOfEach),
      wrongCodes_(setup_.limits.wrongCodes),
      scripts_(3, std::bind_front(&Classroom::judge, this)),
      otherAnswers_(2, std::bind_front(&Classroom::judge, this)) {
  const std::string lessons = file_.setting(ClassSetting::lessons);
  if (lessons != setup_.lessons) {
    if (!file_.attendees().empty()) {
      const Text taught =
          lessons.empty() ? Text::tr("the built-in lessons") : Text::verbatim(lessons);
      throw BadInput({{Text::tr("This class was taught from %1. Open those, or start a new class.")
                           .arg(taught),
                       "", utf8Of(setup_.file)}});
    }
    file_.setSetting(ClassSetting::lessons, setup_.lessons);
  }
  for (const AnswerEntry& entry : file_.unjudgedAnswers()) enqueue(entry.id, entry.exercise);
}

std::string Classroom::settingOr(ClassSetting which, const std::string& first) {
  if (file_.setting(which).empty()) file_.setSetting(which, first);
  return file_.setting(which);
}

void Classroom::join(const std::string& code, const std::string& name, const std::string& secret,
                     const std::string& address) {
  if (!wrongCodes_.take(address))
    throw Refused(Refused::Why::too_often, Text::tr("Too many wrong codes. Wait a few seconds."));
  if (!isSameSecret(plainCodeOf(code), plainCodeOf(joinCode_)))
    throw Refused(Refused::Why::not_allowed, Text::tr("That is not this class's code."));
  wrongCodes_.giveBack(address);
  const std::string shownName(trimmed(name));
  requireName(shownName, limits().nameLetters);
  if (secret.size() != kSecretLength ||
      secret.find_first_not_of(kSecretLetters) != std::string::npos)
    throw Refused(Refused::Why::bad_input, Text::tr("The request is not understood."));
  const std::scoped_lock alone(counting_);
  if (file_.attendeeWith(secret)) return;
  if (file_.attendees().size() >= limits().attendees) {
    throw Refused(Refused::Why::conflict,
                  Text::tr("The class is full: it takes %1 attendees.").arg(limits().attendees));
  }
  if (!file_.addAttendee(shownName, secret))
    throw Refused(Refused::Why::conflict, Text::tr("Someone has that name. Add an initial."));
}

bool Classroom::isInstructor(const std::string& secret) const {
  return isSameSecret(secret, instructorSecret_);
}

Attendee Classroom::identify(const std::string& secret) {
  const std::optional<Attendee> attendee = file_.attendeeWith(secret);
  if (!attendee) throw Refused(Refused::Why::stranger, Text::tr("Join the class first."));
  if (!requests_.take(secret))
    throw Refused(Refused::Why::too_often, Text::tr("Too many requests. Wait a few seconds."));
  return *attendee;
}

// It is stored as the phase's digit, and then the page.
ClassPlace Classroom::lead() const {
  const std::string stored = file_.setting(ClassSetting::lead);
  const auto page = stored.empty() ? std::nullopt : pageWithId(course(), stored.substr(1));
  if (!page) return {pagesOf(course(), path()).front()};
  const LessonStep* step = stepAt(course(), *page);
  if (step == nullptr) return {*page};
  return {*page, std::min(static_cast<Phase>(stored.front() - '0'),
                          step->hasChange() ? Phase::compare : Phase::revealed)};
}

void Classroom::setLead(const ClassPlace& place) {
  if (place.phase >= Phase::revealed || place.page.kind == CoursePage::Kind::takeaway)
    file_.reveal(questionOf(place.page, Half::before), AttendeeId::everyone);
  if (place.phase == Phase::compare)
    file_.reveal(questionOf(place.page, Half::after), AttendeeId::everyone);
  file_.setSetting(ClassSetting::lead,
                   std::to_string(indexOf(place.phase)) + idOfPage(course(), place.page));
}

std::string Classroom::questionOf(const CoursePage& page, Half half) const {
  return idOfPage(course(), page) + (half == Half::before ? "/before" : "/after");
}

bool Classroom::isRevealed(const CoursePage& page, Half half, AttendeeId to) const {
  return file_.isRevealed(questionOf(page, half), to);
}

// A change is a strong hint at the answer before it.
bool Classroom::maySee(const ClassPlace& place, AttendeeId who) const {
  if (place.phase == Phase::predict && place.page.kind != CoursePage::Kind::takeaway) return true;
  return isRevealed(place.page, place.phase == Phase::compare ? Half::after : Half::before, who);
}

bool Classroom::mayRevealAlone(const CoursePage& page) const {
  return isSelfPaced() && page != lead().page;
}

void Classroom::revealAlone(const CoursePage& page, Half half, AttendeeId to) {
  if (!mayRevealAlone(page))
    throw Refused(Refused::Why::not_allowed, Text::tr("The instructor has not revealed this yet."));
  if (page.kind != CoursePage::Kind::takeaway) stepToAnswer(page, half, to);
  file_.reveal(questionOf(page, half), to);
}

const LessonStep& Classroom::stepToAnswer(const CoursePage& page, Half half, AttendeeId who) const {
  const LessonStep* step = stepAt(course(), page);
  if (step == nullptr || (half == Half::after && !step->hasChange()))
    throw Refused(Refused::Why::unknown, Text::tr("There is no such question."));
  if (half == Half::after && !isRevealed(page, Half::before, who))
    throw Refused(Refused::Why::not_allowed, Text::tr("The instructor has not revealed this yet."));
  return *step;
}

void Classroom::vote(const CoursePage& page, Half half, AttendeeId voter, std::size_t option) {
  if (option >= stepToAnswer(page, half, voter).options.size())
    throw Refused(Refused::Why::bad_input, Text::tr("There is no such choice."));
  if (!file_.vote(questionOf(page, half), voter, option) && voteOf(page, half, voter) != option)
    throw Refused(Refused::Why::conflict, Text::tr("The answer is out, so the vote is closed."));
}

std::optional<std::size_t> Classroom::voteOf(const CoursePage& page, Half half,
                                             AttendeeId voter) const {
  return file_.voteOf(questionOf(page, half), voter);
}

std::vector<std::int64_t> Classroom::tally(const CoursePage& page, Half half) const {
  const LessonStep* step = stepAt(course(), page);
  std::vector<std::int64_t> counts(step != nullptr ? step->options.size() : 0);
  for (const auto& [option, count] : file_.votesByOption(questionOf(page, half))) {
    if (option < counts.size()) counts[option] = count;
  }
  return counts;
}

void Classroom::showHints(const Chapter& chapter, AttendeeId to, std::size_t count) {
  file_.showHints(chapter.id, to, std::min(count, chapter.exercise()->hints.size()));
}

AnswerId Classroom::send(const AnswerEntry& entry, const AnswerBody& body) {
  if (body.text.size() > limits().answerBytes) {
    throw Refused(Refused::Why::too_large,
                  Text::tr("An answer can have %1 bytes at most.")
                      .arg(groupedDigits(static_cast<std::int64_t>(limits().answerBytes))));
  }
  const std::scoped_lock alone(counting_);
  const std::vector<AnswerEntry> earlier = file_.answersBy(entry.author.id);
  if (!earlier.empty()) {
    const AnswerEntry& last = earlier.back();
    const bool isWaiting = last.result.empty() && placeInQueue(last.id);
    if (last.exercise == entry.exercise && last.result != describe(MarkResult::error).name &&
        file_.bodyOf(last.id).text == body.text) {
      if (last.result.empty() && !isWaiting)
        enqueue(last.id, last.exercise);  // Its judgement was not stored.
      return last.id;
    }
    if (isWaiting)
      throw Refused(Refused::Why::too_often, Text::tr("Your last answer is still being judged."));
  }
  if (earlier.size() >= limits().answersOfEach) {
    throw Refused(Refused::Why::conflict,
                  Text::tr("An attendee can send %1 answers at most.").arg(limits().answersOfEach));
  }
  const AnswerId id = file_.addAnswer(entry, body);
  enqueue(id, entry.exercise);
  return id;
}

void Classroom::enqueue(AnswerId answer, const std::string& exercise) {
  const auto chapter = std::ranges::find(course().chapters, exercise, &Chapter::id);
  const bool isCode = chapter != course().chapters.end() && chapter->exercise() != nullptr &&
                      chapter->exercise()->kind == ExerciseKind::code;
  (isCode ? scripts_ : otherAnswers_).add(answer);
}

std::optional<std::size_t> Classroom::placeInQueue(AnswerId answer) const {
  const std::optional<std::size_t> place = scripts_.placeOf(answer);
  return place ? place : otherAnswers_.placeOf(answer);
}

void Classroom::judge(AnswerId answer, const std::stop_token& stop) try {
  AnswerEntry entry = file_.answer(answer).value();
  Mark mark;
  try {
    const Exercise& exercise = exerciseOf(entry);
    mark.file = exercise.kind == ExerciseKind::code ? "answer.lua" : "answer.toml";
    judgeText(mark, file_.bodyOf(answer).text, exercise, catalogue_,
              TimeLimit(limits().judging, stop).control());
  } catch (const Cancelled&) {
    if (stop.stop_requested()) return;  // It is judged when the class resumes.
    mark.error =
        Text::tr("It could not be judged within %1.").arg(formatDuration(limits().judging));
  } catch (const BadInput& bad) {
    const Problem& problem = bad.problems().front();
    mark.error =
        problem.lineOfCode > 0 ? problem.message : Problem{problem.message, problem.key}.located();
  } catch (const LimitPassed& limit) {
    mark.error = limit.message();
  } catch (const std::exception& other) {
    mark.error = Text::verbatim(other.what());
  }
  const std::vector<JudgedCase>& cases = mark.judgement.cases;
  entry.result = describe(mark.result()).name;
  if (const auto failed = std::ranges::find(cases, false, &JudgedCase::passed);
      failed != cases.end())
    entry.firstFailedCase = static_cast<std::size_t>(failed - cases.begin());
  file_.setJudgement(entry, writeJudgement(keptFrom(mark, catalogue_, setup_.chinese)));
} catch (const std::exception&) {
  return;  // The answer is safe, the file has noted its trouble, and the page asks for it again.
}

}  // namespace idemsim
