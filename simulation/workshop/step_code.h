#pragma once

// The code that a step shows.

#include <cstdint>

#include "simulation/workshop/code_change.h"
#include "simulation/workshop/course_pages.h"

namespace idemsim {

enum class CodeLanguage : std::uint8_t { java, lua };

// After the change, it has the change marked. `design` counts only where designs are compared.
// Empty if there is none in that language.
CodeChange codeOfStep(const LessonStep& step, Half half, CodeLanguage language, std::size_t design,
                      const Catalogue& catalogue);

}  // namespace idemsim
