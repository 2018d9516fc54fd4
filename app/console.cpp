#include "app/console.h"

#include <QApplication>
#include <array>
#include <chrono>
#include <clocale>
#include <iostream>
#include <mutex>
#include <thread>

#include "simulation/files/staged_file.h"
#include "simulation/kernel/platform.h"
#include "ui/common/theme.h"

namespace idemsim {
namespace {

std::optional<Language> languageGiven;

// Chinese characters take two columns.
std::size_t columnsOf(const std::string& text) {
  constexpr char16_t kFirstWide = 0x2e80;
  std::size_t columns = 0;
  for (const QChar letter : qString(text)) columns += letter.unicode() >= kFirstWide ? 2U : 1U;
  return columns;
}

// That nobody reads the progress any more is no reason to die with a file half written.
void printProgress(double share) {
  survivingClosedPipe([&] { printError(Text::tr("%1% done").arg(static_cast<int>(share * 100))); });
}

std::stop_token interruption() {
  // A signal handler may only set a flag, so a thread turns that into a request to stop.
  static std::stop_source source;
  static const std::jthread kWatcher([](const std::stop_token& exiting) {
    while (!exiting.stop_requested() && !wasInterrupted())
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    source.request_stop();
  });
  static std::once_flag caught;
  std::call_once(caught, catchSignals);
  return source.get_token();
}

}  // namespace

std::string spoken(const Text& text) { return shown(text).toStdString(); }
void print(std::string_view text) { std::cout << text; }
void printLine(const Text& text) { std::cout << spoken(text) << '\n'; }
void printWarning(const Text& text) {
  std::cerr << spoken(Text::tr("warning: %1").arg(text)) << '\n';
}
void printNote(const Text& text) { std::cerr << spoken(text) << '\n'; }
void printError(const Text& text) { std::cerr << spoken(text) << '\n'; }

void printTable(const std::vector<std::vector<std::string>>& rows, std::size_t textColumns) {
  std::vector<std::size_t> widths;
  for (const auto& cells : rows) {
    widths.resize(std::max(widths.size(), cells.size()));
    for (std::size_t i = 0; i < cells.size(); ++i)
      widths[i] = std::max(widths[i], columnsOf(cells[i]));
  }
  for (const auto& cells : rows) {
    std::string line;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string padding(widths[i] - columnsOf(cells[i]), ' ');
      line += "  " + (i < textColumns ? cells[i] + padding : padding + cells[i]);
    }
    std::cout << line.erase(line.find_last_not_of(' ') + 1) << '\n';
  }
}

void flushResults() {
  if (!std::cout.flush())
    throw WriteFailed(Text::tr("The results could not be written to standard output."));
}

Control consoleControl() {
  using Clock = std::chrono::steady_clock;
  return {interruption(), [last = Clock::now()](double share) mutable {
            if (Clock::now() - last < std::chrono::seconds(3)) return;
            last = Clock::now();
            printProgress(share);
          }};
}

void chooseLanguage(Language language) {
  languageGiven = language;
  setLanguage(language);
}

std::optional<Language> languageOption() { return languageGiven; }

void startGraphics(Screen screen) {
  if (QCoreApplication::instance() != nullptr) return;
  if (screen == Screen::none) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
  }
  static std::array<char, 8> name{"idemsim"};
  static std::array<char*, 2> arguments{name.data(), nullptr};
  static int count = 1;
  new QApplication(count, arguments.data());
  // Qt has just applied the user's locale, with which the Excel library would write "1,5".
  std::ignore = std::setlocale(LC_NUMERIC, "C");  // NOLINT(concurrency-mt-unsafe)
  QApplication::setOrganizationName("idemsim");
  applyTheme(Shade::light, kUsualTextPixels);
}

void stopGraphics() { delete QCoreApplication::instance(); }

}  // namespace idemsim
