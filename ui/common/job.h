#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <atomic>
#include <concepts>
#include <list>
#include <memory>
#include <thread>

#include "simulation/world/run.h"

namespace idemsim {

// Work off the GUI thread. Starting again cancels what was running: only the newest is heard from.
class Job : public QObject {
  Q_OBJECT

 public:
  using QObject::QObject;
  ~Job() override;

  // `work(const Control&)` runs on another thread, so it must own all that it reads. Unless it is
  // cancelled, `done(result)` then runs on this one. If either throws, `failed(message)` does.
  template <class Work, class Done, std::invocable<const Text&> Failed>
  void start(Work work, Done done, Failed failed) {
    failed_ = std::move(failed);
    launch([work = std::move(work),
            done = std::move(done)](const Control& control) mutable -> std::function<void()> {
      auto result = std::make_shared<decltype(work(control))>(work(control));
      return [result, done]() mutable { done(std::move(*result)); };
    });
  }
  // From the work's thread: runs `action` on this one, unless the work is cancelled first. If it
  // throws, the work is stopped and has failed.
  void post(const Control& control, std::function<void()> action);

  void cancel();
  bool isRunning() const { return running_; }
  double shareDone() const { return workers_.empty() ? 0 : workers_.back().shareDone.load(); }
  Duration elapsed() const { return 1_ms * clock_.elapsed(); }

 Q_SIGNALS:
  // It started or stopped.
  void changed();
  // By `cancel`, and not by starting again.
  void cancelled();

 private:
  struct Worker {
    std::atomic<double> shareDone = 0;
    std::atomic<bool> over = false;
    std::jthread thread;
  };

  void launch(std::function<std::function<void()>(const Control&)> work);

  std::function<void(const Text&)> failed_;
  std::list<Worker> workers_;
  QElapsedTimer clock_;
  bool running_ = false;
};

// What to tell the user of the exception that is being handled.
Text messageOfCurrentException();

}  // namespace idemsim
