#include "ui/teaching/class_dialog.h"

#include <QShortcut>
#include <QTabWidget>
#include <numeric>

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/exporter/export_menu.h"
#include "ui/teaching/board_pane.h"
#include "ui/teaching/join_pane.h"
#include "ui/workspace/workspace.h"

namespace idemsim {
namespace {

QCheckBox* paceBox(ClassState& state, QDialog* dialog) {
  auto* box = new QCheckBox(Ui::tr("Those who go alone can reveal"));
  box->setObjectName("self_paced");
  box->setToolTip(
      plainTip(Ui::tr("Attendees can then reveal any answer to themselves, but that of the step on "
                      "the projector.")));
  box->setChecked(state.host()->room().isSelfPaced());
  QObject::connect(box, &QCheckBox::clicked, dialog, [=, &state](bool is) {
    showingErrors(dialog, box->text(), [&] { state.host()->room().setSelfPaced(is); });
    box->setChecked(state.host()->room().isSelfPaced());
  });
  return box;
}

QPushButton* marksButton(ClassState& state, Exporter& exporter) {
  QPushButton* button = exportButton(exporter, [&state]() -> ExportOffer {
    try {
      const TableSource marks = classMarks(state.host()->room());
      return Exportable{marks.scenario, {marks}};
    } catch (const BadInput&) {
      return noResultsYet();
    }
  });
  button->setText(Ui::tr("Export the marks"));
  return button;
}

}  // namespace

QDialog* classDialog(ClassState& state, Workspace& workspace, Exporter& exporter, QWidget* parent) {
  auto* dialog = new QDialog(parent);
  dialog->setObjectName("class");
  dialog->setWindowTitle(Ui::tr("Class"));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->resize(parent->window()->size() * 0.94);
  auto* tabs = new QTabWidget;
  tabs->setObjectName("class_tabs");
  tabs->setAccessibleName(Ui::tr("Class"));
  tabs->addTab(joinPane(state), Ui::tr("Join"));
  tabs->addTab(new BoardPane(state,
                             [dialog, &workspace](const Scenario& scenario, IntentId intent) {
                               dialog->close();
                               workspace.openExample(scenario, intent);
                             }),
               Ui::tr("Board"));
  const Classroom& room = state.host()->room();
  if (exerciseAt(room.course(), room.lead().page) != nullptr && !room.file().attendees().empty())
    tabs->setCurrentIndex(1);
  QHBoxLayout* buttons = row();
  buttons->addWidget(paceBox(state, dialog));
  buttons->addWidget(exportStatus(exporter), 1);
  buttons->addStretch();
  buttons->addWidget(marksButton(state, exporter));
  buttons->addWidget(
      pushButton(Ui::tr("Stop the class"), "stop_class", [&state] { state.stop(); }));
  buttons->addWidget(pushButton(Ui::tr("Close"), "close_class", [dialog] { dialog->close(); }));
  auto* lines = new QVBoxLayout(dialog);
  lines->addWidget(tabs, 1);
  lines->addLayout(buttons);
  // Enter belongs to the board's rows, and must never stop the class.
  for (QPushButton* button : dialog->findChildren<QPushButton*>()) button->setAutoDefault(false);
  new QShortcut(QKeySequence(Qt::Key_K), dialog, dialog, [dialog] { dialog->close(); });
  QObject::connect(&state, &ClassState::startedOrStopped, dialog, &QDialog::close);
  return dialog;
}

QString classHeadline(ClassHost& host) {
  const Classroom& room = host.room();
  const ClassPlace lead = room.lead();
  const std::size_t joined = room.file().attendees().size();
  const std::vector<std::int64_t> tally = room.tally(lead.page, halfOf(lead.phase));
  return host.invitation().code + " · " +
         (tally.empty()
              ? Ui::tr("Joined: %1").arg(joined)
              : Ui::tr("%1 of %2 voted").arg(std::reduce(tally.begin(), tally.end())).arg(joined));
}

}  // namespace idemsim
