#include "app/check_lessons.h"

#include "app/console.h"
#include "simulation/kernel/paths.h"
#include "simulation/scenario/files.h"
#include "simulation/workshop/course_check.h"
#include "simulation/workshop/course_reader.h"
#include "strategies/catalogue.h"
#include "ui/common/job.h"

namespace idemsim {
namespace {

std::vector<Chapter> chaptersAt(const std::filesystem::path& path) {
  if (holdsCourse(path)) return readCourse(DiskFolder(path), standardCatalogue()).chapters;
  std::error_code error;
  // A pipe can be read only once, and is left for the reader of scenarios.
  if (!std::filesystem::is_regular_file(path, error)) return {};
  const DiskFolder folder(path.parent_path());
  if (path.filename() == kCourseFile) return readCourse(folder, standardCatalogue()).chapters;
  if (!isChapterText(readTextFile(path))) return {};
  return {readChapter(folder, utf8Of(path.filename()), standardCatalogue())};
}

}  // namespace

bool checkLessons(const std::filesystem::path& path, const std::function<void(CheckedCase)>& add) {
  std::vector<Chapter> chapters;
  try {
    chapters = chaptersAt(path);
  } catch (const BadInput&) {
    add({utf8Of(path), ExitCode::bad_input, {spoken(messageOfCurrentException())}});
    return true;
  }
  for (const Chapter& chapter : chapters) {
    for (const CheckedPart& part : checkChapter(chapter, standardCatalogue(), consoleControl())) {
      CheckedCase checked{part.name, part.misses.empty() ? ExitCode::done : ExitCode::failed};
      for (const Text& miss : part.misses) checked.messages.push_back(spoken(miss));
      add(std::move(checked));
    }
  }
  return !chapters.empty();
}

}  // namespace idemsim
