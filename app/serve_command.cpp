#include <thread>

#include "app/commands.h"
#include "app/console.h"
#include "simulation/kernel/paths.h"
#include "simulation/kernel/platform.h"
#include "strategies/catalogue.h"
#include "ui/classroom/class_host.h"
#include "ui/handout/course_source.h"

namespace idemsim {
namespace {

struct ServeArguments {
  std::optional<std::string> lessons;
  std::optional<std::string> address;
  std::optional<std::string> port;
  std::optional<std::string> file;
  bool isNew = false;
};

void announce(ClassHost& host, const std::filesystem::path& file) {
  const Invitation& invitation = host.invitation();
  printLine(Text::tr("Attendees open: %1").arg(invitation.address.toStdString()));
  printLine(Text::tr("Join code: %1").arg(invitation.code.toStdString()));
  printLine(Text::tr("Instructor's link, to keep to yourself: %1")
                .arg(host.instructorLink().toStdString()));
  printLine(Text::tr("The class is kept in %1. Attendees so far: %2.")
                .arg(utf8Of(file))
                .arg(host.room().file().attendees().size()));
  if (invitation.isLoopback)
    printLine(Text::tr(
        "Only this computer can join. For the room, add --listen and this computer's address."));
  printLine(Text::tr("The traffic is not encrypted. Ctrl+C stops the class."));
  flushResults();
}

ExitCode serve(const ServeArguments& arguments) {
  Endpoint endpoint{.port = static_cast<Port>(countOption(
                        "--port", arguments.port, static_cast<int>(kUsualPort), 0, UINT16_MAX))};
  if (arguments.address && *arguments.address != "localhost") endpoint.address = *arguments.address;
  const QString folder = qString(arguments.lessons.value_or(""));
  const auto course = loadCourse(folder, standardCatalogue());
  startGraphics();
  catchSignals();
  const std::filesystem::path file =
      arguments.file ? pathFromUtf8(*arguments.file) : usualClassFile();
  ClassHost host(classSetup(file, course, folder), endpoint, standardCatalogue(), [&] {
    if (const auto archive = arguments.isNew ? archiveClassFile(file) : std::nullopt)
      printNote(Text::tr("The last class is now in %1.").arg(utf8Of(*archive)));
  });
  announce(host, file);
  for (bool hadTrouble = false; !wasInterrupted();) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    const Text trouble = host.room().file().trouble();
    if (!std::exchange(hadTrouble, !trouble.empty()) && hadTrouble) printWarning(trouble);
  }
  return ExitCode::done;
}

}  // namespace

void addServeCommand(CommandLine& line) {
  const auto arguments = std::make_shared<ServeArguments>();
  line.add("serve", Text::tr("Run a class that attendees join from a browser"))
      .option("--lessons", "DIR", arguments->lessons,
              Text::tr("Your own course, not the built-in one"))
      .option(
          "--listen", "ADDRESS", arguments->address,
          Text::tr(
              "This computer's address in the room; by default 127.0.0.1, which only it can reach"))
      .option("--port", "N", arguments->port, Text::tr("By default 8470; 0 is any that is free"))
      .option("--class", "FILE", arguments->file,
              Text::tr("Where the class is kept, and resumed from"))
      .flag("--new", arguments->isNew, Text::tr("Put the last class aside, and start another"))
      .onRun([arguments] { return serve(*arguments); });
}

}  // namespace idemsim
