#pragma once

#include <QDir>
#include <QStandardPaths>

namespace idemsim {

// The user's own folder for history and unsaved work. It may not exist yet.
inline QDir dataFolder() {
  return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/idemsim"};
}

}  // namespace idemsim
