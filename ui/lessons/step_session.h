#pragma once

#include <optional>

#include "ui/common/job.h"
#include "ui/handout/shown_step.h"
#include "ui/lessons/change_view.h"
#include "ui/workspace/playback.h"

namespace idemsim {

// What stands beside a step's words. Its picture is a timeline, a chart or a table.
enum class Aspect : std::uint8_t { picture, map, code };

// One step's rhythm: predict, step through, reveal, change one thing, compare.
class StepSession : public QObject {
  Q_OBJECT

 public:
  explicit StepSession(const Catalogue& catalogue);

  void open(std::shared_ptr<const LessonStep> step, bool opensLesson);
  void reset() { open(step_, opensLesson_); }
  // Each is false when the step has nothing more in that direction.
  bool advance();
  bool back();
  void reveal();
  void vote(std::size_t option);
  // Compares with the learner's own value of the step's control.
  void compareWith(const Scenario& scenario);

  const LessonStep& step() const { return *step_; }
  Phase phase() const { return phase_; }
  bool isFinished() const {
    return phase_ == (step_->hasChange() ? Phase::compare : Phase::revealed);
  }
  Aspect aspect() const { return aspect_; }
  void show(Aspect aspect);
  // The map or the code is being read, and the next press goes on to something else of this phase.
  bool isIntroducing() const;
  // The language chosen, or Lua where there is no Java for what is being run.
  CodeLanguage codeLanguage() const;
  void showCode(CodeLanguage language);
  // Whose code is shown, where designs are compared.
  std::size_t design() const { return design_; }
  void showDesign(std::size_t design);
  bool hasJava() const { return followsLesson() && !lessonCode(CodeLanguage::java).empty(); }
  // With its change, once that is offered.
  CodeChange code() const;
  bool isVoting() const { return phase_ == Phase::predict || phase_ == Phase::change; }
  // The prediction for what is being asked or shown now.
  std::optional<std::size_t> prediction() const { return votes_[phase_ >= Phase::change ? 1 : 0]; }
  // The next key moment on the way to the deciding one, while there is one.
  std::optional<EventIndex> nextStop() const;

  // Null while it is being run.
  const std::shared_ptr<const ShownStep>& before() const { return before_; }
  const std::shared_ptr<const ShownStep>& after() const { return after_; }
  // The one whose answer is on show, if any is.
  const ShownStep* answered() const;
  const Scenario& scenario() const {
    return phase_ == Phase::compare ? changed_ : step_->before.scenario;
  }
  // The comparison is the lesson's own, so its words apply.
  bool followsLesson() const;
  const Text& problem() const { return problem_; }

  Playback& playback() { return playback_; }
  Job& job() { return job_; }

 Q_SIGNALS:
  // The phase, a result or the problem.
  void changed();
  void voted();

 private:
  CodeChange lessonCode(CodeLanguage language) const;
  void enter(Phase phase);
  void run(const Scenario& scenario, std::shared_ptr<const ShownStep>& result);

  const Catalogue& catalogue_;
  std::shared_ptr<const LessonStep> step_;
  bool opensLesson_ = false;
  Phase phase_ = Phase::predict;
  Aspect aspect_ = Aspect::picture;
  bool hasShownCode_ = false;
  CodeLanguage language_ = CodeLanguage::java;
  std::size_t design_ = 0;
  std::array<std::optional<std::size_t>, 2> votes_;
  Scenario changed_;
  std::shared_ptr<const ShownStep> before_;
  std::shared_ptr<const ShownStep> after_;
  Text problem_;
  Playback playback_;
  Job job_;
};

}  // namespace idemsim
