#pragma once

// A thin face on CLI11, whose header is slow to compile, so that only one file includes it.

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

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
  explicit Command(CLI::App& app) : app_(app) {}

  Command& argument(const std::string& name, std::string& value, const std::string& help);
  Command& optionalArgument(const std::string& name, std::string& value, const std::string& help);
  Command& arguments(const std::string& name, std::vector<std::string>& values,
                     const std::string& help);
  Command& option(const std::string& name, const std::string& placeholder,
                  std::optional<std::string>& value, const std::string& help);
  Command& repeatedOption(const std::string& name, const std::string& placeholder,
                          std::vector<std::string>& values, const std::string& help);
  Command& flag(const std::string& name, bool& value, const std::string& help);
  void onRun(std::function<ExitCode()> action) { action_ = std::move(action); }

 private:
  friend class CommandLine;

  CLI::App& app_;
  std::function<ExitCode()> action_;
};

class CommandLine {
 public:
  CommandLine();
  ~CommandLine();

  // What runs when no command is named.
  Command& root() { return commands_.front(); }
  Command& add(const std::string& name, const std::string& help);
  // Throws what the command throws.
  ExitCode run(int argc, char** argv);

 private:
  std::unique_ptr<CLI::App> app_;
  std::list<Command> commands_;
  std::optional<std::string> language_;
};

// The option's whole number, or `otherwise` if it was not given. Throws BadInput outside the range.
std::int64_t countOption(const std::string& name, const std::optional<std::string>& typed,
                         std::int64_t otherwise, std::int64_t least, std::int64_t most);

}  // namespace idemsim
