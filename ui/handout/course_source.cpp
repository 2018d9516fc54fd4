#include "ui/handout/course_source.h"

#include <QDirIterator>

#include "simulation/files/staged_file.h"
#include "simulation/workshop/course_reader.h"
#include "ui/common/embedded_text.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

constexpr const char* kBuiltInLessons = ":/idemsim/lessons/";

class BuiltInFolder final : public LessonFolder {
 public:
  std::string read(const std::string& name) const override {
    return embeddedText(kBuiltInLessons + qString(name));
  }
  std::string shownName(const std::string& name) const override { return name; }
};

}  // namespace

std::shared_ptr<const Course> loadCourse(const QString& folder, const Catalogue& catalogue) {
  return std::make_shared<const Course>(folder.isEmpty()
                                            ? readCourse(BuiltInFolder(), catalogue)
                                            : readCourse(DiskFolder(pathOf(folder)), catalogue));
}

void copyBuiltInCourse(const QString& folder) {
  std::error_code error;
  if (std::filesystem::exists(pathOf(folder), error))
    throw WriteFailed(pathOf(folder), std::make_error_code(std::errc::file_exists));
  for (QDirIterator files(kBuiltInLessons, QDir::Files, QDirIterator::Subdirectories);
       files.hasNext();) {
    const QString source = files.next();
    const auto target = pathOf(folder) / pathOf(QDir(kBuiltInLessons).relativeFilePath(source));
    std::filesystem::create_directories(target.parent_path(), error);
    if (error) throw WriteFailed(target, error);
    writeFileAtomically(target, embeddedText(source));
  }
}

}  // namespace idemsim
