#include "ui/classroom/studio.h"

#include "simulation/classroom/class_limits.h"
#include "ui/handout/lesson_words.h"

namespace idemsim {

Studio::Studio() {
  for (QThreadPool* pool : {&forCourse_, &forAnswers_}) {
    pool->setMaxThreadCount(2);
    pool->setExpiryTimeout(-1);
  }
}

std::shared_future<std::string> Studio::begin(QThreadPool& pool, Language language,
                                              const Maker& make) {
  const auto task = std::make_shared<std::packaged_task<std::string()>>(
      [language, make, control = Control{closing_.get_token()}] {
        control.throwIfStopped();
        const SoleLanguage scope(language);
        return deflated(jsonText(make(control)));
      });
  std::shared_future<std::string> result = task->get_future().share();
  pool.start([task] { (*task)(); });
  return result;
}

std::string Studio::kept(const std::string& name, Language language, const Maker& make) {
  std::unique_lock alone(mutex_);
  std::shared_future<std::string>& made = kept_[{name, language}];
  if (!made.valid()) made = begin(forCourse_, language, make);
  const std::shared_future<std::string> awaited = made;
  alone.unlock();
  return awaited.get();
}

std::string Studio::fresh(AttendeeId who, Language language, const Maker& make) {
  constexpr std::size_t kMostAwaited = 2;
  std::unique_lock alone(mutex_);
  if (waiting_.count(who) >= kMostAwaited)
    throw Refused(Refused::Why::too_often, Text::tr("Too many requests. Wait a few seconds."));
  const std::shared_future<std::string> made = begin(forAnswers_, language, make);
  const auto place = waiting_.insert(who);
  alone.unlock();
  made.wait();
  alone.lock();
  waiting_.erase(place);
  return made.get();
}

}  // namespace idemsim
