#include "app/commands.h"
#include "app/console.h"
#include "simulation/files/staged_file.h"
#include "ui/common/job.h"

namespace idemsim {
namespace {

ExitCode runCommand(int argc, char** argv) {
  CommandLine line;
  addWindowCommand(line);
  addRunCommand(line);
  addCompareCommand(line);
  addCheckCommand(line);
  addExplainCommand(line);
  addCodeCommand(line);
  addSweepCommand(line);
  addOddsCommand(line);
  addFitCommand(line);
  addMarkCommand(line);
  addHandoutCommand(line);
  addServeCommand(line);
  addSearchCommand(line);
  addMatrixCommand(line);
  addSettingsCommand(line);
  const ExitCode code = line.run(argc, argv);
  flushResults();
  return code;
}

ExitCode fail(ExitCode code) {
  printError(messageOfCurrentException());
  return code;
}

ExitCode runAndReport(int argc, char** argv) {
  try {
    return runCommand(argc, argv);
  } catch (const Cancelled&) {
    printError(Text::tr("Interrupted. No file was changed."));
    return ExitCode::interrupted;
  } catch (const BadInput&) {
    return fail(ExitCode::bad_input);
  } catch (const LimitPassed&) {
    return fail(ExitCode::limit_passed);
  } catch (const std::bad_alloc&) {
    return fail(ExitCode::limit_passed);
  } catch (const InputInTheWay&) {
    return fail(ExitCode::bad_input);
  } catch (const WriteFailed&) {
    return fail(ExitCode::not_written);
  }
}

}  // namespace
}  // namespace idemsim

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  const idemsim::ExitCode code = idemsim::runAndReport(argc, argv);
  idemsim::stopGraphics();
  return static_cast<int>(code);
}
