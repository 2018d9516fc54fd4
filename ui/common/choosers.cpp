#include "ui/common/choosers.h"

#include <QFileDialog>

#include "ui/common/widgets.h"

namespace idemsim {
namespace {

QFileDialog* chooser(QWidget* parent, const QString& title, const UsePath& use) {
  auto* dialog = new QFileDialog(parent, title);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                   [=](const QString& path) { showingErrors(parent, title, [&] { use(path); }); });
  return dialog;
}

}  // namespace

void chooseFolder(QWidget* parent, const QString& title, const UsePath& use) {
  QFileDialog* dialog = chooser(parent, title, use);
  dialog->setFileMode(QFileDialog::Directory);
  dialog->open();
}

void chooseFile(QWidget* parent, const QString& title, const UsePath& use) {
  QFileDialog* dialog = chooser(parent, title, use);
  dialog->setFileMode(QFileDialog::ExistingFile);
  dialog->open();
}

void chooseNewFile(QWidget* parent, const QString& title, const QString& suggested,
                   const UsePath& use) {
  QFileDialog* dialog = chooser(parent, title, use);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix(QFileInfo(suggested).suffix());
  dialog->selectFile(suggested);
  dialog->open();
}

}  // namespace idemsim
