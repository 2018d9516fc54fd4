#pragma once

// All that the program asks of the operating system beyond standard C++ and Qt, but for the
// sockets in simulation/web. A port rewrites platform.cpp.

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <system_error>

namespace idemsim {

// Why the last call of the C library failed.
std::error_code lastSystemError();

struct FileCloser {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

// `mode` is as for fopen. Null if it failed.
OpenFile openFile(const std::filesystem::path& path, const char* mode);

// A file or a folder. By name, since a library may have written it through a handle of its own.
std::error_code syncToDisk(const std::filesystem::path& path);

// From now on a signal to end the program only makes `wasInterrupted` true, and a write past the
// limit on a file's size fails like any other.
void catchSignals();
bool wasInterrupted();

// While `write` runs, writing to a pipe that nobody reads fails, and does not end the program.
void survivingClosedPipe(const std::function<void()>& write);

// This thread, and those that it starts, give way to the program's others.
void lowerThreadPriority();

// The processor time that this thread has used.
std::chrono::nanoseconds threadTime();

// While it lives, this thread's C library reads, writes and orders text as the "C" locale does.
class PlainLocale {
 public:
  PlainLocale();
  PlainLocale(const PlainLocale&) = delete;
  PlainLocale& operator=(const PlainLocale&) = delete;
  ~PlainLocale();

 private:
  void* before_;
};

// Whether the environment names somewhere to show a window.
bool hasDisplay();

}  // namespace idemsim
