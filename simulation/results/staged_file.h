#pragma once

// Files are replaced whole or not at all, so a full disk or a kill leaves the old one as it was.

#include <cstdio>
#include <exception>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "simulation/kernel/text.h"

namespace idemsim {

class WriteFailed : public std::exception {
 public:
  explicit WriteFailed(Text message) : message_(std::move(message)), english_(message_.english()) {}
  WriteFailed(const std::filesystem::path& path, const Text& reason);
  WriteFailed(const std::filesystem::path& path, std::error_code reason);

  const Text& message() const { return message_; }
  const char* what() const noexcept override { return english_.c_str(); }

 private:
  Text message_;
  std::string english_;
};

struct FileCloser {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

// Why the last call of the C library failed.
std::error_code lastSystemError();

// A temporary sibling of the target, removed unless it is committed. A symbolic link is followed
// and the target's permissions are kept. Everything here throws WriteFailed.
class StagedFile {
 public:
  explicit StagedFile(std::filesystem::path target);
  ~StagedFile();
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;

  // The temporary file, for a library that writes by name.
  const std::filesystem::path& path() const { return temporary_; }
  const std::filesystem::path& target() const { return named_; }

  void write(std::string_view bytes);
  // Finds out whether all that was written fits on the disk, without replacing the target yet.
  void close();
  void commit();

 private:
  std::filesystem::path named_;
  std::filesystem::path resolved_;
  std::filesystem::path temporary_;
  OpenFile file_;
  bool committed_ = false;
};

void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

}  // namespace idemsim
