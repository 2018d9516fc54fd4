#include "ui/web/web_page.h"

#include <fmt/format.h>

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

#include "ui/common/embedded_text.h"
#include "ui/web/film.h"

namespace idemsim {
namespace {

constexpr const char* kWebFolder = ":/idemsim/web/";

// The files share one scope, and only declare things, so their order does not matter.
std::string pageScript() {
  std::string script = "\"use strict\";\n";
  for (const QString& name : QDir(kWebFolder).entryList({"*.js"}, QDir::Files, QDir::Name))
    script += embeddedText(kWebFolder + name);
  return script + "start();\n";
}

std::string sourceOfHash(const std::string& text) {
  const QByteArray hash =
      QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256);
  return "'sha256-" + hash.toBase64().toStdString() + "'";
}

WebJson chineseWords() {
  const LanguageScope scope(Language::chinese);
  WebJson words;
  for (const QString& english : pageStrings())
    words[english.toStdString()] = Ui::tr(english.toUtf8().constData());
  return words;
}

}  // namespace

QStringList pageStrings() {
  static const QRegularExpression kCall(R"re(\bt\(\s*"([^"]+)")re");
  QStringList strings;
  for (const QRegularExpressionMatch& match : kCall.globalMatch(qString(pageScript())))
    strings << match.captured(1);
  return strings;
}

std::string webPage(const WebJson& documents) {
  const std::string style = embeddedText(QString(kWebFolder) + "page.css");
  const std::string script = pageScript();
  const WebJson boot{
      {"chinese", chineseWords()},
      {"palettes", {{"light", paletteJson(Shade::light)}, {"dark", paletteJson(Shade::dark)}}},
      {"documents", documents}};
  // No other script can run, whatever finds its way into the page.
  const std::string policy = fmt::format(
      "default-src 'none'; script-src {}; style-src {}; img-src data:; connect-src {}; base-uri "
      "'none'; form-action 'none'",
      sourceOfHash(script), sourceOfHash(style), documents.is_null() ? "'self'" : "'none'");
  return fmt::format(
      fmt::runtime(embeddedText(QString(kWebFolder) + "page.html")), fmt::arg("policy", policy),
      fmt::arg("style", style),
      fmt::arg("icon", QByteArray::fromStdString(embeddedText(":/idemsim/packaging/idemsim.svg"))
                           .toBase64()
                           .toStdString()),
      fmt::arg("boot", qString(jsonText(boot)).replace('<', "\\u003c").toStdString()),
      fmt::arg("script", script));
}

}  // namespace idemsim
