#include "app/command_line.h"

#include <CLI/CLI.hpp>

#include "app/console.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/version.h"
#include "simulation/scenario/values.h"
#include "ui/common/words.h"

namespace idemsim {

Command& Command::argument(const std::string& name, std::string& value, const Text& help) {
  withHelp(app_.add_option(name, value), help)->required()->type_name("");
  return *this;
}

Command& Command::optionalArgument(const std::string& name, std::string& value, const Text& help) {
  withHelp(app_.add_option(name, value), help)->type_name("");
  return *this;
}

Command& Command::arguments(const std::string& name, std::vector<std::string>& values,
                            const Text& help) {
  withHelp(app_.add_option(name, values), help)->required()->type_name("");
  return *this;
}

Command& Command::option(const std::string& name, const std::string& placeholder,
                         std::optional<std::string>& value, const Text& help) {
  withHelp(app_.add_option_function<std::string>(
               name, [&value](const std::string& typed) { value = typed; }),
           help)
      ->type_name(placeholder)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  return *this;
}

Command& Command::repeatedOption(const std::string& name, const std::string& placeholder,
                                 std::vector<std::string>& values, const Text& help) {
  withHelp(app_.add_option(name, values), help)->type_name(placeholder)->allow_extra_args(false);
  return *this;
}

Command& Command::flag(const std::string& name, bool& value, const Text& help) {
  withHelp(app_.add_flag(name, value), help);
  return *this;
}

CLI::Option* Command::withHelp(CLI::Option* option, const Text& help) {
  optionsHelp_.emplace_back(option, help);
  return option;
}

void Command::putHelpIntoWords() const {
  app_.description(spoken(help_));
  app_.get_help_ptr()->description(spoken(Text::tr("Print this help")));
  for (const auto& [option, help] : optionsHelp_) option->description(spoken(help));
  for (CLI::Option* option : app_.get_options()) option->group(spoken(Text::tr("Options")));
  app_.group(spoken(Text::tr("Subcommands")));
  app_.get_formatter()->label("Usage", spoken(Text::tr("Usage")));
  app_.get_formatter()->label("Positionals", spoken(Text::tr("Arguments")));
  app_.footer(
      spoken(Text::tr("Exit status: 0 done; 1 a check failed or a search found corrupt data; 2 bad "
                      "input;\n3 a limit was passed; 4 a file could not be written.")));
}

CommandLine::CommandLine() : app_(std::make_unique<CLI::App>("", "idemsim")) {
  app_->require_subcommand(0, 1);
  commands_.emplace_back(
      *app_, Text::tr("Simulates and shows what idempotency strategies do to duplicate requests."));
  root().withHelp(app_->set_version_flag("--version", "idemsim " + std::string(programVersion())),
                  Text::tr("Print the version"));
  root().option("--language", "en|zh", language_,
                Text::tr("The language of text for people; by default the system's"));
}

CommandLine::~CommandLine() = default;

Command& CommandLine::add(const std::string& name, const Text& help) {
  return commands_.emplace_back(*app_->add_subcommand(name), help)
      .option("--language", "en|zh", language_, Text::tr("The language of text for people"));
}

void CommandLine::putHelpIntoWords() {
  // Newer CLI11 asks for help before it has stored the options, so this reads them as typed.
  for (const Command& command : commands_) {
    for (const std::string& typed : command.app_.get_option("--language")->results())
      setLanguage(typed == "zh" ? Language::chinese : Language::english);
  }
  for (const Command& command : commands_) command.putHelpIntoWords();
}

ExitCode CommandLine::run(int argc, char** argv) {
  setLanguage(systemLanguage());
  try {
    app_->parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    putHelpIntoWords();
    return app_->exit(error) == 0 ? ExitCode::done : ExitCode::bad_input;
  }
  if (language_) chooseLanguage(static_cast<Language>(parseChoice({{"en"}, {"zh"}}, *language_)));
  for (const Command& command : commands_) {
    if (&command == &root() || !command.app_.parsed()) continue;
    for (const CLI::Option* early : app_->parse_order()) {
      if (early->get_name() != "--language")
        throw BadInput(Text::tr("Expected %1 after the command.").arg(early->get_name()));
    }
    return command.action_();
  }
  return root().action_();
}

std::int64_t countOption(const std::string& name, const std::optional<std::string>& typed,
                         std::int64_t otherwise, std::int64_t least, std::int64_t most) {
  if (!typed) return otherwise;
  try {
    const std::int64_t count = parseCount(*typed);
    if (count >= least && count <= most) return count;
    throw BadInput(Text::tr("Expected a number from %1 to %2.")
                       .arg(groupedDigits(least))
                       .arg(groupedDigits(most)));
  } catch (const BadInput& bad) {
    throw BadInput(bad.problems().front().message, name);
  }
}

std::optional<Duration> durationOption(const std::string& name,
                                       const std::optional<std::string>& typed) {
  try {
    return typed ? std::optional(parseDuration(*typed)) : std::nullopt;
  } catch (const BadInput& bad) {
    throw BadInput(bad.problems().front().message, name);
  }
}

}  // namespace idemsim
