#pragma once

// Results go to standard output; progress, warnings and errors to standard error.

#include <string>
#include <vector>

#include "simulation/world/run.h"
#include "ui/common/words.h"

namespace idemsim {

std::string spoken(const Text& text);
void print(std::string_view text);
void printLine(const Text& text);
// The first `textColumns` columns stand to the left, the others to the right.
void printTable(const std::vector<std::vector<std::string>>& rows, std::size_t textColumns = 1);
// Beside the results, on standard error.
void printNote(const Text& text);
void printWarning(const Text& text);
void printError(const Text& text);
// Throws WriteFailed if the results could not be written.
void flushResults();

// Shows the progress of long work, and cancels it on Ctrl-C, SIGTERM or SIGHUP.
Control consoleControl();

// From `--language`, which outranks the system's and the window's remembered one.
void chooseLanguage(Language language);
std::optional<Language> languageOption();

enum class Screen : std::uint8_t { none, display };
// Qt's fonts and painting need an application. With `Screen::none` it needs no display.
void startGraphics(Screen screen = Screen::none);
void stopGraphics();

}  // namespace idemsim
