#include "ui/lessons/step_session.h"

#include "simulation/scenario/changes.h"
#include "simulation/scenario/handler_code.h"
#include "simulation/workshop/alteration.h"

namespace idemsim {
namespace {

bool hasCodeToRead(const LessonStep& step) {
  return !step.comparesDesigns() && (!step.before.java.empty() || hasCode(step.before.scenario));
}

}  // namespace

StepSession::StepSession(const Catalogue& catalogue) : catalogue_(catalogue) {
  connect(&playback_, &Playback::moved, this, [this] {
    const bool concealed = playback_.isConcealed() && playback_.episode() != nullptr;
    if (concealed && playback_.cursor() > before_->lastOpen) playback_.moveTo(before_->lastOpen);
  });
}

void StepSession::open(std::shared_ptr<const LessonStep> step, bool opensLesson) {
  step_ = std::move(step);
  opensLesson_ = opensLesson;
  votes_ = {};
  design_ = 0;
  after_ = nullptr;
  playback_.setEpisode(nullptr);
  run(step_->before.scenario, before_);
  enter(Phase::predict);
}

void StepSession::run(const Scenario& scenario, std::shared_ptr<const ShownStep>& result) {
  result = nullptr;
  problem_ = {};
  job_.start([step = step_, scenario, &catalogue = catalogue_](
                 const Control& control) { return showStep(*step, scenario, catalogue, control); },
             [this, &result](ShownStep shown) {
               result = std::make_shared<const ShownStep>(std::move(shown));
               if (result == before_) playback_.setEpisode(before_->episode);
               Q_EMIT changed();
             },
             [this](const Text& why) {
               problem_ = why;
               Q_EMIT changed();
             });
}

void StepSession::enter(Phase phase) {
  phase_ = phase;
  if (phase == Phase::predict) playback_.toStart();
  playback_.setConcealed(phase == Phase::predict);
  if (phase != Phase::predict) playback_.moveTo(playback_.story().deciding);
  Aspect aspect = Aspect::picture;
  if (phase == Phase::change && !step_->comparesDesigns() && altersAnything(code()))
    aspect = Aspect::code;
  if (phase == Phase::predict && hasCodeToRead(*step_)) aspect = Aspect::code;
  if (phase == Phase::predict && opensLesson_) aspect = Aspect::map;
  hasShownCode_ = false;
  show(aspect);
}

void StepSession::show(Aspect aspect) {
  aspect_ = aspect;
  hasShownCode_ |= aspect == Aspect::code;
  Q_EMIT changed();
}

bool StepSession::isIntroducing() const {
  return phase_ == Phase::predict &&
         (aspect_ == Aspect::code || (!hasShownCode_ && hasCodeToRead(*step_)));
}

CodeLanguage StepSession::codeLanguage() const { return hasJava() ? language_ : CodeLanguage::lua; }

void StepSession::showCode(CodeLanguage language) {
  language_ = language;
  show(Aspect::code);
}

void StepSession::showDesign(std::size_t design) {
  design_ = design;
  show(Aspect::code);
}

CodeChange StepSession::lessonCode(CodeLanguage language) const {
  return codeOfStep(*step_, halfOf(phase_), language, design_, catalogue_);
}

CodeChange StepSession::code() const {
  if (after_ == nullptr || followsLesson()) return lessonCode(codeLanguage());
  LessonStep own = *step_;
  own.after.scenario = changed_;
  return codeOfStep(own, Half::after, CodeLanguage::lua, design_, catalogue_);
}

std::optional<EventIndex> StepSession::nextStop() const {
  // A room will sit through no more presses than this before an answer.
  constexpr std::ptrdiff_t kMostStops = 4;
  if (phase_ != Phase::predict || playback_.episode() == nullptr) return std::nullopt;
  std::vector<EventIndex> moments = playback_.story().keyMoments;
  std::erase_if(moments, [&](EventIndex moment) { return moment >= before_->lastOpen; });
  moments.push_back(before_->lastOpen);
  const auto end = moments.end();
  const auto begin = end - std::min(kMostStops, end - moments.begin());
  const auto next = std::upper_bound(begin, end, playback_.cursor());
  return next == end ? std::nullopt : std::optional(*next);
}

bool StepSession::advance() {
  if (job_.isRunning()) return true;
  if (before_ == nullptr && problem_.empty()) {
    reset();  // Its run was cancelled.
    return true;
  }
  if (before_ == nullptr || isFinished()) return false;
  if (isIntroducing()) {
    show(aspect_ == Aspect::code ? Aspect::picture : Aspect::code);
  } else if (const std::optional<EventIndex> stop = nextStop()) {
    playback_.moveTo(*stop);
  } else if (phase_ == Phase::change) {
    compareWith(step_->after.scenario);
  } else {
    enter(phase_ == Phase::predict ? Phase::revealed : Phase::change);
  }
  return true;
}

bool StepSession::back() {
  if (phase_ == Phase::predict) {
    const bool stepped = playback_.episode() != nullptr && playback_.cursor() != EventIndex{};
    playback_.toPreviousKeyMoment();
    return stepped;
  }
  job_.cancel();
  problem_ = {};
  enter(static_cast<Phase>(indexOf(phase_) - 1));
  return true;
}

void StepSession::reveal() {
  if (phase_ == Phase::predict && before_ != nullptr) return enter(Phase::revealed);
  if (phase_ == Phase::change) compareWith(step_->after.scenario);
}

void StepSession::vote(std::size_t option) {
  if (!isVoting() || option >= step_->options.size()) return;
  votes_[phase_ == Phase::change ? 1 : 0] = option;
  Q_EMIT voted();
}

void StepSession::compareWith(const Scenario& scenario) {
  changed_ = scenario;
  run(changed_, after_);
  enter(Phase::compare);
}

const ShownStep* StepSession::answered() const {
  if (isVoting()) return nullptr;
  return (phase_ == Phase::revealed ? before_ : after_).get();
}

bool StepSession::followsLesson() const {
  return phase_ != Phase::compare ||
         changesBetween(unlabelled(changed_), unlabelled(step_->after.scenario), catalogue_)
             .empty();
}

}  // namespace idemsim
