#pragma once

// File dialogs that do not block. If `use` throws BadInput or WriteFailed, its message is shown.

#include <QWidget>
#include <functional>

namespace idemsim {

using UsePath = std::function<void(const QString& path)>;

void chooseFolder(QWidget* parent, const QString& title, const UsePath& use);
void chooseFile(QWidget* parent, const QString& title, const UsePath& use);
// The suggested name's ending is added to a name that has none.
void chooseNewFile(QWidget* parent, const QString& title, const QString& suggested,
                   const UsePath& use);

}  // namespace idemsim
