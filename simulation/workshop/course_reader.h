#pragma once

#include <string>

#include "simulation/scenario/catalogue.h"
#include "simulation/workshop/course.h"
#include "simulation/workshop/folder.h"

namespace idemsim {

inline constexpr std::int64_t kLessonFormat = 1;

// Every scenario in the result can run. Throws BadInput with the first problem of each file.
Course readCourse(const LessonFolder& folder, const Catalogue& catalogue);

// One lesson or exercise, by its file's name.
Chapter readChapter(const LessonFolder& folder, const std::string& name,
                    const Catalogue& catalogue);

// Whether the text is a lesson's or an exercise's, and not a scenario's.
bool isChapterText(const std::string& text);

}  // namespace idemsim
