#include "ui/lessons/exercise_session.h"

#include "simulation/lessons/alteration.h"
#include "simulation/lessons/diagnosis.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/writer.h"

namespace idemsim {

ExerciseSession::ExerciseSession(const Catalogue& catalogue) : catalogue_(catalogue) {
  connect(&judgeJob_, &Job::failed, this, &ExerciseSession::clearJudgement);
}

void ExerciseSession::open(std::shared_ptr<const Chapter> chapter, std::size_t variant,
                           const Progress& progress) {
  chapter_ = std::move(chapter);
  variant_ = variant;
  progress_ = progress;
  hintsShown_ = 0;
  attempt_ = unlabelled(start());
  diagnoses_.assign(exercise().tickets.size(), {});
  judgeJob_.cancel();
  clearJudgement({});
  try {
    loadAnswer(progress_.draft(*chapter_, variant_), {});
  } catch (const BadInput&) {
    reset();  // There is no draft, or the exercise has changed under it.
  }
}

void ExerciseSession::reset() {
  attempt_ = unlabelled(start());
  diagnoses_.assign(exercise().tickets.size(), {});
  hintsShown_ = 0;
  Q_EMIT hintShown();
  edited();
}

void ExerciseSession::setAttempt(const Scenario& attempt) {
  attempt_ = grafted(exercise(), start(), attempt, catalogue_);
  edited();
}

void ExerciseSession::setDiagnosis(std::size_t ticket, const Diagnosis& diagnosis) {
  diagnoses_[ticket] = diagnosis;
  edited();
}

void ExerciseSession::edited() {
  progress_.setDraft(*chapter_, variant_, answerText());
  Q_EMIT attemptChanged();
  // Tickets wait to be checked, or each choice would be told whether it is right.
  if (exercise().kind != ExerciseKind::diagnose) judge();
}

std::string ExerciseSession::answerText() const {
  return exercise().kind == ExerciseKind::diagnose ? writeDiagnoses(diagnoses_)
                                                   : writeScenario(attempt_, catalogue_);
}

void ExerciseSession::loadAnswer(const std::string& text, const std::string& fileName) {
  if (exercise().kind != ExerciseKind::diagnose)
    return setAttempt(parseScenario(text, fileName, catalogue_).scenario);
  diagnoses_ = readDiagnoses(text, fileName, exercise(), catalogue_);
  diagnoses_.resize(exercise().tickets.size());
  edited();
}

void ExerciseSession::clearJudgement(const Text& problem) {
  judgement_.reset();
  problem_ = problem;
  replayJob_.cancel();
  playback_.setEpisode(nullptr);
  Q_EMIT judged();
}

void ExerciseSession::judge() {
  judgeJob_.start(
      [chapter = chapter_, attempt = attempt_, diagnoses = diagnoses_,
       &catalogue = catalogue_](const Control& control) {
        const Exercise& exercise = *chapter->exercise();
        return exercise.kind == ExerciseKind::diagnose
                   ? judgeDiagnoses(exercise, diagnoses, catalogue, control)
                   : judgeAttempt(exercise, attempt, catalogue, control);
      },
      [this](Judgement judgement) {
        const auto failed = std::ranges::find(judgement.cases, false, &JudgedCase::passed);
        const auto first = static_cast<std::size_t>(failed - judgement.cases.begin());
        if (judgement.passed()) progress_.setDone(*chapter_, variant_);
        problem_ = {};
        judgement_ = std::move(judgement);
        selectCase(first % judgement_->cases.size());
      });
}

const JudgedCase* ExerciseSession::selectedCase() const {
  return judgement_ ? &judgement_->cases[selected_] : nullptr;
}

void ExerciseSession::selectCase(std::size_t place) {
  selected_ = place;
  const JudgedCase* chosen = selectedCase();
  // A ticket's timeline holds its answer, so it opens only once the learner has given one.
  const bool untried = place < diagnoses_.size() &&
                       (diagnoses_[place].cause.empty() || !diagnoses_[place].orderExists);
  if (chosen == nullptr || chosen->intent == IntentId::none || untried) {
    replayJob_.cancel();
    playback_.setEpisode(nullptr);
  } else {
    replayJob_.start(
        [judged = *chosen, &catalogue = catalogue_](const Control& control) {
          return replayIntent(judged.scenario, catalogue, judged.intent, control);
        },
        [this](Episode episode) {
          playback_.setEpisode(std::make_shared<const Episode>(std::move(episode)));
        });
  }
  Q_EMIT judged();
}

void ExerciseSession::showNextHint() {
  hintsShown_ = std::min(hintsShown_ + 1, exercise().hints.size());
  Q_EMIT hintShown();
}

}  // namespace idemsim
