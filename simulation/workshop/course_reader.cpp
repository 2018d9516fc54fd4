#include "simulation/workshop/course_reader.h"

#include <algorithm>

#include "simulation/kernel/paths.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/workshop/course_pages.h"
#include "simulation/workshop/lesson_table.h"

namespace idemsim {
namespace {

constexpr std::size_t kMostChapters = 200;

void requireLessonFormat(const LessonTable& file) {
  if (!file.has("format"))
    file.fail("format", Text::tr("Expected the line \"format = 1\" at the top of the file."));
  const std::int64_t format = file.at("format", [&] { return parseCount(file.text("format")); });
  if (format > kLessonFormat) {
    file.fail("format",
              Text::tr("Format %1 comes from a newer version of idemsim. This one reads format %2.")
                  .arg(format)
                  .arg(kLessonFormat));
  }
  if (format < 1) file.fail("format", Text::tr("Expected format = %1.").arg(kLessonFormat));
}

void addChapter(Course& course, Chapter chapter) {
  if (std::ranges::find(course.chapters, chapter.id, &Chapter::id) != course.chapters.end())
    throw BadInput(Text::tr("Two files are named \"%1\".").arg(chapter.id));
  const auto alike = [&](const Chapter& each) { return each.body.index() == chapter.body.index(); };
  chapter.number = static_cast<int>(std::ranges::count_if(course.chapters, alike)) + 1;
  course.chapters.push_back(std::move(chapter));
}

void addPath(Course& course, const LessonTable& table) {
  table.allowOnly({"id", "en", "zh", "parts"});
  table.require({"id", "parts"});
  if (table.label().empty()) table.require({"en"});
  CoursePath path{canonicalName(table.text("id")), table.label()};
  if (path.id.empty() || pathNamed(course, path.id) != nullptr)
    table.fail("id", Text::tr("Expected a name that no other path has."));
  // As numbers, 6.1 and 6.10 would be the same.
  if (table.items("parts").empty() ||
      !std::ranges::all_of(table.items("parts"), &toml::node::is_string))
    table.fail("parts",
               Text::tr(R"(Expected steps and exercises in quotes, as in ["1.2", "lock-ttl"].)"));
  for (const std::string& name : table.texts("parts")) {
    const CoursePage page = table.at("parts", [&] { return partNamed(course, name); });
    path.parts.insert({page.chapter, page.part});
  }
  course.paths.push_back(std::move(path));
}

}  // namespace

Chapter readChapter(const LessonFolder& folder, const std::string& name,
                    const Catalogue& catalogue) {
  const LessonSource source{folder, catalogue, folder.shownName(name)};
  const toml::table root = parseToml(folder.read(name), source.file);
  const LessonTable file(source, root);
  requireLessonFormat(file);
  Chapter chapter{utf8Of(pathFromUtf8(name).stem()), source.file, 1, {}, {}};
  if (file.has("exercise")) {
    chapter.body = readExercise(file);
  } else {
    chapter.body = readLesson(file);
  }
  chapter.title = file.wording("title");
  return chapter;
}

Course readCourse(const LessonFolder& folder, const Catalogue& catalogue) {
  const LessonSource source{folder, catalogue, folder.shownName(kCourseFile)};
  const toml::table root = parseToml(folder.read(kCourseFile), source.file);
  const LessonTable file(source, root);
  requireLessonFormat(file);
  file.allowOnly(
      {"format", "title", "intro", "appendix", "contents", "scenario", "file", "path", "listings"});
  file.require({"title", "contents"});
  const std::vector<std::string> names = file.texts("contents");
  if (names.empty() || names.size() > kMostChapters)
    file.fail("contents", Text::tr("Expected from 1 to %1 of these.").arg(kMostChapters));

  Course course{file.wording("title"), file.wording("intro"), file.wording("appendix"), {}};
  std::vector<Problem> problems;
  for (const std::string& name : names) {
    try {
      file.at("contents", [&] { addChapter(course, readChapter(folder, name, catalogue)); });
    } catch (const BadInput& bad) {
      problems.push_back(bad.problems().front());
    }
  }
  if (!problems.empty()) throw BadInput(problems);
  if (file.has("scenario") || file.has("file")) course.system = file.scenario();
  for (const LessonTable& path : file.tables("path")) addPath(course, path);
  for (const std::string& name : file.texts("listings"))
    course.listings.push_back({name, file.fileText("listings", name)});
  return course;
}

bool isChapterText(const std::string& text) {
  try {
    const toml::table root = parseToml(text, {});
    return root.contains("step") || root.contains("exercise");
  } catch (const BadInput&) {
    return false;  // Whichever reader gets it will say what is wrong.
  }
}

}  // namespace idemsim
