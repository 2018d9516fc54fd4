#pragma once

// Each kind of call that code makes. One that takes time gives its step; a wrong one throws.

#include <optional>

#include "simulation/plan/task.h"

namespace idemsim {

class CodeRun;

// The cache, memory and db.keys.
std::optional<Task> callOnKey(CodeRun& run);
void callWatchdog(CodeRun& run);
Task enterAtomically(CodeRun& run);
void leaveAtomically(CodeRun& run, bool isThrowing);

std::optional<Task> callOnRow(CodeRun& run);

// work, write, charge, effect, publish, outbox and sleep.
std::optional<Task> callAct(CodeRun& run);

}  // namespace idemsim
