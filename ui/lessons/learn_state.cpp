#include "ui/lessons/learn_state.h"

#include <QRegularExpression>

#include "ui/common/words.h"
#include "ui/handout/course_source.h"

namespace idemsim {

LearnState::LearnState(const Catalogue& catalogue)
    : catalogue_(catalogue), step_(catalogue_), exercise_(catalogue_) {
  connect(&step_, &StepSession::changed, this, [this] {
    if (step_.phase() != Phase::compare || chapter().lesson() == nullptr) return;
    progress_.setDone(chapter(), part_);
    Q_EMIT progressChanged();
  });
  connect(&exercise_, &ExerciseSession::judged, this, &LearnState::progressChanged);
  try {
    openFolder(Progress::lastFolder());
  } catch (const BadInput&) {
    const Text why = messageOfCurrentException();
    openFolder({});
    notice_ = Text::tr("Your own lessons could not be opened, so these are the built-in ones. %1")
                  .arg(why);
  }
}

void LearnState::openFolder(const QString& folder) {
  course_ = loadCourse(folder, catalogue_);
  folder_ = folder;
  progress_ = Progress(folder);
  Progress::setLastFolder(folder);
  const Progress::Place place = progress_.place();
  const auto found = std::ranges::find(course_->chapters, place.chapter, &Chapter::id);
  if (found == course_->chapters.end()) return goTo(0);
  goTo(static_cast<std::size_t>(found - course_->chapters.begin()), place.step);
}

void LearnState::setNotice(const Text& notice) {
  notice_ = notice;
  Q_EMIT noticeChanged();
}

void LearnState::forgetProgress() {
  progress_.forget();
  goTo(0);
}

std::size_t LearnState::partCount() const {
  return chapter().lesson() != nullptr ? chapter().lesson()->steps.size()
                                       : chapter().exercise()->variants.size();
}

bool LearnState::isAtLastPage() const {
  return chapter_ + 1 == course_->chapters.size() &&
         (chapter().exercise() != nullptr || part_ + 1 == partCount());
}

void LearnState::goTo(std::size_t chapterIndex, std::size_t part) {
  chapter_ = chapterIndex;
  part_ = std::min(part, partCount() - 1);
  setNotice({});
  progress_.setPlace({chapter().id, part_});
  {
    // The page on show belongs to the place that is being left.
    const QSignalBlocker quietStep(step_);
    const QSignalBlocker quietExercise(exercise_);
    step_.job().cancel();
    exercise_.job().cancel();
    if (const Lesson* lesson = chapter().lesson()) {
      step_.open({course_, &lesson->steps[part_]});
    } else {
      exercise_.open({course_, &chapter()}, part_, progress_);
    }
  }
  Q_EMIT moved();
}

void LearnState::next() {
  const bool inLesson = chapter().lesson() != nullptr;
  if ((inLesson && step_.advance()) || isAtLastPage()) return;
  if (inLesson && part_ + 1 < partCount()) return goTo(chapter_, part_ + 1);
  goTo(chapter_ + 1);
}

void LearnState::previous() {
  const bool inLesson = chapter().lesson() != nullptr;
  if (inLesson && step_.back()) return;
  if (inLesson && part_ > 0) return goTo(chapter_, part_ - 1);
  if (chapter_ == 0) return;
  const Lesson* earlier = course_->chapters[chapter_ - 1].lesson();
  goTo(chapter_ - 1, earlier != nullptr ? earlier->steps.size() - 1 : 0);
}

void LearnState::goToStep(std::string_view numbers) {
  const auto match =
      QRegularExpression(R"(^(\d{1,4})(?:\.(\d{1,4}))?$)").match(qString(numbers).trimmed());
  const std::vector<Chapter>& chapters = course_->chapters;
  const auto found = std::ranges::find_if(chapters, [&](const Chapter& each) {
    return each.lesson() != nullptr && each.number == match.captured(1).toInt();
  });
  if (found == chapters.end()) {
    throw BadInput(Text::tr("Expected a lesson from 1 to %1 and a step, such as 1.2.")
                       .arg(std::ranges::count_if(chapters, &Chapter::lesson)),
                   "--lesson");
  }
  const std::size_t step = match.captured(2).isEmpty() ? 1 : match.captured(2).toUInt();
  const std::size_t steps = found->lesson()->steps.size();
  if (step < 1 || step > steps)
    throw BadInput(Text::tr("Lesson %1 has steps 1 to %2.").arg(found->number).arg(steps),
                   "--lesson");
  goTo(static_cast<std::size_t>(found - chapters.begin()), step - 1);
}

}  // namespace idemsim
