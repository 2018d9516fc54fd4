#include "ui/window/unfinished_export.h"

#include <QMessageBox>
#include <QPushButton>

#include "ui/common/words.h"

namespace idemsim {

bool isExporting(ViewStates& states) { return !states.runningExports().empty(); }

void afterGivingUpExports(ViewStates& states, QWidget& window, const std::function<void()>& then) {
  if (!isExporting(states)) return then();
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
  for (const Job* job : states.runningExports()) {
    QObject::connect(job, &Job::changed, box, [stay, &states] {
      if (!isExporting(states)) stay->click();
    });
  }
  box->open();
}

}  // namespace idemsim
