#pragma once

// Each command has a file of its own.

#include "app/command_line.h"

namespace idemsim {

void addWindowCommand(CommandLine& line);
void addRunCommand(CommandLine& line);
void addCompareCommand(CommandLine& line);
void addCheckCommand(CommandLine& line);
void addExplainCommand(CommandLine& line);
void addCodeCommand(CommandLine& line);
void addSweepCommand(CommandLine& line);
void addOddsCommand(CommandLine& line);
void addFitCommand(CommandLine& line);
void addMarkCommand(CommandLine& line);
void addHandoutCommand(CommandLine& line);
void addServeCommand(CommandLine& line);
void addSearchCommand(CommandLine& line);
void addMatrixCommand(CommandLine& line);
void addSettingsCommand(CommandLine& line);

}  // namespace idemsim
