#include "ui/common/words.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <atomic>
#include <memory>

#include "simulation/kernel/quantities.h"

namespace idemsim {
namespace {

std::atomic<Language> chosenLanguage = Language::english;
thread_local std::optional<Language> scopedLanguage;

QString lookUp(const char* context, const char* english) {
  static const std::unique_ptr<QTranslator> kChinese = [] {
    auto translator = std::make_unique<QTranslator>();
    std::ignore = translator->load(":/idemsim/zh_CN.qm");
    return translator;
  }();
  const QString found =
      currentLanguage() == Language::chinese ? kChinese->translate(context, english) : QString();
  return found.isEmpty() ? QString::fromUtf8(english) : found;
}

}  // namespace

Language systemLanguage() {
  return QLocale::system().uiLanguages().value(0).startsWith("zh") ? Language::chinese
                                                                   : Language::english;
}

Language currentLanguage() { return scopedLanguage.value_or(chosenLanguage); }

void setLanguage(Language language) {
  chosenLanguage = language;
  QCoreApplication* application = QCoreApplication::instance();
  if (application == nullptr) return;
  // Qt's own words: the buttons of its dialogs, and the menus of its text fields.
  delete application->findChild<QTranslator*>("qt");
  if (language == Language::english) return;
  auto* qt = new QTranslator(application);
  qt->setObjectName("qt");
  if (qt->load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
    QCoreApplication::installTranslator(qt);
}

LanguageScope::LanguageScope(Language language) : outer_(std::exchange(scopedLanguage, language)) {}
LanguageScope::~LanguageScope() { scopedLanguage = outer_; }

QString Ui::tr(const char* english) { return lookUp("idemsim", english); }

QString shown(const Text& text) {
  return qString(
      text.translated([](const char* pattern) { return Ui::tr(pattern).toStdString(); }));
}

QString shownTitle(std::string_view title) {
  return lookUp("scenarios", std::string(title).c_str());
}

QString plainTip(const QString& text) {
  return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString sinceFirstClick(const IntentSummary& intent, Instant at) {
  const bool before = at < intent.firstClick;
  const Duration apart = before ? intent.firstClick - at : at - intent.firstClick;
  const std::int64_t grain = (apart < 1_s ? 1_us * 100 : 1_ms).micros();
  const Duration rounded = 1_us * ((apart.micros() + grain / 2) / grain * grain);
  return (before ? "−" : "") + qString(clockTime(Instant(rounded)));
}

}  // namespace idemsim
