#include "simulation/kernel/platform.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <tuple>

namespace idemsim {
namespace {

std::atomic<bool> interrupted = false;

}  // namespace

// On Linux a priority belongs to a thread. Any lower, and a busy computer would starve it.
void lowerThreadPriority() { std::ignore = ::setpriority(PRIO_PROCESS, 0, 5); }

std::chrono::nanoseconds threadTime() {
  timespec used{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

PlainLocale::PlainLocale() {
  static const locale_t kPlain = ::newlocale(LC_ALL_MASK, "C", nullptr);
  before_ = ::uselocale(kPlain);
}

PlainLocale::~PlainLocale() { ::uselocale(static_cast<locale_t>(before_)); }

std::error_code lastSystemError() { return {errno, std::generic_category()}; }

OpenFile openFile(const std::filesystem::path& path, const char* mode) {
  return OpenFile(std::fopen(path.c_str(), mode));
}

std::error_code syncToDisk(const std::filesystem::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return lastSystemError();
  // EINVAL comes from a file system that has no way to sync it.
  const bool failed = ::fsync(descriptor) != 0 && errno != EINVAL;
  const std::error_code error = failed ? lastSystemError() : std::error_code();
  ::close(descriptor);
  return error;
}

void catchSignals() {
  const auto interrupt = [](int /*signal*/) { interrupted = true; };
  for (const int signal : {SIGINT, SIGTERM}) std::ignore = std::signal(signal, interrupt);
  // Under nohup, a hangup stays ignored.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) std::ignore = std::signal(SIGHUP, interrupt);
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
}

bool wasInterrupted() { return interrupted; }

void survivingClosedPipe(const std::function<void()>& write) {
  const auto usual = std::signal(SIGPIPE, SIG_IGN);
  write();
  std::ignore = std::signal(SIGPIPE, usual);
}

bool hasDisplay() {
#ifdef __APPLE__
  return true;
#else
  const auto isSet = [](const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0';
  };
  return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, isSet);
#endif
}

}  // namespace idemsim
