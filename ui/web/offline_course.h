#pragma once

#include <string>

#include "simulation/kernel/control.h"
#include "simulation/scenario/catalogue.h"
#include "simulation/workshop/course.h"

namespace idemsim {

// One HTML file in which the lessons can be voted on, stepped and revealed, in either language. It
// has the path of that name, or else the whole course. Any thread can make it.
std::string offlineCourse(const Course& course, const std::string& path, const Catalogue& catalogue,
                          const Control& control);

}  // namespace idemsim
