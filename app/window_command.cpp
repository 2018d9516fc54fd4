#include "app/commands.h"

namespace idemsim {

void addWindowCommand(CommandLine& line) {
  line.root().onRun([] { return ExitCode::bad_input; });
}

}  // namespace idemsim
