#pragma once

#include <QString>
#include <string>

namespace idemsim {

// A built-in file's bytes.
std::string embeddedText(const QString& path);

}  // namespace idemsim
