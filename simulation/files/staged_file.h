#pragma once

// The one way to write a file:
// - It is replaced whole or not at all, whether the disk fills, the program dies or the power goes.
// - A user's input is replaced only by another of its kind.
// - Given the file as it was read, a save does not discard what was changed since.

#include <exception>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "simulation/files/file_kind.h"
#include "simulation/kernel/platform.h"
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

// The target holds an input, which would be lost.
class InputInTheWay : public WriteFailed {
 public:
  InputInTheWay(const std::filesystem::path& path, const Text& whatItHolds);
};

// The target no longer holds what was read from it.
class ChangedOutside : public WriteFailed {
 public:
  explicit ChangedOutside(const std::filesystem::path& path);
};

// A file's bytes when it was last read or saved.
struct AsRead {
  std::string bytes;
};

// A file that is gone has not changed, since there is no edit to lose. Throws WriteFailed.
bool changedSince(const std::filesystem::path& path, const AsRead& asRead);

// A temporary sibling of the target, removed unless it is committed. A symbolic link is followed
// and the target's permissions are kept. Everything here throws WriteFailed.
class StagedFile {
 public:
  // `kind` is that of what will be written. The target is judged now, and again on commit.
  explicit StagedFile(std::filesystem::path target, FileKind kind = FileKind::output,
                      std::optional<AsRead> asRead = {});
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
  void requireNothingLost() const;

  std::filesystem::path named_;
  std::filesystem::path resolved_;
  FileKind kind_;
  std::optional<AsRead> asRead_;
  std::filesystem::path temporary_;
  OpenFile file_;
  bool committed_ = false;
};

// The kind is told from the bytes.
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes,
                         std::optional<AsRead> asRead = {});

}  // namespace idemsim
