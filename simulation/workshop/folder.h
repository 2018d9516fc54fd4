#pragma once

#include <filesystem>
#include <string>

namespace idemsim {

inline constexpr const char* kCourseFile = "course.toml";

// Where a course's files come from: a disk, or the program's own resources.
class LessonFolder {
 public:
  virtual ~LessonFolder() = default;

  // `name` is relative to the folder. Throws BadInput.
  virtual std::string read(const std::string& name) const = 0;
  // The file as a message names it.
  virtual std::string shownName(const std::string& name) const = 0;
};

// Reads nothing outside itself, whether by "..", an absolute path or a link.
class DiskFolder final : public LessonFolder {
 public:
  explicit DiskFolder(std::filesystem::path root) : root_(std::move(root)) {}

  std::string read(const std::string& name) const override;
  std::string shownName(const std::string& name) const override;

 private:
  std::filesystem::path root_;
};

bool holdsCourse(const std::filesystem::path& folder);

}  // namespace idemsim
