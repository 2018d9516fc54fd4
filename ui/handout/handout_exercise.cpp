#include "simulation/scenario/changes.h"
#include "simulation/scenario/handler_code.h"
#include "simulation/story/story.h"
#include "simulation/workshop/alteration.h"
#include "ui/common/words.h"
#include "ui/handout/handout.h"
#include "ui/handout/lesson_words.h"
#include "ui/handout/markdown.h"
#include "ui/timeline/episode_picture.h"

namespace idemsim {
namespace {

QString causeWords(const Exercise& exercise, const std::string& cause) {
  const auto found = std::ranges::find(exercise.causes, cause, &Alteration::id);
  return found != exercise.causes.end() ? said(found->label) : qString(cause);
}

void addTickets(Report& report, const Exercise& exercise, const HandoutRuns& runs) {
  const bool answered = runs.edition == Edition::answer_key;
  Report::Table table{{Ui::tr("Ticket"), Ui::tr("Cause"), Ui::tr("Is there an order?")}};
  for (std::size_t i = 0; i < exercise.tickets.size(); ++i) {
    QStringList& cells = table.rows.emplace_back();
    cells << QString::number(i + 1) + ". " + saidPlainly(exercise.tickets[i].text);
    if (answered) {
      const Diagnosis& truth = runs.diagnoses.at(&exercise)[i];
      cells << causeWords(exercise, truth.cause)
            << (truth.orderExists == true ? Ui::tr("Yes") : Ui::tr("No"));
    } else {
      cells << "______" << QString("%1 %2  %1 %3").arg(kTickBox, Ui::tr("Yes"), Ui::tr("No"));
    }
  }
  report.add(table);
  if (answered) return;
  QStringList causes;
  for (const Alteration& cause : exercise.causes) causes.push_back(said(cause.label));
  report.add(Report::Paragraph{Ui::tr("Possible causes:")});
  report.add(Report::Bullets{causes});
}

void addCases(Report& report, const Exercise& exercise, const Catalogue& catalogue) {
  Report::Table table{{Ui::tr("Case"), Ui::tr("Goals")}};
  for (const Alteration& each : exercise.cases) {
    const Scenario scenario = altered(exercise.variants.front().start, catalogue, each.set);
    table.rows.push_back(
        {said(each.label), goalWords(scenario.goals, catalogue.of(scenario)).join(" · ")});
  }
  report.add(table);
}

void addSolutions(Report& report, const Variant& variant, const Catalogue& catalogue) {
  QStringList solutions;
  for (const Scenario& solution : variant.solutions) {
    std::vector<Text> changes;
    for (const SettingChange& change : changesBetween(variant.start, solution, catalogue))
      changes.push_back(change.describe());
    solutions.push_back(shown(Text::joined(changes, Text::tr("%1; %2"))));
  }
  report.add(Report::Paragraph{variant.label.empty()
                                   ? Ui::tr("Answers that pass:")
                                   : Ui::tr("Answers that pass (%1):").arg(said(variant.label)),
                               true});
  report.add(Report::Bullets{solutions});
}

void addScript(Report& report, const Exercise& exercise, const Scenario& scenario) {
  report.add(Report::Code{qString(scenario[keysOf(exercise.handler).code])});
}

}  // namespace

void addExercise(Report& report, const Exercise& exercise, const HandoutRuns& runs,
                 const Catalogue& catalogue) {
  addMarkdown(report, prose(exercise.task));
  const bool isCode = exercise.kind == ExerciseKind::code;
  if (!exercise.java.empty()) report.add(Report::Code{qString(exercise.java)});
  if (isCode) addScript(report, exercise, exercise.variants.front().start);
  if (exercise.kind == ExerciseKind::diagnose) addTickets(report, exercise, runs);
  if (exercise.kind == ExerciseKind::design) addCases(report, exercise, catalogue);
  if (runs.edition == Edition::handout) {
    if (exercise.kind != ExerciseKind::diagnose && !isCode)
      report.add(Report::Paragraph{Ui::tr("Your answer: %1").arg(QString(60, '_'))});
    return;
  }
  for (std::size_t i = 0; i < exercise.hints.size(); ++i) {
    report.add(Report::Paragraph{
        Ui::tr("Hint %1: %2").arg(QString::number(i + 1), saidPlainly(exercise.hints[i]))});
  }
  if (const auto found = runs.episodes.find(&exercise); found != runs.episodes.end()) {
    report.add(Report::Figure{episodePicture(found->second, Caption::story, kHandoutPictureWidth),
                              shown(tellStory(*found->second).why)});
  }
  for (const Variant& variant : exercise.variants) {
    if (isCode) {
      report.add(Report::Paragraph{Ui::tr("Answers that pass:"), true});
      for (const Scenario& solution : variant.solutions) addScript(report, exercise, solution);
    } else if (!variant.solutions.empty()) {
      addSolutions(report, variant, catalogue);
    }
  }
  addMarkdown(report, prose(exercise.debrief));
  addSpeakerNotes(report, exercise.notes);
}

}  // namespace idemsim
