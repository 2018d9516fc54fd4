#include "ui/window/help_dialogs.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMessageBox>

#include "simulation/kernel/version.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {

namespace {

using KeyList = std::vector<std::pair<QString, QString>>;

KeyList keysOfLessons() {
  return {{"PageDown, PageUp", Ui::tr("Forward and back, as a clicker does")},
          {"A, B, C…", Ui::tr("Vote")},
          {"R", Ui::tr("Reveal")},
          {"M", Ui::tr("Between the map and the timeline")},
          {"J, L", Ui::tr("The code, as Java or as Lua")},
          {"T", Ui::tr("English and Chinese together")},
          {"S", Ui::tr("Speaker notes")},
          {"K", Ui::tr("The class: how to join, and the board")},
          {"Left, Right", Ui::tr("Step back or on by one event")},
          {"Ctrl+Enter", Ui::tr("Check my answer")},
          {"Ctrl+L", Ui::tr("Switch language")},
          {"Ctrl+1 … Ctrl+5", Ui::tr("Switch views")},
          {"F5", Ui::tr("Present")},
          {"?", Ui::tr("This list")}};
}

KeyList keysOfRuns() {
  return {{"Left, Right", Ui::tr("Step back or on by one event")},
          {"PageUp, PageDown", Ui::tr("Previous or next key moment")},
          {"Home, End", Ui::tr("To the start or the end")},
          {"Space", Ui::tr("Play or pause")},
          {"Ctrl+Left", Ui::tr("To the cause of this event")},
          {"N", Ui::tr("Next harmed intent")},
          {Ui::tr("Ctrl+wheel, +, −"), Ui::tr("Zoom")},
          {Ui::tr("Drag, wheel"), Ui::tr("Pan")},
          {"F", Ui::tr("Fit all")},
          {Ui::tr("Right-click, Menu"), Ui::tr("Add a fault at an arrow or a step")},
          {"M", Ui::tr("Between the map and the timeline")},
          {"Up, Down, Enter", Ui::tr("Go through the map's parts and flows, and open one")},
          {"Alt+Left, Alt+Right", Ui::tr("Move a step on the map")},
          {"Insert, Delete", Ui::tr("Add or remove a part on the map")},
          {"Ctrl+Z, Ctrl+Shift+Z", Ui::tr("Undo and redo")},
          {"Ctrl+1 … Ctrl+5", Ui::tr("Switch views")},
          {"F5", Ui::tr("Present")},
          {"?", Ui::tr("This list")}};
}

}  // namespace

void showKeys(QWidget& window, bool ofLessons) {
  const KeyList keys = ofLessons ? keysOfLessons() : keysOfRuns();
  auto* dialog = new QDialog(&window);
  dialog->setObjectName("keys");
  dialog->setWindowTitle(Ui::tr("Keys"));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  auto* form = new QFormLayout(dialog);
  form->setHorizontalSpacing(24);
  for (const auto& [key, meaning] : keys) form->addRow(headingLabel(key), new QLabel(meaning));
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  form->addRow(buttons);
  dialog->open();
}

void showAbout(QWidget& window) {
  const QString text =
      "idemsim " + qString(programVersion()) + "\n\n" +
      Ui::tr("Simulates and shows what idempotency strategies do to duplicate requests.") + "\n\n" +
      Ui::tr("It uses Qt Charts, which is under the GPLv3.");
  auto* box = new QMessageBox(QMessageBox::NoIcon, Ui::tr("About idemsim"), text,
                              QMessageBox::Close, &window);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->open();
}

}  // namespace idemsim
