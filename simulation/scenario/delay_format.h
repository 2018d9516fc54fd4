#pragma once

#include <string>
#include <vector>

#include "simulation/scenario/raw_value.h"
#include "simulation/scenario/setting.h"

namespace idemsim {

// In the order of Delay::Shape and Delay::Tail.
const std::vector<Choice>& delayShapes();
const std::vector<Choice>& delayTails();

const Choice& describe(Delay::Figure figure);
// The figures that a shape takes. `percentiles` needs any two of its own; the others need all.
std::vector<Delay::Figure> figuresOf(Delay::Shape shape);

// Throws BadInput.
Delay parseDelayTable(const RawTable& table);
RawTable delayTable(const Delay& delay);

}  // namespace idemsim
