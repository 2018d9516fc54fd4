#pragma once

// The screens of a course, in the order that a clicker goes through them.

#include <compare>
#include <cstdint>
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

// Null for an empty or unknown name, which stands for the whole course.
const CoursePath* pathNamed(const Course& course, std::string_view id);

// In rising order. A lesson that the path touches keeps its takeaway.
std::vector<CoursePage> pagesOf(const Course& course, const CoursePath* path);

// Throws BadInput, laid at the key.
std::size_t exerciseNamed(const Course& course, std::string_view name, const std::string& key = {});
// A step by its number, or an exercise by its name. Throws BadInput.
CoursePage partNamed(const Course& course, std::string_view name);

}  // namespace idemsim
