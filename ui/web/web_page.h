#pragma once

#include "ui/web/web_json.h"

namespace idemsim {

// The one page, with its style, its script and its words in both languages. With `documents` it is
// a course that needs no server; without, it holds nothing of any course.
std::string webPage(const WebJson& documents = nullptr);

// The English of each `t("…")` in the page's script.
QStringList pageStrings();

}  // namespace idemsim
