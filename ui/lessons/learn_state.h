#pragma once

#include "ui/lessons/exercise_session.h"
#include "ui/lessons/step_session.h"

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

  // A part is a step of a lesson, or a variant of an exercise.
  void goTo(std::size_t chapter, std::size_t part = 0);
  // "5.4" is the fourth step of lesson 5, and "5" its first. Throws BadInput.
  void goToStep(std::string_view numbers);
  const Chapter& chapter() const { return course_->chapters[chapter_]; }
  std::size_t chapterIndex() const { return chapter_; }
  std::size_t part() const { return part_; }
  std::size_t partCount() const;
  bool isAtLastPage() const;

  // What a clicker's two keys do: through the step, then on to the next one.
  void next();
  void previous();

  StepSession& stepSession() { return step_; }
  ExerciseSession& exerciseSession() { return exercise_; }
  Job& handoutJob() { return handoutJob_; }

 Q_SIGNALS:
  // To another course, chapter or part.
  void moved();
  void progressChanged();
  void noticeChanged();

 private:
  const Catalogue& catalogue_;
  QString folder_;
  std::shared_ptr<const Course> course_;
  Progress progress_;
  Text notice_;
  std::size_t chapter_ = 0;
  std::size_t part_ = 0;
  StepSession step_;
  ExerciseSession exercise_;
  Job handoutJob_;
};

}  // namespace idemsim
