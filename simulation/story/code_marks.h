#pragma once

#include <vector>

#include "simulation/trace/episode.h"

namespace idemsim {

struct CodeMark {
  Role handler;
  LineNumber line;
  bool decides;  // It is the check behind the harm. Or else a fault struck there.
};

// The lines of the user's code that had a part in an intent's trouble. One that decides comes last.
std::vector<CodeMark> codeMarksOf(const Episode& episode);

}  // namespace idemsim
