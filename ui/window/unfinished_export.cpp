#include "ui/window/unfinished_export.h"

#include <QMessageBox>
#include <QPushButton>

#include "ui/common/words.h"
#include "ui/export/exporter.h"
#include "ui/lessons/learn_state.h"
#include "ui/workspace/workspace.h"

namespace idemsim {
namespace {

std::vector<const Job*> runningExports(Workspace& workspace) {
  std::vector<const Job*> jobs{&workspace.state<Exporter>().job()};
  if (auto* learn = workspace.stateIfMade<LearnState>()) jobs.push_back(&learn->handoutJob());
  std::erase_if(jobs, [](const Job* job) { return !job->isRunning(); });
  return jobs;
}

}  // namespace

bool isExporting(Workspace& workspace) { return !runningExports(workspace).empty(); }

void afterGivingUpExports(Workspace& workspace, QWidget& window,
                          const std::function<void()>& then) {
  if (!isExporting(workspace)) return then();
  auto* box =
      new QMessageBox(QMessageBox::Question, "idemsim",
                      Ui::tr("An export is still running. If you quit now, it will not be saved."),
                      QMessageBox::NoButton, &window);
  box->setAttribute(Qt::WA_DeleteOnClose);
  const QPushButton* quit = box->addButton(Ui::tr("Quit anyway"), QMessageBox::DestructiveRole);
  QPushButton* stay = box->addButton(Ui::tr("Let it finish"), QMessageBox::RejectRole);
  box->setDefaultButton(stay);
  QObject::connect(box, &QMessageBox::finished, &window, [=] {
    if (box->clickedButton() == quit) then();
  });
  // The window then stays, to say where the export went or why it failed.
  for (const Job* job : runningExports(workspace)) {
    QObject::connect(job, &Job::changed, box, [stay, &workspace] {
      if (!isExporting(workspace)) stay->click();
    });
  }
  box->open();
}

}  // namespace idemsim
