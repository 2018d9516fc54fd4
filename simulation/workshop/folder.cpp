#include "simulation/workshop/folder.h"

#include "simulation/kernel/paths.h"
#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/files.h"

namespace idemsim {

std::string DiskFolder::read(const std::string& name) const {
  if (!isInside(root_, name)) {
    throw BadInput(
        Text::tr("Expected a file inside the lessons' folder, not \"%1\".").arg(excerpt(name)));
  }
  return readTextFile(root_ / pathFromUtf8(name));
}

std::string DiskFolder::shownName(const std::string& name) const {
  return utf8Of(root_ / pathFromUtf8(name));
}

bool holdsCourse(const std::filesystem::path& folder) {
  std::error_code error;
  return std::filesystem::exists(folder / kCourseFile, error);
}

}  // namespace idemsim
