#pragma once

// A course's pages, in the present language. Any thread can make them.

#include "simulation/kernel/control.h"
#include "simulation/workshop/course_pages.h"
#include "ui/web/web_json.h"

namespace idemsim {

// The list of them, and the paths through it. Nothing in it gives an answer away.
WebJson contentsJson(const Course& course, const std::vector<CoursePage>& pages);

// A step has one for each phase that it has, with only what may be seen by then. Any other page
// has just the first. An exercise's has no hints.
WebJson pageJson(const Course& course, const CoursePage& page, Phase phase,
                 const Catalogue& catalogue, const Control& control);
std::vector<Phase> phasesOf(const Course& course, const CoursePage& page);

WebJson hintsJson(const Exercise& exercise, std::size_t count);

}  // namespace idemsim
