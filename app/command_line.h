#pragma once

// A thin face on CLI11, whose header is slow to compile, so that only one file includes it.

#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "simulation/kernel/text.h"
#include "simulation/kernel/time.h"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
class Option;
}  // namespace CLI

namespace idemsim {

enum class ExitCode : std::uint8_t {
  done = 0,
  failed = 1,
  bad_input = 2,
  limit_passed = 3,
  not_written = 4,
  interrupted = 130
};

// Values stay text here: the program's own parsers give better messages.
class Command {
 public:
  Command(CLI::App& app, Text help) : app_(app), help_(std::move(help)) {}

  Command& argument(const std::string& name, std::string& value, const Text& help);
  Command& optionalArgument(const std::string& name, std::string& value, const Text& help);
  Command& arguments(const std::string& name, std::vector<std::string>& values, const Text& help);
  Command& option(const std::string& name, const std::string& placeholder,
                  std::optional<std::string>& value, const Text& help);
  Command& repeatedOption(const std::string& name, const std::string& placeholder,
                          std::vector<std::string>& values, const Text& help);
  Command& flag(const std::string& name, bool& value, const Text& help);
  void onRun(std::function<ExitCode()> action) { action_ = std::move(action); }

 private:
  friend class CommandLine;

  CLI::Option* withHelp(CLI::Option* option, const Text& help);
  // Not before the arguments are parsed, since they may choose the language.
  void putHelpIntoWords() const;

  CLI::App& app_;
  Text help_;
  std::vector<std::pair<CLI::Option*, Text>> optionsHelp_;
  std::function<ExitCode()> action_;
};

class CommandLine {
 public:
  CommandLine();
  ~CommandLine();

  // What runs when no command is named.
  Command& root() { return commands_.front(); }
  Command& add(const std::string& name, const Text& help);
  // Throws what the command throws.
  ExitCode run(int argc, char** argv);

 private:
  void putHelpIntoWords();

  std::unique_ptr<CLI::App> app_;
  std::list<Command> commands_;
  std::optional<std::string> language_;
};

// The option's whole number, or `otherwise` if it was not given. Throws BadInput outside the range.
std::int64_t countOption(const std::string& name, const std::optional<std::string>& typed,
                         std::int64_t otherwise, std::int64_t least, std::int64_t most);

// Throws BadInput.
std::optional<Duration> durationOption(const std::string& name,
                                       const std::optional<std::string>& typed);

}  // namespace idemsim
