#pragma once

// Whose answer a file is, and to what. It stands in comments at the file's end, so that the file is
// still a plain scenario or script, with its lines where they were.

#include <string>
#include <string_view>

#include "simulation/workshop/course.h"

namespace idemsim {

struct AnswerLabel {
  std::string exercise{};
  std::string author{};
};

std::string withLabel(std::string_view answer, ExerciseKind kind, const AnswerLabel& label);
std::string withoutLabel(std::string_view answer);
// A part that the file lacks is empty.
AnswerLabel labelOf(std::string_view answer);
// Throws BadInput if the file says that it answers another.
void requireAnswerTo(const std::string& exercise, std::string_view answer);

}  // namespace idemsim
