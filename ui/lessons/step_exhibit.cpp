#include "ui/lessons/step_exhibit.h"

#include <QTabBar>

#include "ui/charts/bar_chart.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/findings/matrix_widget.h"
#include "ui/handout/lesson_words.h"
#include "ui/lessons/before_and_after.h"
#include "ui/lessons/brief_pane.h"
#include "ui/lessons/design_table.h"
#include "ui/lessons/lesson_map.h"
#include "ui/lessons/page_parts.h"
#include "ui/lessons/step_session.h"
#include "ui/workspace/workspace.h"

namespace idemsim {
namespace {

QWidget* timelineExhibit(const Workspace& workspace, StepSession& session) {
  if (session.phase() == Phase::compare)
    return new BeforeAndAfter(session.before()->episode, session.after()->episode);
  if (workspace.presenting()) return new BriefPane(session.playback());
  return lessonPane(session.playback());
}

QWidget* chartExhibit(Workspace& workspace, const StepSession& session) {
  std::vector results{session.before()};
  if (session.phase() == Phase::compare) results.push_back(session.after());
  std::vector<Bars> all;
  std::int64_t longest = 1;
  for (const auto& result : results) {
    for (const Bar& bar : all.emplace_back(stepBars(session.step(), result->run,
                                                    workspace.catalogue().of(result->run.scenario)))
                              .bars)
      longest = std::max(longest, bar.count);
  }
  auto* charts = new QWidget;
  charts->setAutoFillBackground(true);
  charts->setBackgroundRole(QPalette::Base);
  column(charts)->setSpacing(0);
  for (std::size_t i = 0; i < all.size(); ++i) {
    all[i].least = longest;
    if (all.size() > 1)
      all[i].title = (i == 0 ? Ui::tr("Before: %1") : Ui::tr("After: %1")).arg(all[i].title);
    auto* chart = new BarChart("lesson_chart");
    chart->setBars(all[i]);
    chart->onChoose([&workspace, result = results[i]](const Bar& bar) {
      workspace.openExample(result->run.scenario, bar.example);
    });
    charts->layout()->addWidget(chart);
  }
  return charts;
}

QWidget* searchExhibit(Workspace& workspace, const StepSession& session) {
  const ShownStep& result =
      *(session.phase() == Phase::compare ? session.after() : session.before());
  auto* matrix = new MatrixWidget;
  matrix->setCovered(session.phase() == Phase::predict);
  matrix->setMatrix(std::make_shared<const Matrix>(namedMatrix(session.step(), result.run)),
                    session.step().kinds);
  QObject::connect(matrix, &MatrixWidget::opened, matrix, [&workspace](const Finding& finding) {
    workspace.openExample(finding.scenario, finding.intent);
  });
  return matrix;
}

QTabBar* codeTabs(const char* name, const QString& accessibleName) {
  auto* tabs = new QTabBar;
  tabs->setObjectName(name);
  tabs->setAccessibleName(accessibleName);
  tabs->setExpanding(false);
  tabs->setDrawBase(false);
  tabs->setFocusPolicy(Qt::NoFocus);
  return tabs;
}

QTabBar* designTabs(StepSession& session) {
  QTabBar* tabs = codeTabs("code_designs", Ui::tr("Design"));
  for (const Alteration& design : session.step().designs)
    tabs->addTab(qString(design.label.in(lessonLanguage())).replace('&', "&&"));
  tabs->setCurrentIndex(static_cast<int>(session.design()));
  QObject::connect(
      tabs, &QTabBar::currentChanged, &session,
      [&session](int tab) { session.showDesign(static_cast<std::size_t>(tab)); },
      Qt::QueuedConnection);
  return tabs;
}

QWidget* codeExhibit(StepSession& session, bool presenting) {
  QTabBar* tabs = codeTabs("code_languages", Ui::tr("Code"));
  tabs->addTab("Java");
  tabs->addTab(Ui::tr("Lua, as simulated"));
  tabs->setTabVisible(0, session.hasJava());
  tabs->setCurrentIndex(static_cast<int>(session.codeLanguage()));
  QObject::connect(
      tabs, &QTabBar::currentChanged, &session,
      [&session](int tab) { session.showCode(static_cast<CodeLanguage>(tab)); },
      Qt::QueuedConnection);
  auto* pane = new QWidget;
  QVBoxLayout* lines = column(pane);
  lines->setSpacing(0);
  if (session.step().comparesDesigns()) lines->addWidget(designTabs(session));
  lines->addWidget(tabs, 0, Qt::AlignLeft);
  lines->addWidget(new ChangeView(session.code(), session.codeLanguage(), presenting), 1);
  return pane;
}

}  // namespace

QWidget* stepExhibit(Workspace& workspace, StepSession& session) {
  const bool compares = session.phase() == Phase::compare;
  if (!session.problem().empty()) return placeholder(shown(session.problem()));
  if (session.before() == nullptr || (compares && session.after() == nullptr))
    return placeholder({});
  if (session.aspect() == Aspect::code) return codeExhibit(session, workspace.presenting());
  const bool isChart =
      session.step().exhibit == Exhibit::outcomes || session.step().exhibit == Exhibit::layers;
  if (session.aspect() == Aspect::map || (isChart && session.phase() == Phase::predict))
    return new LessonMap(session, workspace.catalogue(), workspace.presenting());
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
