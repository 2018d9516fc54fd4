#pragma once

// The exercise in which a learner writes a handler.

#include <string>
#include <vector>

#include "simulation/scenario/code_files.h"
#include "simulation/workshop/judge.h"

namespace idemsim {

// The exercise's starting point, with this script as its handler. Throws BadInput if it is empty.
Scenario withScript(const Exercise& exercise, const CodeFile& script);

// With their labels only: a run with no fault, the exercise's own cases, and two searches.
std::vector<JudgedCase> casesOfCode(const Exercise& exercise);

// No run may come to harm, and nor may a search whose waits the caller can outlast. Longer waits
// leave any handler's caller without an answer, so they may do anything but double or lose.
// Throws BadInput for a mistake in the script.
Judgement judgeCode(const Exercise& exercise, const Scenario& attempt, const Catalogue& catalogue,
                    const Control& control);

}  // namespace idemsim
