#include "ui/lessons/exercise_session.h"

#include "simulation/kernel/words.h"
#include "simulation/replay/replay.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/writer.h"
#include "simulation/workshop/alteration.h"
#include "simulation/workshop/code_judge.h"
#include "simulation/workshop/diagnosis.h"

namespace idemsim {
namespace {

std::size_t firstFailedCase(const Judgement& judgement) {
  const auto failed = std::ranges::find(judgement.cases, false, &JudgedCase::passed);
  return static_cast<std::size_t>(failed - judgement.cases.begin()) % judgement.cases.size();
}

// Null if the case has no timeline to show.
std::shared_ptr<const Episode> replayCase(const Judgement& judgement, std::size_t place,
                                          const Catalogue& catalogue, const Control& control) {
  const JudgedCase& judged = judgement.cases[place];
  if (judged.intent == IntentId::none) return nullptr;
  return std::make_shared<const Episode>(
      replayIntent(judged.scenario, catalogue, judged.intent, control));
}

}  // namespace

ExerciseSession::ExerciseSession(const Catalogue& catalogue) : catalogue_(catalogue) {
  // What is on screen is then the judgement of an earlier answer.
  connect(&judgeJob_, &Job::cancelled, this,
          [this] { clearJudgement(Text::tr("The run was cancelled.")); });
}

void ExerciseSession::open(std::shared_ptr<const Chapter> chapter, std::size_t variant,
                           const Progress& progress) {
  chapter_ = std::move(chapter);
  variant_ = variant;
  progress_ = progress;
  hintsShown_ = std::min(progress_.hintsShown(*chapter_), exercise().hints.size());
  takeAttempt(start());
  diagnoses_.assign(exercise().tickets.size(), {});
  judgeJob_.cancel();
  clearJudgement({});
  try {
    loadAnswer(progress_.draft(*chapter_, variant_), {});
  } catch (const BadInput&) {
    edited();  // There is no draft, or the exercise has changed under it.
  }
}

void ExerciseSession::reset() {
  takeAttempt(start());
  diagnoses_.assign(exercise().tickets.size(), {});
  hintsShown_ = 0;
  progress_.setHintsShown(*chapter_, 0);
  Q_EMIT hintShown();
  edited();
}

void ExerciseSession::takeAttempt(const Scenario& attempt) {
  attempt_ = grafted(exercise(), start(), attempt, catalogue_);
  script_ = exercise().kind == ExerciseKind::code ? attempt_[keysOf(exercise().handler).code] : "";
  judgedScript_ = script_;
}

void ExerciseSession::setAttempt(const Scenario& attempt) {
  takeAttempt(attempt);
  edited();
}

void ExerciseSession::setScript(const std::string& script) {
  script_ = script;
  progress_.setDraft(*chapter_, variant_, script_);
  Q_EMIT judged();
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
  if (exercise().kind == ExerciseKind::code) return script_;
  return exercise().kind == ExerciseKind::diagnose ? writeDiagnoses(diagnoses_)
                                                   : writeScenario(attempt_, catalogue_);
}

void ExerciseSession::loadAnswer(const std::string& text, const std::string& fileName) {
  if (exercise().kind == ExerciseKind::code && !canonicalName(fileName).ends_with(".toml"))
    return setAttempt(withScript(exercise(), {fileName, text}));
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
  if (exercise().kind == ExerciseKind::code) {
    const HandlerKeys& handler = keysOf(exercise().handler);
    attempt_.values.set(handler.code, plainCode(script_));
    attempt_.*handler.origin = {};
    judgedScript_ = script_;
    judgeJob_.cancel();
    clearJudgement({});
  }
  judgeJob_.start(
      [chapter = chapter_, attempt = attempt_, diagnoses = diagnoses_,
       &catalogue = catalogue_](const Control& control) {
        const Exercise& exercise = *chapter->exercise();
        Judgement judgement = exercise.kind == ExerciseKind::diagnose
                                  ? judgeDiagnoses(exercise, diagnoses, catalogue, control)
                                  : judgeAttempt(exercise, attempt, catalogue, control);
        // Here, so that a verdict never stands beside the timeline of the one before.
        auto episode =
            replayCase(judgement, firstFailedCase(judgement), catalogue, control.withoutProgress());
        return std::pair(std::move(judgement), std::move(episode));
      },
      [this](std::pair<Judgement, std::shared_ptr<const Episode>> result) {
        replayJob_.cancel();
        problem_ = {};
        judgement_ = std::move(result.first);
        selected_ = firstFailedCase(*judgement_);
        if (judgement_->passed()) progress_.setDone(*chapter_, variant_);
        playback_.setEpisode(std::move(result.second));
        Q_EMIT judged();
      },
      [this](const Text& why) { clearJudgement(why); });
}

const JudgedCase* ExerciseSession::selectedCase() const {
  return judgement_ ? &judgement_->cases[selected_] : nullptr;
}

void ExerciseSession::selectCase(std::size_t place) {
  selected_ = place;
  playback_.setEpisode(nullptr);
  if (judgement_) {
    problem_ = {};
    replayJob_.start(
        [judgement = *judgement_, place, &catalogue = catalogue_](const Control& control) {
          return replayCase(judgement, place, catalogue, control);
        },
        [this](std::shared_ptr<const Episode> episode) {
          playback_.setEpisode(std::move(episode));
        },
        [this](const Text& why) {
          problem_ = why;
          Q_EMIT judged();
        });
  }
  Q_EMIT judged();
}

void ExerciseSession::showNextHint() {
  hintsShown_ = std::min(hintsShown_ + 1, exercise().hints.size());
  progress_.setHintsShown(*chapter_, hintsShown_);
  Q_EMIT hintShown();
}

}  // namespace idemsim
