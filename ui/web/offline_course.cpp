#include "ui/web/offline_course.h"

#include <fmt/format.h>

#include "simulation/kernel/parallel.h"
#include "ui/handout/lesson_words.h"
#include "ui/web/course_json.h"
#include "ui/web/web_page.h"

namespace idemsim {

std::string offlineCourse(const Course& course, const std::string& path, const Catalogue& catalogue,
                          const Control& control) {
  const std::vector<CoursePage> pages = pagesOf(course, pathNamed(course, path));
  std::mutex mutex;
  WebJson documents;
  const auto keep = [&](const std::string& name, const WebJson& document) {
    const QByteArray packed = QByteArray::fromStdString(deflated(jsonText(document))).toBase64();
    const std::scoped_lock alone(mutex);
    documents[fmt::format("{} {}", codeOf(currentLanguage()), name)] = packed.toStdString();
  };
  forEachIndex(pages.size(), Jobs::all, control, [&](std::size_t i) {
    const std::string id = idOfPage(course, pages[i]);
    for (const Language language : {Language::english, Language::chinese}) {
      const SoleLanguage scope(language);
      if (i == 0) keep("contents", contentsJson(course, pages));
      for (const Phase phase : phasesOf(course, pages[i])) {
        keep(fmt::format("{} {}", id, indexOf(phase)),
             pageJson(course, pages[i], phase, catalogue, control.withoutProgress()));
      }
      if (const Exercise* exercise = exerciseAt(course, pages[i]))
        keep(id + " hints", hintsJson(*exercise, exercise->hints.size()));
    }
  });
  return webPage(documents);
}

}  // namespace idemsim
