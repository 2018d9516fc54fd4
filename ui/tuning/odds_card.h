#pragma once

#include "simulation/odds/odds_words.h"
#include "ui/experiments/odds_state.h"
#include "ui/findings/cards.h"

namespace idemsim {

// One harm of the state's result: its odds, its goal, and its ways with an example of each.
Card* oddsCard(OddsState& state, const OddsLine& line, const Catalogue& whole);

}  // namespace idemsim
