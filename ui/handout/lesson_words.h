#pragma once

// A course's words in the present language, for the screen and the handout alike.

#include <QStringList>

#include "simulation/workshop/judge.h"
#include "simulation/workshop/step_run.h"
#include "ui/charts/bars.h"
#include "ui/common/words.h"

namespace idemsim {

LessonLanguage lessonLanguage();
// Whether the other language follows the present one, from now on.
void setBothLanguages(bool both);
bool showsBothLanguages();

// This language alone on this thread for a while, whatever the window shows.
class SoleLanguage {
 public:
  explicit SoleLanguage(Language language);
  SoleLanguage(const SoleLanguage&) = delete;
  SoleLanguage& operator=(const SoleLanguage&) = delete;
  ~SoleLanguage();

 private:
  LanguageScope scope_;
  bool wasSole_;
};

// A title or a label, on one line.
QString said(const Wording& wording);
// Still Markdown, with a paragraph for each language.
QString prose(const Wording& wording);
// Without its markup.
QString saidPlainly(const Wording& wording);

// "Lesson 4: A lock is not a memory"
QString chapterHeading(const Chapter& chapter);
// "5.4 Tidying up"
QString stepHeading(const Chapter& chapter, std::size_t step);
QString caseWords(const JudgedCase& judged);
QString optionWords(const Option& option);
// The right options, and the number itself where they only give a range for it.
QString answerWords(const LessonStep& step, const StepRun& run, const Catalogue& catalogue);
// One line for each goal: "Duplicated: 0".
QStringList goalWords(const std::vector<Goal>& goals, const Catalogue& catalogue);

// The table of a step that compares designs. The last column is what ranks them.
QStringList designColumns(const LessonStep& step, const Catalogue& catalogue);
QStringList designCells(const LessonStep& step, const StepRun& run, std::size_t design,
                        const Catalogue& catalogue);
// The chart of a step that shows outcomes or layers.
Bars stepBars(const LessonStep& step, const StepRun& run, const Catalogue& catalogue);
// The run's matrix, with the designs named as the lesson names them.
Matrix namedMatrix(const LessonStep& step, const StepRun& run);

}  // namespace idemsim
