#include "ui/common/embedded_text.h"

#include <QFile>

namespace idemsim {

std::string embeddedText(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

}  // namespace idemsim
