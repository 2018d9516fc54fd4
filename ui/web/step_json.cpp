#include "ui/web/step_json.h"

#include "simulation/kernel/quantities.h"
#include "simulation/workshop/alteration.h"
#include "simulation/workshop/step_code.h"
#include "ui/charts/matrix_painting.h"
#include "ui/handout/lesson_words.h"
#include "ui/handout/shown_step.h"
#include "ui/web/episode_json.h"
#include "ui/web/film.h"

namespace idemsim {
namespace {

WebJson listingsJson(const LessonStep& step, Half half, const Catalogue& catalogue) {
  WebJson listings = WebJson::array();
  for (std::size_t i = 0; i < std::max<std::size_t>(1, step.designs.size()); ++i) {
    listings.push_back(
        {{"design", step.comparesDesigns() ? said(step.designs[i].label) : QString()},
         {"java", codeJson(codeOfStep(step, half, CodeLanguage::java, i, catalogue))},
         {"lua", codeJson(codeOfStep(step, half, CodeLanguage::lua, i, catalogue))}});
  }
  return listings;
}

WebJson cellJson(const QString& text, Tone tone = &Theme::paper) {
  return {{"text", text}, {"tone", placeInPalette(tone)}};
}

// With question marks, until there is a run.
WebJson designsJson(const LessonStep& step, const StepRun* run, const Catalogue& catalogue) {
  const QStringList columns = designColumns(step, catalogue);
  WebJson table{{"columns", columns}};
  for (std::size_t row = 0; row < step.designs.size(); ++row) {
    WebJson cells = WebJson::array();
    for (const QString& text : run != nullptr ? designCells(step, *run, row, catalogue)
                                              : QStringList(columns.size(), "?")) {
      const bool isOutcome = run != nullptr && cells.size() < step.troubles.size();
      cells.push_back(
          isOutcome ? cellJson(text, toneOf(run->rows[row][cells.size()].metrics.worstOutcome()))
                    : cellJson(text));
    }
    table["rows"].push_back({{"label", said(step.designs[row].label)}, {"cells", cells}});
  }
  return table;
}

WebJson matrixJson(const LessonStep& step, const Matrix& matrix) {
  const std::vector<DisturbanceKind> kinds = step.kinds.empty() ? matrix.columns() : step.kinds;
  WebJson table{{"note", Ui::tr("A time is the wait that the example needs. A dash means that this "
                                "fault has nothing to strike.")}};
  for (const DisturbanceKind kind : kinds) table["columns"].push_back(shown(describe(kind).label));
  for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
    WebJson cells = WebJson::array();
    for (const DisturbanceKind kind : kinds) {
      const MatrixCell& cell = matrix.rows[row].cells[kind];
      cells.push_back(cellJson((wordOfCell(cell) + ' ' + timeOfCell(cell)).trimmed(),
                               cell.worst ? toneOf(cell.worst->outcome) : &Theme::paper));
      cells.back()["account"] = shown(cell.account());
    }
    table["rows"].push_back({{"label", said(step.designs[row].label)}, {"cells", cells}});
  }
  return table;
}

WebJson barsJson(const Bars& chart) {
  WebJson made{{"title", chart.title}, {"bars", WebJson::array()}};
  for (const Bar& bar : chart.bars)
    made["bars"].push_back(
        {{"label", bar.label}, {"count", bar.count}, {"tone", placeInPalette(bar.tone)}});
  return made;
}

WebJson questionJson(const LessonStep& step, const Catalogue& catalogue, const Control& control) {
  WebJson made{{"setup", proseJson(step.setup)},
               {"snippet", step.code},
               {"question", proseJson(step.question)},
               {"listings", listingsJson(step, Half::before, catalogue)}};
  for (const Option& option : step.options) made["options"].push_back(optionWords(option));
  const Scenario scenario = unlabelled(step.before.scenario);
  if (step.exhibit == Exhibit::timeline) {
    const ShownStep result = showStep(step, scenario, catalogue, control);
    made["episode"] = episodeJson(result.episode, scenario, catalogue, result.lastOpen);
  } else if (step.exhibit == Exhibit::grid || step.exhibit == Exhibit::table) {
    made["table"] = designsJson(step, nullptr, catalogue.of(scenario));
  } else if (!step.comparesDesigns()) {
    made["system"] = systemJson(scenario, catalogue);
  }
  return made;
}

WebJson answerJson(const LessonStep& step, const Showing& showing, const Catalogue& catalogue,
                   const Control& control) {
  const ShownStep result = showStep(step, showing.scenario, catalogue, control);
  const Catalogue& whole = catalogue.of(result.run.scenario);
  WebJson made{{"right", result.run.rightOptions(step)},
               {"answer", answerWords(step, result.run, whole)},
               {"reveal", proseJson(showing.reveal)}};
  if (result.episode != nullptr) {
    made["episode"] = episodeJson(result.episode, result.run.scenario, catalogue);
  } else if (step.exhibit == Exhibit::search) {
    made["table"] = matrixJson(step, result.run.matrix);
  } else if (step.comparesDesigns()) {
    made["table"] = designsJson(step, &result.run, whole);
  } else {
    made["chart"] = barsJson(stepBars(step, result.run, whole));
    made["system"] = systemJson(result.run.scenario, catalogue);
  }
  return made;
}

}  // namespace

WebJson stepJson(const LessonStep& step, Phase phase, const Catalogue& catalogue,
                 const Control& control) {
  if (phase == Phase::predict) return questionJson(step, catalogue, control);
  if (phase == Phase::change)
    return {{"change", proseJson(step.change)},
            {"listings", listingsJson(step, Half::after, catalogue)}};
  return answerJson(step, phase == Phase::revealed ? step.before : step.after, catalogue, control);
}

}  // namespace idemsim
