#include "simulation/workshop/course_pages.h"

#include <algorithm>
#include <charconv>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"

namespace idemsim {
namespace {

// Negative unless it is all digits.
int numberSpelt(std::string_view digits) {
  int number = -1;
  const char* end = digits.data() + digits.size();
  return std::from_chars(digits.data(), end, number).ptr == end ? number : -1;
}

// "5" is the first step of lesson 5.
CoursePage stepNumbered(const Course& course, std::string_view numbers) {
  numbers = trimmed(numbers);
  const std::size_t dot = numbers.find('.');
  const int number = numberSpelt(numbers.substr(0, dot));
  const int step = dot == std::string_view::npos ? 1 : numberSpelt(numbers.substr(dot + 1));
  const auto found = std::ranges::find_if(course.chapters, [&](const Chapter& each) {
    return each.lesson() != nullptr && each.number == number;
  });
  if (found == course.chapters.end() || step < 0) {
    throw BadInput(Text::tr("Expected a lesson from 1 to %1 and a step, such as 1.2.")
                       .arg(std::ranges::count_if(course.chapters, &Chapter::lesson)));
  }
  const std::size_t steps = found->lesson()->steps.size();
  if (step < 1 || static_cast<std::size_t>(step) > steps)
    throw BadInput(Text::tr("Lesson %1 has steps 1 to %2.").arg(found->number).arg(steps));
  return {static_cast<std::size_t>(found - course.chapters.begin()), CoursePage::Kind::part,
          static_cast<std::size_t>(step - 1)};
}

}  // namespace

std::string idOfPage(const Course& course, const CoursePage& page) {
  if (page.kind == CoursePage::Kind::opening) return "opening";
  const std::string& chapter = course.chapters[page.chapter].id;
  if (page.kind == CoursePage::Kind::takeaway) return chapter + "/takeaway";
  return chapter + "/" + std::to_string(stepAt(course, page) != nullptr ? page.part + 1 : 1);
}

std::optional<CoursePage> pageWithId(const Course& course, std::string_view id) {
  for (const CoursePage& page : pagesOf(course, nullptr)) {
    if (idOfPage(course, page) == id) return page;
  }
  return std::nullopt;
}

const LessonStep* stepAt(const Course& course, const CoursePage& page) {
  const Lesson* lesson = course.chapters[page.chapter].lesson();
  return page.kind == CoursePage::Kind::part && lesson != nullptr ? &lesson->steps[page.part]
                                                                  : nullptr;
}

const Exercise* exerciseAt(const Course& course, const CoursePage& page) {
  return page.kind == CoursePage::Kind::part ? course.chapters[page.chapter].exercise() : nullptr;
}

const CoursePath* pathNamed(const Course& course, std::string_view id) {
  const auto found = std::ranges::find(course.paths, id, &CoursePath::id);
  return found != course.paths.end() ? &*found : nullptr;
}

std::vector<CoursePage> pagesOf(const Course& course, const CoursePath* path) {
  std::vector<CoursePage> pages;
  if (!course.intro.empty() || course.system) pages.emplace_back();
  for (std::size_t chapter = 0; chapter < course.chapters.size(); ++chapter) {
    const Lesson* lesson = course.chapters[chapter].lesson();
    const std::size_t earlier = pages.size();
    for (std::size_t part = 0; part < (lesson != nullptr ? lesson->steps.size() : 1); ++part) {
      if (path == nullptr || path->parts.contains({chapter, part}))
        pages.push_back({chapter, CoursePage::Kind::part, part});
    }
    if (pages.size() > earlier && lesson != nullptr && !lesson->takeaway.empty())
      pages.push_back({chapter, CoursePage::Kind::takeaway});
  }
  return pages;
}

std::size_t exerciseNamed(const Course& course, std::string_view name, const std::string& key) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < course.chapters.size(); ++i) {
    if (course.chapters[i].exercise() == nullptr) continue;
    if (canonicalName(course.chapters[i].id) == canonicalName(name)) return i;
    names.push_back(course.chapters[i].id);
  }
  throw BadInput(
      names.empty() ? Text::tr("This course has no exercises.") : unknownName(name, names), key);
}

CoursePage partNamed(const Course& course, std::string_view name) {
  const auto isIt = [&](const Chapter& each) {
    return each.exercise() != nullptr && canonicalName(each.id) == canonicalName(name);
  };
  const bool hasDigit = name.find_first_of("0123456789") != std::string_view::npos;
  if (hasDigit && std::ranges::none_of(course.chapters, isIt)) return stepNumbered(course, name);
  return {exerciseNamed(course, name), CoursePage::Kind::part};
}

}  // namespace idemsim
