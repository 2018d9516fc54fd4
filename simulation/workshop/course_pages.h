#pragma once

// The screens of a course, in the order that a clicker goes through them.

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/workshop/course.h"

namespace idemsim {

struct CoursePage {
  enum class Kind : std::uint8_t { opening, part, takeaway };

  auto operator<=>(const CoursePage&) const = default;

  std::size_t chapter = 0;
  Kind kind = Kind::opening;
  std::size_t part = 0;  // A lesson's step.
};

enum class Phase : std::uint8_t { predict, revealed, change, compare };
// Of a step: before its change, or after it.
enum class Half : std::uint8_t { before, after };

constexpr Half halfOf(Phase phase) { return phase >= Phase::change ? Half::after : Half::before; }
constexpr bool isAnswered(Phase phase) {
  return phase == Phase::revealed || phase == Phase::compare;
}

// A name that stays when chapters are added: "opening", "04-locks/2", "04-locks/takeaway" or
// "lock-ttl/1".
std::string idOfPage(const Course& course, const CoursePage& page);
std::optional<CoursePage> pageWithId(const Course& course, std::string_view id);
// Each is null unless the page is one.
const LessonStep* stepAt(const Course& course, const CoursePage& page);
const Exercise* exerciseAt(const Course& course, const CoursePage& page);

// Null for an empty or unknown name, which stands for the whole course.
const CoursePath* pathNamed(const Course& course, std::string_view id);

// In rising order. A lesson that the path touches keeps its takeaway.
std::vector<CoursePage> pagesOf(const Course& course, const CoursePath* path);

// Throws BadInput, laid at the key.
std::size_t exerciseNamed(const Course& course, std::string_view name, const std::string& key = {});
// A step by its number, or an exercise by its name. Throws BadInput.
CoursePage partNamed(const Course& course, std::string_view name);

}  // namespace idemsim
