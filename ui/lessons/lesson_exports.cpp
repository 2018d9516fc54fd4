#include "ui/lessons/lesson_exports.h"

#include "simulation/scenario/settings.h"
#include "simulation/workshop/alteration.h"
#include "ui/export/run_exports.h"
#include "ui/export/search_exports.h"
#include "ui/handout/lesson_words.h"
#include "ui/timeline/episode_picture.h"

namespace idemsim {
namespace {

Scenario underTitle(const Scenario& scenario, const QString& title) {
  Scenario titled = unlabelled(scenario);
  titled.values.set(settings::kTitle, title.toStdString());
  return titled;
}

// Each under its row's and its column's names, by which the exported runs can be told apart.
std::vector<Scenario> namedCells(const LessonStep& step, const StepRun& run) {
  std::vector<Scenario> cells;
  for (std::size_t design = 0; design < run.rows.size(); ++design) {
    for (std::size_t trouble = 0; trouble < run.rows[design].size(); ++trouble) {
      QString title = said(step.designs[design].label);
      if (!step.troubles.empty()) title += " · " + said(step.troubles[trouble].label);
      cells.push_back(underTitle(run.rows[design][trouble].scenario, title));
    }
  }
  return cells;
}

Exportable resultsOfStep(const StepSession& session, const StepRun& run, const Catalogue& catalogue,
                         Events events) {
  const LessonStep& step = session.step();
  if (step.exhibit == Exhibit::search) return exportableMatrix(namedMatrix(step, run), catalogue);
  if (step.comparesDesigns()) return exportableRuns(namedCells(step, run), catalogue, events);
  ReviewFacts known{.scenario = titledAsStep(run.scenario, step)};
  if (session.phase() == Phase::compare)
    known.before = titledAsStep(session.before()->run.scenario, step);
  return reviewedRuns(known, catalogue, events);
}

}  // namespace

Scenario titledAsStep(const Scenario& scenario, const LessonStep& step) {
  return underTitle(scenario, said(step.title));
}

ExportOffer exportableStep(const StepSession& session, QWidget& exhibit, const Catalogue& catalogue,
                           Events events) {
  const bool covered = session.phase() == Phase::predict;
  const bool compares = session.phase() == Phase::compare;
  const std::shared_ptr<const ShownStep>& result = compares ? session.after() : session.before();
  if (result == nullptr) return noResultsYet();
  Exportable what =
      covered ? Exportable{}
              : resultsOfStep(session, result->run, catalogue.of(result->run.scenario), events);
  what.scenario = titledAsStep(result->run.scenario, session.step());
  if (covered || result->episode == nullptr) {
    what.picture = [picture = snapshotOf(exhibit)] { return picture; };
  } else if (compares) {
    what.picture = [before = session.before()->episode, after = result->episode] {
      return scenePicture(comparisonScene(before, after));
    };
  } else {
    what.picture = [episode = result->episode] { return episodePicture(episode); };
  }
  return what;
}

ExportOffer exportableCase(ExerciseSession& session, Events events) {
  const std::shared_ptr<const Episode>& episode = session.playback().episode();
  if (episode == nullptr) return noResultsYet();
  const Scenario& replayed = session.selectedCase()->scenario;
  Exportable what = reviewedRuns({.scenario = underTitle(replayed, said(session.chapter()->title))},
                                 session.catalogue(), events);
  what.picture = [episode] { return episodePicture(episode); };
  return what;
}

}  // namespace idemsim
