#pragma once

#include <sys/resource.h>

#include <csignal>

namespace idemsim::test {

// While it lives, no file of this process can grow past a size.
class FullDisk {
 public:
  explicit FullDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{bytes, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &before_);
    static_cast<void>(std::signal(SIGXFSZ, handler_));
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;

 private:
  void (*handler_)(int);
  rlimit before_{};
};

// QTest cannot report while the disk is full, so this only says what happened.
template <class Failure, class Action>
bool failsOnAFullDisk(rlim_t bytes, const Action& action) {
  const FullDisk full(bytes);
  try {
    action();
    return false;
  } catch (const Failure&) {
    return true;
  }
}

}  // namespace idemsim::test
