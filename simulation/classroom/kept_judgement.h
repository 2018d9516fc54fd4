#pragma once

// A judgement as a class's file keeps it: in both languages, with all that its timelines need.

#include <string>
#include <vector>

#include "simulation/workshop/marking.h"

namespace idemsim {

struct KeptCase {
  bool passed = false;
  Wording words{};         // What it missed, or what its pass rests on.
  std::string scenario{};  // Empty if there is no timeline to show.
  IntentId intent = IntentId::none;
};

struct KeptJudgement {
  Wording error{};
  Wording notes{};
  std::vector<KeptCase> cases{};
};

KeptJudgement keptFrom(const Mark& mark, const Catalogue& catalogue,
                       const Text::Translator& chinese);
std::string writeJudgement(const KeptJudgement& judgement);
KeptJudgement readJudgement(const std::string& text);

}  // namespace idemsim
