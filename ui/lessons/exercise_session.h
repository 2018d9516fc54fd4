#pragma once

#include <optional>

#include "simulation/workshop/judge.h"
#include "ui/common/job.h"
#include "ui/lessons/progress.h"
#include "ui/workspace/playback.h"

namespace idemsim {

// A learner's work on one exercise, and the judgement of it.
class ExerciseSession : public QObject {
  Q_OBJECT

 public:
  explicit ExerciseSession(const Catalogue& catalogue);

  // Takes up the draft that was left, if there is one.
  void open(std::shared_ptr<const Chapter> chapter, std::size_t variant, const Progress& progress);
  void reset();

  const std::shared_ptr<const Chapter>& chapter() const { return chapter_; }
  const Exercise& exercise() const { return *chapter_->exercise(); }
  const Catalogue& catalogue() const { return catalogue_.of(attempt_); }

  const Scenario& attempt() const { return attempt_; }
  // Takes what is editable from it, and judges that at once.
  void setAttempt(const Scenario& attempt);
  const std::vector<Diagnosis>& diagnoses() const { return diagnoses_; }
  void setDiagnosis(std::size_t ticket, const Diagnosis& diagnosis);
  // A handler as it is typed, which may not even parse. It waits to be judged.
  const std::string& script() const { return script_; }
  void setScript(const std::string& script);
  // The judgement is of an earlier script.
  bool isOutdated() const { return judgedScript_ != script_; }
  // As a file to hand in. Loading throws BadInput, and then changes nothing.
  std::string answerText() const;
  void loadAnswer(const std::string& text, const std::string& fileName);

  void judge();
  const std::optional<Judgement>& judgement() const { return judgement_; }
  const Text& problem() const { return problem_; }
  // Null until there is a judgement.
  const JudgedCase* selectedCase() const;
  void selectCase(std::size_t place);

  std::size_t hintsShown() const { return hintsShown_; }
  void showNextHint();

  Playback& playback() { return playback_; }
  Job& job() { return judgeJob_; }
  Job& replayJob() { return replayJob_; }

 Q_SIGNALS:
  void attemptChanged();
  // The judgement, the problem or the selected case.
  void judged();
  void hintShown();

 private:
  const Scenario& start() const { return exercise().variants[variant_].start; }
  void clearJudgement(const Text& problem);
  void edited();
  void takeAttempt(const Scenario& attempt);

  const Catalogue& catalogue_;
  std::shared_ptr<const Chapter> chapter_;
  std::size_t variant_ = 0;
  Progress progress_;
  Scenario attempt_;
  std::vector<Diagnosis> diagnoses_;
  std::string script_;
  std::string judgedScript_;
  std::optional<Judgement> judgement_;
  Text problem_;
  std::size_t selected_ = 0;
  std::size_t hintsShown_ = 0;
  Playback playback_;
  Job judgeJob_;
  Job replayJob_;
};

}  // namespace idemsim
