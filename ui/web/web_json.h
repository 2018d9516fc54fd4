#pragma once

// What the page is sent. resources/web/types.js describes each document.

#include <nlohmann/json.hpp>

#include <QByteArray>
#include <QString>

#include "simulation/workshop/code_change.h"
#include "simulation/workshop/course.h"
#include "ui/common/words.h"

template <>
struct nlohmann::adl_serializer<QString> {
  // NOLINTNEXTLINE(readability-identifier-naming)
  static void to_json(json& into, const QString& text) { into = text.toStdString(); }
};

namespace idemsim {

using WebJson = nlohmann::json;

std::string jsonText(const WebJson& document);
// In zlib's format, which HTTP and browsers call "deflate".
std::string deflated(const std::string& text);
std::string inflated(const std::string& bytes);

// "en" or "zh"
std::string codeOf(Language language);

// Runs of text and their styles, since the page never takes text for markup.
WebJson proseJson(const Wording& wording);
WebJson codeJson(const CodeChange& code);

}  // namespace idemsim
