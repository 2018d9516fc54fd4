#pragma once

#include <QString>
#include <memory>

#include "simulation/scenario/catalogue.h"
#include "simulation/workshop/course.h"

namespace idemsim {

// From a folder, or the built-in one if that is empty. Throws BadInput.
std::shared_ptr<const Course> loadCourse(const QString& folder, const Catalogue& catalogue);

// Writes the built-in course into a new folder, to be edited. Throws WriteFailed.
void copyBuiltInCourse(const QString& folder);

}  // namespace idemsim
