#include "ui/teaching/start_dialog.h"

#include <QFormLayout>
#include <QSettings>
#include <QSpinBox>

#include "ui/common/job.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace idemsim {
namespace {

constexpr const char* kAddressKey = "class/address";
constexpr const char* kPortKey = "class/port";

QComboBox* addressChooser() {
  QComboBox* addresses = comboBox(Ui::tr("Who can join"));
  addresses->setObjectName("class_address");
  addresses->addItem(Ui::tr("Only this computer, to try it"), qString(Endpoint().address));
  for (const QString& address : networkAddresses())
    addresses->addItem(Ui::tr("The room, at %1").arg(address), address);
  // A browser knows its attendee by the address, so a class should resume at the same one.
  addresses->setCurrentIndex(std::max(0, addresses->findData(QSettings().value(kAddressKey))));
  return addresses;
}

}  // namespace

QDialog* startDialog(ClassState& state, const ClassSetup& setup, QWidget* parent) {
  auto* dialog = new QDialog(parent);
  dialog->setObjectName("start_class");
  dialog->setWindowTitle(Ui::tr("Start a class"));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setMinimumWidth(dialog->fontMetrics().height() * 30);
  QComboBox* addresses = addressChooser();
  auto* port = new QSpinBox;
  port->setObjectName("class_port");
  port->setRange(0, UINT16_MAX);
  port->setValue(QSettings().value(kPortKey, static_cast<int>(kUsualPort)).toInt());
  QLabel* problem = plainLabel();
  problem->setObjectName("class_problem");
  setInk(*problem, theme().bad);
  const auto start = [=, &state](ClassStart how) {
    try {
      state.start(
          setup,
          {addresses->currentData().toString().toStdString(), static_cast<Port>(port->value())},
          how);
    } catch (const std::exception&) {
      return problem->setText(shown(messageOfCurrentException()));
    }
    QSettings().setValue(kAddressKey, addresses->currentData());
    QSettings().setValue(kPortKey, static_cast<int>(state.host()->port()));
    dialog->accept();
  };
  std::error_code unknown;
  const bool hasLast = std::filesystem::exists(setup.file, unknown);
  QHBoxLayout* buttons = row();
  buttons->addStretch(1);
  if (hasLast)
    buttons->addWidget(pushButton(Ui::tr("Resume the last class"), "resume_class",
                                  [start] { start(ClassStart::resume); }));
  buttons->addWidget(
      pushButton(Ui::tr("Start a new class"), "new_class", [start] { start(ClassStart::anew); }));
  buttons->addWidget(pushButton(Ui::tr("Cancel"), "cancel", [dialog] { dialog->reject(); }));

  auto* form = new QFormLayout(dialog);
  form->setVerticalSpacing(10);
  form->addRow(
      plainLabel(Ui::tr("Attendees join from a browser, to vote and do the exercises. The traffic "
                        "is not encrypted, so use a network that you trust.")));
  form->addRow(addresses->accessibleName(), addresses);
  form->addRow(Ui::tr("Port"), port);
  form->addRow(problem);
  form->addRow(buttons);
  return dialog;
}

}  // namespace idemsim
