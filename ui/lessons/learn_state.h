#pragma once

#include "simulation/workshop/course_pages.h"
#include "ui/lessons/exercise_session.h"
#include "ui/lessons/step_session.h"
#include "ui/teaching/class_state.h"

namespace idemsim {

// The open course and the learner's place in it.
class LearnState : public QObject {
  Q_OBJECT

 public:
  explicit LearnState(const Catalogue& catalogue);

  // Empty for the built-in course. Throws BadInput, and then changes nothing.
  void openFolder(const QString& folder);
  const QString& folder() const { return folder_; }
  const std::shared_ptr<const Course>& course() const { return course_; }
  const Progress& progress() const { return progress_; }
  void forgetProgress();
  // A line for the learner, such as where a handout went. It lasts until they move on.
  const Text& notice() const { return notice_; }
  void setNotice(const Text& notice);

  // Null for the whole course. Steps off the path can still be opened.
  const CoursePath* path() const { return pathNamed(*course_, path_); }
  void choosePath(const std::string& id);
  const std::vector<CoursePage>& pages() const { return pages_; }
  void showBothLanguages(bool both);

  void goTo(CoursePage page);
  const CoursePage& page() const { return page_; }
  // The next on the path, or null.
  const CoursePage* nextPage() const;
  // A part is a step of a lesson, or a variant of an exercise.
  void goTo(std::size_t chapter, std::size_t part = 0) {
    goTo({chapter, CoursePage::Kind::part, part});
  }
  // To its first step on the path, if it has one.
  void goToChapter(std::size_t chapter);
  // "5.4" is the fourth step of lesson 5, and "5" its first. An exercise goes by its name. Throws
  // BadInput.
  void goToStep(std::string_view numbers);
  const Chapter& chapter() const { return course_->chapters[page_.chapter]; }
  std::size_t chapterIndex() const { return page_.chapter; }
  std::size_t part() const { return page_.part; }
  std::size_t partCount() const;
  bool isAtStep() const {
    return page_.kind == CoursePage::Kind::part && chapter().lesson() != nullptr;
  }
  bool isAtLastPage() const { return nextPage() == nullptr; }

  // What a clicker's two keys do: through the step, then on to the next one.
  void next();
  void previous();

  StepSession& stepSession() { return step_; }
  ExerciseSession& exerciseSession() { return exercise_; }
  ClassState& classState() { return class_; }
  Job& handoutJob() { return handoutJob_; }

 Q_SIGNALS:
  // To another course, chapter or part.
  void moved();
  void progressChanged();
  void noticeChanged();

 private:
  void leadClass();
  void takeUpClass();

  const Catalogue& catalogue_;
  QString folder_;
  std::shared_ptr<const Course> course_;
  Progress progress_;
  Text notice_;
  std::string path_;
  std::vector<CoursePage> pages_;
  CoursePage page_;
  StepSession step_;
  ExerciseSession exercise_;
  Job handoutJob_;
  ClassState class_;
};

}  // namespace idemsim
