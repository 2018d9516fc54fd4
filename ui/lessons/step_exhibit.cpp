#include "ui/lessons/step_exhibit.h"

#include "ui/breaking/matrix_widget.h"
#include "ui/charts/bar_chart.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/lessons/design_table.h"
#include "ui/lessons/learn_state.h"
#include "ui/lessons/lesson_words.h"
#include "ui/lessons/page_parts.h"
#include "ui/timeline/episode_pane.h"
#include "ui/timeline/episode_picture.h"
#include "ui/workspace/workspace.h"

namespace idemsim {
namespace {

QWidget* timelineExhibit(const Workspace& workspace, StepSession& session) {
  if (session.phase() == Phase::compare) {
    auto* both = new TimelineView;
    both->setObjectName("comparison");
    both->setScene(comparisonScene(session.before()->episode, session.after()->episode));
    return both;
  }
  auto* pane = new EpisodePane(session.playback());
  pane->setControlsVisible(!workspace.presenting());
  return pane;
}

QWidget* chartExhibit(Workspace& workspace, const StepSession& session) {
  if (session.phase() == Phase::predict)
    return placeholder(Ui::tr("It has run. The results stay covered until you reveal them."));
  auto* charts = new QWidget;
  column(charts)->setSpacing(0);
  const bool compares = session.phase() == Phase::compare;
  const auto add = [&](const std::shared_ptr<const ShownStep>& result, const QString& title) {
    Bars bars = stepBars(session.step(), result->run, workspace.catalogue());
    bars.title = title.arg(bars.title);
    if (compares) {
      std::erase_if(bars.bars, [](const Bar& bar) { return bar.count == 0; });
      bars.least = std::max(session.before()->run.result.metrics.intents,
                            session.after()->run.result.metrics.intents);
    }
    auto* chart = new BarChart("lesson_chart");
    chart->setBars(bars);
    chart->onChoose([&workspace, result](const Bar& bar) {
      workspace.openExample(result->run.scenario, bar.example);
    });
    charts->layout()->addWidget(chart);
  };
  add(session.before(), compares ? Ui::tr("Before: %1") : "%1");
  if (compares) add(session.after(), Ui::tr("After: %1"));
  return charts;
}

QWidget* searchExhibit(Workspace& workspace, const StepSession& session) {
  const ShownStep& result =
      *(session.phase() == Phase::compare ? session.after() : session.before());
  auto* matrix = new MatrixWidget;
  matrix->setCovered(session.phase() == Phase::predict);
  matrix->setMatrix(std::make_shared<const Matrix>(namedMatrix(session.step(), result.run)));
  QObject::connect(matrix, &MatrixWidget::opened, matrix, [&workspace](const Finding& finding) {
    workspace.openExample(finding.scenario, finding.intent);
  });
  return matrix;
}

}  // namespace

QWidget* stepExhibit(Workspace& workspace) {
  StepSession& session = workspace.state<LearnState>().stepSession();
  const bool compares = session.phase() == Phase::compare;
  if (!session.problem().empty()) return placeholder(shown(session.problem()));
  if (session.before() == nullptr || (compares && session.after() == nullptr))
    return placeholder({});
  switch (session.step().exhibit) {
    case Exhibit::timeline: return timelineExhibit(workspace, session);
    case Exhibit::outcomes:
    case Exhibit::layers: return chartExhibit(workspace, session);
    case Exhibit::search: return searchExhibit(workspace, session);
    case Exhibit::grid:
    case Exhibit::table: break;
  }
  if (compares) return designTable(workspace, session.step(), session.after(), session.before());
  return designTable(workspace, session.step(),
                     session.phase() == Phase::predict ? nullptr : session.before(), nullptr);
}

}  // namespace idemsim
