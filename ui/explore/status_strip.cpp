#include "ui/explore/status_strip.h"

#include <QTimer>
#include <ranges>

#include "simulation/scenario/conflict_fixes.h"
#include "ui/common/job_bar.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {

namespace {

void offerFixes(QBoxLayout& line, Workspace& workspace) {
  constexpr int kMostFixes = 3;
  clearLayout(line);
  if (workspace.problems().empty()) return;
  const std::vector<ConflictFix> fixes = fixesFor(workspace.scenario(), workspace.catalogue());
  for (const ConflictFix& fix : fixes | std::views::take(kMostFixes)) {
    const QString label = shown(fix.label);
    QPushButton* button =
        pushButton(QString(label).replace('&', "&&"), "fix",
                   [&workspace, fix, label] { workspace.edit(fix.scenario, label); });
    button->setMinimumWidth(1);
    line.addWidget(button);
    button->show();  // With its message, and not an event later.
  }
  line.addStretch();
}

}  // namespace

StatusStrip::StatusStrip(Workspace& workspace, QWidget* parent) : QWidget(parent) {
  QLabel* message = plainLabel();
  message->setObjectName("status");
  QPushButton* again =
      pushButton(Ui::tr("Run again"), "run_again", [&workspace] { workspace.run(); });
  auto* notice = new QWidget;
  notice->setAutoFillBackground(true);
  QPalette wash = palette();
  wash.setColor(QPalette::Window, theme().tint(theme().caution, 0.22));
  notice->setPalette(wash);
  QHBoxLayout* line = row();
  QHBoxLayout* fixes = row();
  auto* both = new QVBoxLayout(notice);
  both->setContentsMargins(8, 3, 4, 3);
  both->setSpacing(2);
  both->addLayout(line);
  both->addLayout(fixes);
  line->addWidget(message, 1);
  line->addWidget(new JobBar(workspace.runJob(), Ui::tr("Running")), 1);
  line->addWidget(again);
  QVBoxLayout* parts = column(this);
  parts->setSpacing(0);
  parts->addWidget(notice);
  parts->addWidget(
      new JobBar(workspace.replayJob(), Ui::tr("Replaying the run up to this intent")));

  const auto refresh = [=, &workspace] {
    QStringList lines;
    for (const Problem& problem : workspace.problems() | std::views::take(3))
      lines << shown(problem.located());
    if (workspace.isStale() && workspace.record() != nullptr)
      lines << Ui::tr("These results are old: they are from before the last change.");
    if (!workspace.replayFailure().empty()) lines << shown(workspace.replayFailure());
    message->setText(lines.join('\n'));
    offerFixes(*fixes, workspace);
    again->setVisible(workspace.isStale() && workspace.problems().empty() &&
                      !workspace.runJob().isRunning());
    notice->setVisible(workspace.isStale() || !lines.isEmpty());
  };
  // A run that is over in a moment should not make the view jump.
  auto* grace = new QTimer(this);
  grace->setSingleShot(true);
  connect(grace, &QTimer::timeout, this, refresh);
  const auto follow = [=, &workspace] {
    if (!workspace.runJob().isRunning()) return refresh();
    if (!grace->isActive()) grace->start(150);
  };
  connect(&workspace, &Workspace::resultsChanged, this, follow);
  connect(&workspace.runJob(), &Job::changed, this, follow);
  notice->hide();
  follow();
}

}  // namespace idemsim
