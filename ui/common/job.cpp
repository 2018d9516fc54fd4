#include "ui/common/job.h"

#include "simulation/files/staged_file.h"

namespace idemsim {

Text messageOfCurrentException() {
  try {
    throw;
  } catch (const LimitPassed& limit) {
    return limit.message();
  } catch (const WriteFailed& failure) {
    return failure.message();
  } catch (const BadInput& bad) {
    std::vector<Text> lines;
    for (const Problem& problem : bad.problems()) lines.push_back(problem.located());
    return Text::joined(lines, Text::tr("%1\n%2"));
  } catch (const std::exception& other) {
    return Text::verbatim(other.what());
  }
}

Job::~Job() {
  for (Worker& worker : workers_) worker.thread.request_stop();
}

void Job::post(const Control& control, std::function<void()> action) {
  QMetaObject::invokeMethod(
      this,
      [this, stop = control.stop, action = std::move(action)] {
        if (stop.stop_requested()) return;
        // A copy, since the action may start other work.
        const auto failed = failed_;
        try {
          action();
        } catch (const std::exception&) {
          workers_.back().thread.request_stop();
          running_ = false;
          failed(messageOfCurrentException());
          Q_EMIT changed();
        }
      },
      Qt::QueuedConnection);
}

void Job::launch(std::function<std::function<void()>(const Control&)> work) {
  if (!workers_.empty()) workers_.back().thread.request_stop();
  workers_.remove_if([](const Worker& worker) { return worker.over.load(); });
  Worker& worker = workers_.emplace_back();
  worker.thread =
      std::jthread([this, &worker, work = std::move(work)](const std::stop_token& stop) {
        const Control control{stop, [&worker](double share) { worker.shareDone = share; }};
        std::function<void()> deliver;
        try {
          deliver = work(control);
        } catch (const std::exception&) {
          deliver = [thrown = std::current_exception()] { std::rethrow_exception(thrown); };
        }
        post(control, [this, deliver] {
          running_ = false;
          deliver();
          Q_EMIT changed();
        });
        worker.over = true;
      });
  running_ = true;
  clock_.start();
  Q_EMIT changed();
}

void Job::cancel() {
  if (!running_) return;
  workers_.back().thread.request_stop();
  running_ = false;
  Q_EMIT cancelled();
  Q_EMIT changed();
}

}  // namespace idemsim
