#include "ui/lessons/learn_state.h"

#include <algorithm>

#include "ui/common/words.h"
#include "ui/handout/course_source.h"
#include "ui/handout/lesson_words.h"

namespace idemsim {

LearnState::LearnState(const Catalogue& catalogue)
    : catalogue_(catalogue), step_(catalogue_), exercise_(catalogue_), class_(catalogue_) {
  connect(&step_, &StepSession::changed, this, &LearnState::leadClass);
  connect(this, &LearnState::moved, this, &LearnState::leadClass);
  connect(&class_, &ClassState::startedOrStopped, this, &LearnState::takeUpClass);
  connect(&step_, &StepSession::changed, this, [this] {
    if (!isAtStep() || !step_.isFinished()) return;
    progress_.setDone(chapter(), part());
    Q_EMIT progressChanged();
  });
  connect(&exercise_, &ExerciseSession::judged, this, &LearnState::progressChanged);
  setBothLanguages(Progress::bothLanguages());
  try {
    openFolder(Progress::lastFolder());
  } catch (const BadInput&) {
    const Text why = messageOfCurrentException();
    openFolder({});
    notice_ = Text::tr("Your own lessons could not be opened, so these are the built-in ones. %1")
                  .arg(why);
  }
}

void LearnState::leadClass() {
  Phase phase = isAtStep() ? step_.phase() : Phase::predict;
  // A run with the instructor's own value is not the answer to the vote.
  if (phase == Phase::compare && !step_.followsLesson()) phase = Phase::change;
  class_.lead({page_, phase}, path_);
}

// A resumed class goes on from the start of the step that it had reached.
void LearnState::takeUpClass() {
  class_.resumedAt() ? goTo(class_.resumedAt()->page) : leadClass();
}

void LearnState::openFolder(const QString& folder) {
  if (class_.host() != nullptr)
    throw BadInput(Text::tr("Stop the class before you change its lessons."));
  course_ = loadCourse(folder, catalogue_);
  folder_ = folder;
  progress_ = Progress(folder);
  Progress::setLastFolder(folder);
  path_ = progress_.path();
  pages_ = pagesOf(*course_, path());
  const Progress::Place place = progress_.place();
  const auto found = std::ranges::find(course_->chapters, place.chapter, &Chapter::id);
  if (found == course_->chapters.end()) return goTo(pages_.front());
  goTo(static_cast<std::size_t>(found - course_->chapters.begin()), place.step);
}

void LearnState::setNotice(const Text& notice) {
  notice_ = notice;
  Q_EMIT noticeChanged();
}

void LearnState::forgetProgress() {
  progress_.forget();
  progress_.setPath(path_);
  goTo(pages_.front());
}

std::size_t LearnState::partCount() const {
  return chapter().lesson() != nullptr ? chapter().lesson()->steps.size()
                                       : chapter().exercise()->variants.size();
}

void LearnState::choosePath(const std::string& id) {
  path_ = id;
  progress_.setPath(id);
  pages_ = pagesOf(*course_, path());
  Q_EMIT moved();
}

void LearnState::showBothLanguages(bool both) {
  Progress::setBothLanguages(both);
  setBothLanguages(both);
  Q_EMIT moved();
}

void LearnState::goTo(CoursePage page) {
  page_ = page;
  page_.part = std::min(page.part, partCount() - 1);
  setNotice({});
  if (page.kind != CoursePage::Kind::takeaway)
    progress_.setPlace({page.kind == CoursePage::Kind::opening ? "" : chapter().id, part()});
  {
    // The page on show belongs to the place that is being left.
    const QSignalBlocker quietStep(step_);
    const QSignalBlocker quietExercise(exercise_);
    step_.job().cancel();
    exercise_.job().cancel();
    if (isAtStep()) {
      step_.open({course_, &chapter().lesson()->steps[part()]}, part() == 0);
    } else if (page.kind == CoursePage::Kind::part) {
      exercise_.open({course_, &chapter()}, part(), progress_);
    }
  }
  Q_EMIT moved();
}

void LearnState::goToChapter(std::size_t chapter) {
  const CoursePage first{chapter, CoursePage::Kind::part};
  const auto onPath = std::ranges::lower_bound(pages_, first);
  goTo(onPath != pages_.end() && onPath->chapter == chapter ? *onPath : first);
}

const CoursePage* LearnState::nextPage() const {
  const auto next = std::ranges::upper_bound(pages_, page_);
  return next != pages_.end() ? &*next : nullptr;
}

void LearnState::next() {
  if (isAtStep() && step_.advance()) return;
  if (const CoursePage* page = nextPage()) goTo(*page);
}

void LearnState::previous() {
  if (isAtStep() && step_.back()) return;
  const auto here = std::ranges::lower_bound(
      pages_, CoursePage{page_.chapter, page_.kind, isAtStep() ? part() : 0});
  if (here != pages_.begin()) goTo(*std::prev(here));
}

void LearnState::goToStep(std::string_view numbers) {
  try {
    goTo(partNamed(*course_, numbers));
  } catch (const BadInput& bad) {
    throw BadInput(bad.problems().front().message, "--lesson");
  }
}

}  // namespace idemsim
