#pragma once

// All text for people passes through here on its way to the screen.

#include <QString>
#include <filesystem>
#include <optional>
#include <string_view>

#include "simulation/kernel/text.h"
#include "simulation/trace/events.h"

namespace idemsim {

enum class Language : std::uint8_t { english, chinese };

Language systemLanguage();
Language currentLanguage();
void setLanguage(Language language);

// Another language on this thread for a while, as for a handout.
class LanguageScope {
 public:
  explicit LanguageScope(Language language);
  LanguageScope(const LanguageScope&) = delete;
  LanguageScope& operator=(const LanguageScope&) = delete;
  ~LanguageScope();

 private:
  std::optional<Language> outer_;
};

// lupdate collects each `Ui::tr("...")`.
struct Ui {
  static QString tr(const char* english);
};

QString shown(const Text& text);
// The title or notes of a scenario: translated if it is a built-in one, else as they are.
QString shownTitle(std::string_view title);

inline QString qString(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
inline QString qString(const std::string& text) { return QString::fromStdString(text); }
inline std::filesystem::path pathOf(const QString& name) { return name.toStdU16String(); }

// For a tooltip, which would otherwise take the user's text for markup. It also wraps.
QString plainTip(const QString& text);

// "1.511 s" since the intent's first click, to the millisecond once a second has passed.
QString sinceFirstClick(const IntentSummary& intent, Instant at);

}  // namespace idemsim
