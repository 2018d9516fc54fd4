#pragma once

// `traffic.luck`: "response#2.loss=0 work#1.time=0.9999 intent.double_click=0".

#include <string>
#include <string_view>
#include <vector>

#include "simulation/kernel/random.h"

namespace idemsim {

struct TypedDraw {
  std::string point;  // Empty for a draw of the intent as a whole.
  std::uint32_t nth = 0;
  Purpose purpose{};
  double rank = 0;
};

// Throws BadInput.
std::vector<TypedDraw> parseLuck(std::string_view text);
std::string formatLuck(const std::vector<TypedDraw>& draws);

}  // namespace idemsim
