#include "simulation/kernel/quantities.h"
#include "simulation/scenario/handler_code.h"
#include "simulation/story/story.h"
#include "simulation/workshop/step_code.h"
#include "ui/charts/matrix_painting.h"
#include "ui/common/words.h"
#include "ui/handout/handout.h"
#include "ui/handout/lesson_words.h"
#include "ui/handout/markdown.h"
#include "ui/timeline/episode_picture.h"

namespace idemsim {
namespace {

Report::Table printedDesigns(const LessonStep& step, const StepRun* run,
                             const Catalogue& catalogue) {
  const QStringList columns = designColumns(step, catalogue);
  Report::Table table{QStringList{Ui::tr("Design")} + columns};
  for (std::size_t i = 0; i < step.designs.size(); ++i) {
    table.rows.push_back(QStringList{said(step.designs[i].label)} +
                         (run != nullptr ? designCells(step, *run, i, catalogue)
                                         : QStringList(columns.size(), "______")));
  }
  return table;
}

Report::Table printedMatrix(const LessonStep& step, const Matrix& matrix) {
  Report::Table table{{Ui::tr("Design")}};
  for (const Alteration& design : step.designs) table.rows.push_back({said(design.label)});
  for (const DisturbanceKind kind : step.kinds.empty() ? matrix.columns() : step.kinds) {
    table.header.push_back(shown(describe(kind).label));
    for (std::size_t i = 0; i < matrix.rows.size(); ++i)
      table.rows[i].push_back(wordOfCell(matrix.rows[i].cells[kind]));
  }
  return table;
}

Report::Table countsOf(const Bars& chart) {
  Report::Table table{{chart.title, {}}, {}, 1};
  for (const Bar& bar : chart.bars) {
    if (bar.count > 0) table.rows.push_back({bar.label, qString(groupedDigits(bar.count))});
  }
  return table;
}

void addAnswer(Report& report, const LessonStep& step, const ShownStep& result,
               const Wording& reveal, const Catalogue& catalogue) {
  report.add(
      Report::Paragraph{Ui::tr("Answer: %1").arg(answerWords(step, result.run, catalogue)), true});
  addMarkdown(report, prose(reveal));
  if (result.episode != nullptr) {
    report.add(Report::Figure{episodePicture(result.episode, Caption::story, kHandoutPictureWidth),
                              shown(tellStory(*result.episode).why)});
  } else if (step.exhibit == Exhibit::search) {
    report.add(printedMatrix(step, result.run.matrix));
  } else if (step.comparesDesigns()) {
    report.add(printedDesigns(step, &result.run, catalogue));
  } else {
    report.add(countsOf(stepBars(step, result.run, catalogue)));
  }
}

// Long choices get a line each.
void addVote(Report& report, const LessonStep& step) {
  constexpr qsizetype kLongestLine = 70;
  QStringList choices;
  for (const Option& option : step.options)
    choices.push_back(kTickBox + QString(QChar::Nbsp) + optionWords(option));
  const QString line = choices.join(QString(5, QChar::Nbsp));
  report.add(Report::Paragraph{line.size() <= kLongestLine ? line : choices.join('\n')});
}

void addDesignsCode(Report& report, const LessonStep& step, Half half, const Catalogue& catalogue) {
  for (std::size_t i = 0; i < step.designs.size(); ++i) {
    CodeChange code = codeOfStep(step, half, CodeLanguage::java, i, catalogue);
    if (half == Half::after) code = altersAnything(code) ? withContext(code, 1) : CodeChange();
    if (code.empty()) continue;
    report.add(Report::Paragraph{said(step.designs[i].label), true});
    report.add(Report::Code{qString(markedText(code))});
  }
}

// Java, and the Lua that is simulated if the step has no Java or this is the key.
void addCode(Report& report, const LessonStep& step, const Showing& showing, Edition edition,
             const Catalogue& catalogue) {
  const bool isChange = &showing == &step.after;
  const auto add = [&](const std::string& before, const std::string& now) {
    const CodeChange change = changeBetween(before, now);
    if (!change.empty() && (!isChange || altersAnything(change)))
      report.add(Report::Code{qString(markedText(change))});
  };
  if (step.comparesDesigns()) {
    if (edition == Edition::answer_key)
      addDesignsCode(report, step, isChange ? Half::after : Half::before, catalogue);
    return;
  }
  add(step.before.java, showing.java);
  const bool isCoded = hasCode(showing.scenario) && showing.java.empty();
  if (isCoded || (isChange && (showing.java.empty() || edition == Edition::answer_key)))
    add(luaOf(step.before.scenario, catalogue), luaOf(showing.scenario, catalogue));
}

void addStep(Report& report, const LessonStep& step, const HandoutRuns& runs,
             const Catalogue& catalogue) {
  const bool isKey = runs.edition == Edition::answer_key;
  addMarkdown(report, prose(step.setup));
  if (!step.code.empty()) report.add(Report::Code{qString(step.code)});
  addCode(report, step, step.before, runs.edition, catalogue);
  if (!isKey && step.exhibit == Exhibit::grid) report.add(printedDesigns(step, nullptr, catalogue));
  addMarkdown(report, prose(step.question));
  if (isKey) {
    addAnswer(report, step, runs.steps.at(&step).before, step.before.reveal, catalogue);
  } else {
    addVote(report, step);
  }
  if (step.hasChange()) {
    report.add(
        Report::Paragraph{Ui::tr("Change one thing: %1").arg(saidPlainly(step.change)), true});
    addCode(report, step, step.after, runs.edition, catalogue);
    if (isKey) {
      addAnswer(report, step, runs.steps.at(&step).after, step.after.reveal,
                catalogue.of(step.after.scenario));
    } else {
      addVote(report, step);
    }
  }
  if (isKey) addSpeakerNotes(report, step.notes);
}

}  // namespace

void addSpeakerNotes(Report& report, const Wording& notes) {
  if (!notes.empty())
    report.add(Report::Note{Ui::tr("For the speaker: %1").arg(saidPlainly(notes))});
}

void addLessonPage(Report& report, const CoursePage& page, const HandoutRuns& runs,
                   const Catalogue& catalogue) {
  const Chapter& chapter = runs.course->chapters[page.chapter];
  const Lesson& lesson = *chapter.lesson();
  if (page.kind == CoursePage::Kind::takeaway) {
    report.add(Report::Heading{Ui::tr("Remember"), true});
    addMarkdown(report, prose(lesson.takeaway));
    if (!lesson.java.empty()) report.add(Report::Code{qString(lesson.java)});
    return;
  }
  const LessonStep& step = lesson.steps[page.part];
  report.add(Report::Heading{stepHeading(chapter, page.part), true});
  addStep(report, step, runs, catalogue.of(step.before.scenario));
}

}  // namespace idemsim
