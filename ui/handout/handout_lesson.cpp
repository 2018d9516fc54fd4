#include <QApplication>

#include "simulation/kernel/quantities.h"
#include "simulation/story/story.h"
#include "ui/charts/matrix_painting.h"
#include "ui/common/words.h"
#include "ui/handout/handout.h"
#include "ui/handout/lesson_words.h"
#include "ui/handout/markdown.h"
#include "ui/timeline/episode_picture.h"
#include "ui/timeline/scene_layout.h"

namespace idemsim {
namespace {

bool isDisturbance(const Event& event) {
  const auto* click = event.as<event::Clicked>();
  const auto* sent = event.as<event::Sent>();
  return event.as<event::Struck>() != nullptr || (sent != nullptr && sent->lost) ||
         (click != nullptr && click->reason != ClickReason::first);
}

// The timeline as far as the first fault, with room to draw the rest.
void addPreview(Report& report, const ShownStep& step) {
  const std::shared_ptr<const Episode>& episode = step.episode;
  const auto lastOpen = episode->events.begin() + static_cast<std::ptrdiff_t>(step.lastOpen);
  const auto first = std::find_if(episode->events.begin(), lastOpen, isDisturbance);
  // Before any execution there is nothing to see, and an incident is no event to stop at.
  const auto began = [](const Event& event) { return event.as<event::Began>() != nullptr; };
  if (std::none_of(episode->events.begin(), first, began) || !episode->legend->incidents.empty())
    return;
  Scene scene;
  scene.add(episode);
  QFont font = QApplication::font();
  font.setPixelSize(kUsualTextPixels);
  SceneView view{.size = QSizeF(kHandoutPictureWidth, 0),
                 .font = font,
                 .colours = theme(Shade::light),
                 .now = first->at,
                 .followed = episode.get(),
                 .cursor = episode->indexOfEvent(*first),
                 .concealed = true};
  // Lanes still to come would tell how many executions there will be.
  Scene sofar = scene;
  std::erase_if(sofar.lanes, [&](const Lane& lane) { return lane.appears > first->at; });
  view.size.setHeight(std::ceil(roomyHeight(sofar, view)));
  const SceneLayout layout = layOutScene(scene, TimeScale(scene.moments, TimeMode::folded), view);
  report.add(Report::Figure{
      {view.size.toSize(), [list = layout.list](QPainter& painter) { list.paint(painter); }},
      Ui::tr("The timeline as far as the first fault")});
}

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
  addMarkdown(report, said(reveal));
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

// The change itself often tells what was wrong, so the handout has only boxes for it.
Report::Table predictionBoxes(const LessonStep& step) {
  Report::Table table{{Ui::tr("Your prediction")},
                      {{Ui::tr("At first")}, {Ui::tr("After the change")}}};
  for (const Option& option : step.options) {
    table.header.push_back(optionWords(option));
    for (QStringList& row : table.rows) row.push_back(kTickBox);
  }
  return table;
}

void addStep(Report& report, const LessonStep& step, const HandoutRuns& runs,
             const Catalogue& catalogue) {
  const HandoutRuns::Step& results = runs.steps.at(&step);
  const Report::Paragraph change{Ui::tr("Change one thing: %1").arg(saidPlainly(step.change))};
  addMarkdown(report, said(step.setup));
  if (!step.code.empty()) report.add(Report::Code{qString(step.code)});
  if (runs.edition == Edition::answer_key) {
    addMarkdown(report, said(step.question));
    addAnswer(report, step, results.before, step.before.reveal, catalogue);
    report.add(change);
    return addAnswer(report, step, results.after, step.after.reveal,
                     catalogue.of(step.after.scenario));
  }
  if (results.before.episode != nullptr) addPreview(report, results.before);
  if (step.exhibit == Exhibit::grid) report.add(printedDesigns(step, nullptr, catalogue));
  addMarkdown(report, said(step.question));
  report.add(predictionBoxes(step));
}

}  // namespace

void addLesson(Report& report, const Chapter& chapter, const HandoutRuns& runs,
               const Catalogue& catalogue) {
  const Lesson& lesson = *chapter.lesson();
  for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
    const LessonStep& step = lesson.steps[i];
    report.add(
        Report::Heading{QString("%1.%2 ").arg(chapter.number).arg(i + 1) + said(step.title), true});
    addStep(report, step, runs, catalogue.of(step.before.scenario));
  }
  if (runs.edition == Edition::answer_key && !lesson.takeaway.empty())
    report.add(Report::Paragraph{Ui::tr("Remember: %1").arg(saidPlainly(lesson.takeaway)), true});
}

}  // namespace idemsim
