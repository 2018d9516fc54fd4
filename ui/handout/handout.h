#pragma once

// The handout and its answer key, made from a course by running it.

#include <filesystem>
#include <map>

#include "simulation/workshop/course_pages.h"
#include "simulation/workshop/judge.h"
#include "ui/handout/shown_step.h"
#include "ui/report/report.h"

namespace idemsim {

enum class Edition : std::uint8_t { handout, answer_key };

// The long part, which any thread can do.
struct HandoutRuns {
  struct Step {
    ShownStep before;
    ShownStep after{};
  };

  std::shared_ptr<const Course> course;
  Edition edition = Edition::handout;
  std::vector<CoursePage> pages{};
  std::map<const LessonStep*, Step> steps{};  // Only for the key, as the next two are.
  std::map<const Exercise*, std::vector<Diagnosis>> diagnoses{};
  // What an exercise turns on: its starting point's first failure, or how it is broken.
  std::map<const Exercise*, std::shared_ptr<const Episode>> episodes{};
};

// Of the path with that name, or else of the whole course.
HandoutRuns runForHandout(std::shared_ptr<const Course> course, const std::string& path,
                          Edition edition, const Catalogue& catalogue, const Control& control = {});

// In the present language, on the GUI thread.
Report handoutReport(const HandoutRuns& runs, const Catalogue& catalogue);

// Throws BadInput unless the path ends in .html or .pdf.
void requireHandoutTarget(const std::filesystem::path& path);
// Throws WriteFailed.
void saveHandout(const Report& report, const std::filesystem::path& path);

// The parts of the report.
void addLegend(Report& report);
void addSpeakerNotes(Report& report, const Wording& notes);
void addLessonPage(Report& report, const CoursePage& page, const HandoutRuns& runs,
                   const Catalogue& catalogue);
void addExercise(Report& report, const Exercise& exercise, const HandoutRuns& runs,
                 const Catalogue& catalogue);

// Narrow enough that its labels stay legible on A4.
inline constexpr int kHandoutPictureWidth = 860;
inline constexpr QChar kTickBox = u'\u25a1';

}  // namespace idemsim
